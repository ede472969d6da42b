"""Offers head starts and robots on a screen of their own, when the screen that starts the game has no room for them."""

from zvonek.context import Context
from zvonek.party import Party
from zvonek.ui.choices import Choice, Choices


def extras_for(party: Party) -> list[Choice]:
    extras = [Choice("head_starts", "head_start_1", "title.head_starts", "plus")]
    if party.free_buttons() or party.has_robots():
        extras.append(Choice("robots", "robot", "title.robots", "plus"))
    return extras


class Extras(Choices):
    """Its outcome is "head_starts", "robots" or "back". It is None if the players waited, which goes on."""

    offers_back = False
    waits_ms = 4000

    def __init__(self, context: Context, party: Party) -> None:
        self.party = party
        super().__init__(context, "players", "band.extras")

    def choices(self) -> list[Choice]:
        return extras_for(self.party)

    def on_menu(self) -> None:
        self.on_choice("back")
