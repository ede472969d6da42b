"""The screen that sets head starts and computer players. A hold changes the role of the highlighted seat."""

from zvonek.context import Context
from zvonek.engine.setup import AGE_MS, ROBOTS
from zvonek.scenes.setup.party import EMPTY, FIRST_BOT, ROLES, Party
from zvonek.scenes.setup.seat_menu import SeatMenu
from zvonek.spec import EVEN

# These are indexed by role + 1, since EMPTY is -1.
_CAPTIONS = ("nobody", "head_start_0", "head_start_1", "head_start_2") + ROBOTS


class Players(SeatMenu):
    def __init__(self, context: Context, party: Party) -> None:
        super().__init__(context, party, list(range(len(party.roles))), ("even", "done"))

    def on_hold(self, button: int) -> None:
        entry = self.entry
        if isinstance(entry, int):
            role = self.party.roles[entry] + 1
            self.party.roles[entry] = role if role < ROLES else EMPTY
        elif entry == "even":
            EVEN.advance(self.context.settings)
            self.context.settings.save()
        else:
            self.finish()
        self.refresh()

    def refresh(self) -> None:
        entry = self.entry
        roles = self.party.roles
        for button, role in enumerate(roles):
            self.show_seat(button, "plus" if role == EMPTY else self.party.face(button), role != EMPTY, button == entry)
            self.show_head_start(button, AGE_MS * role if 0 < role < FIRST_BOT else 0)
        if isinstance(entry, int):
            self.band.say("players", _CAPTIONS[roles[entry] + 1])
        elif entry == "even":
            self.band.say("even", "even_" + EVEN.note(self.context.settings), True)
        elif self.party.can_play():
            self.band.say("play", "done", True)
        else:
            self.band.say("back", "too_few", True)
