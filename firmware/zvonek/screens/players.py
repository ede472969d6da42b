"""Head starts and computer players. A hold changes the seat that is picked out."""

from zvonek.screens import choices
from zvonek.screens.party import EMPTY, ROLES
from zvonek.screens.roster import RosterMenu
from zvonek.screens.tags import FACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.screens.kit import Kit
    from zvonek.screens.party import Party


class Screen(RosterMenu):
    def __init__(self, kit: "Kit", party: "Party") -> None:
        super().__init__(kit, party, list(range(len(party.roles))), ("even", "done"))

    def on_hold(self, button: int) -> None:
        entry = self.entries[self.index]
        if isinstance(entry, int):
            role = self.party.roles[entry] + 1
            self.party.roles[entry] = role if role < ROLES else EMPTY
        elif entry == "even":
            choices.advance(self.kit, "even")
            self.kit.save_settings()
        else:
            self.on_back()
        self.refresh()

    def on_back(self) -> None:
        if self.party.can_play():
            self.go("starter", self.party)
        else:
            self.go("join", self.party.game)

    def refresh(self) -> None:
        entry = self.entries[self.index]
        roles = self.party.roles
        for button, role in enumerate(roles):
            self.show_seat(button, "plus" if role == EMPTY else FACES[role], role != EMPTY, button == entry)
        if isinstance(entry, int):
            self.say("players", "nobody" if roles[entry] == EMPTY else FACES[roles[entry]])
        elif entry == "even":
            self.say("even", "even_" + choices.current(self.kit, "even")[1], True)
        elif self.party.can_play():
            self.say("play", "done", True)
        else:
            self.say("back", "too_few", True)
