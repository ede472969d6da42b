"""The menu in which a lone player picks a computer opponent."""

from zvonek.context import Context
from zvonek.engine.setup import ROBOTS
from zvonek.scenes.setup.party import FIRST_BOT, Party
from zvonek.ui.carousel import Carousel


class Opponent(Carousel):
    outcome: bool = False  # True if a computer player was seated.

    def __init__(self, context: Context, party: Party) -> None:
        self._party = party
        super().__init__(context, ROBOTS + ("back",))

    def note(self, entry: str) -> str:
        return "" if entry == "back" else entry

    def on_hold(self, button: int) -> None:
        if self.entry != "back":
            self._party.seat_opponent(FIRST_BOT + self.index)
            self.outcome = True
        self.finish()
