"""Head starts and computer players. A hold changes the seat that is picked out."""

from zvonek.context import Context
from zvonek.scenes.setup.party import EMPTY, ROLES, Party
from zvonek.scenes.setup.seat_menu import SeatMenu
from zvonek.settings import EVEN
from zvonek.ui.tags import FACES


class Players(SeatMenu):
    def __init__(self, context: Context, party: Party) -> None:
        super().__init__(context, party, list(range(len(party.roles))), ("even", "done"))

    def on_hold(self, button: int) -> None:
        entry = self.entry
        if isinstance(entry, int):
            role = self.party.roles[entry] + 1
            self.party.roles[entry] = role if role < ROLES else EMPTY
        elif entry == "even":
            self.context.settings.advance(EVEN)
            self.context.settings.save()
        else:
            self.finish()
        self.refresh()

    def refresh(self) -> None:
        entry = self.entry
        roles = self.party.roles
        for button, role in enumerate(roles):
            self.show_seat(button, "plus" if role == EMPTY else FACES[role], role != EMPTY, button == entry)
        if isinstance(entry, int):
            self.say("players", "nobody" if roles[entry] == EMPTY else FACES[roles[entry]])
        elif entry == "even":
            self.say("even", "even_" + self.context.settings.note(EVEN), True)
        elif self.party.can_play():
            self.say("play", "done", True)
        else:
            self.say("back", "too_few", True)
