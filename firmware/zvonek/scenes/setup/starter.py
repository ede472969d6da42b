"""Who starts? After the seats come the way to the players' screen and the way back."""

from zvonek.context import Context
from zvonek.scenes.setup.party import Party
from zvonek.scenes.setup.seat_menu import SeatMenu
from zvonek.ui.roster import face_of


class Starter(SeatMenu):
    def __init__(self, context: Context, party: Party) -> None:
        super().__init__(context, party, party.buttons(), ("players", "back"))

    def on_hold(self, button: int) -> None:
        self.finish()

    def refresh(self) -> None:
        entry = self.entry
        for seat, button in enumerate(self.party.buttons()):
            self.show_seat(
                seat, "card_back" if button == entry else face_of(self.party.roles[button]), True, button == entry
            )
        if isinstance(entry, int):
            self.say("play", "who_starts")
        else:
            self.say(entry, entry, True)
