"""Go on, or quit. Also the first screen after a power cut in mid-game."""

from zvonek.context import Context
from zvonek.ui.carousel import Carousel


class Paused(Carousel):
    def __init__(self, context: Context, game: str) -> None:
        self._game = game
        self.quits = False
        super().__init__(context, ("play", "quit"))

    def note(self) -> str:
        return self._game

    def on_hold(self, button: int) -> None:
        self.quits = self.entry == "quit"
        self.finish()
