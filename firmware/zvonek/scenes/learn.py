"""Choosing which game to learn."""

from zvonek.catalogue import GAMES
from zvonek.context import Context
from zvonek.ui.carousel import Carousel


class Learn(Carousel):
    def __init__(self, context: Context) -> None:
        super().__init__(context, [spec.name for spec in GAMES if spec.lesson] + ["back"])

    def note(self) -> str:
        return "" if self.entry == "back" else "lesson"

    def badge(self) -> str:
        return self.note()

    def on_hold(self, button: int) -> None:
        if self.entry == "back":
            self.cancel()
        else:
            self.finish((self.entry, button))
