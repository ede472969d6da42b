"""The screen that asks who starts. Its last two entries open the players' screen, and go back."""

from zvonek.context import Context
from zvonek.scenes.setup.party import Party
from zvonek.scenes.setup.seat_menu import SeatMenu


class Starter(SeatMenu):
    outcome: int | str = "back"  # This is the button of the player who starts, or else "players" or "back".

    def __init__(self, context: Context, party: Party) -> None:
        super().__init__(context, party, party.buttons(), ("players", "back"))

    def on_hold(self, button: int) -> None:
        self.outcome = self.entry
        self.finish()

    def refresh(self) -> None:
        entry = self.entry
        for seat, button in enumerate(self.party.buttons()):
            self.show_seat(seat, self.party.face(button), True, button == entry)
            self.tags.each[seat].show_mark(self.tags.mark("card_back") if button == entry else None)
        if isinstance(entry, int):
            self.band.say("play", "who_starts")
        else:
            self.band.say(entry, entry, True)
