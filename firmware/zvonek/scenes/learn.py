"""The menu in which a player chooses which game to learn."""

from zvonek.catalogue import named
from zvonek.context import Context
from zvonek.draw import assets
from zvonek.ui.carousel import Carousel


class Learn(Carousel):
    outcome: tuple[str, int] | None = None  # This is the chosen game, and the button that chose it.

    def __init__(self, context: Context) -> None:
        super().__init__(context, [game for game in assets.games() if named(game).has_lesson] + ["back"])

    def note(self, entry: str) -> str:
        return "" if entry == "back" else "lesson"

    def badge(self, entry: str) -> str:
        return self.note(entry)

    def on_hold(self, button: int) -> None:
        if self.entry != "back":
            self.outcome = (self.entry, button)
        self.finish()
