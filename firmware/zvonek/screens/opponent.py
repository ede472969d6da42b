"""A child who is alone picks a computer player."""

from zvonek.screens.chooser import Chooser
from zvonek.screens.party import FIRST_BOT
from zvonek.screens.tags import FACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.screens.kit import Kit
    from zvonek.screens.party import Party


class Screen(Chooser):
    def __init__(self, kit: "Kit", party: "Party") -> None:
        self._party = party
        super().__init__(kit, FACES[FIRST_BOT:] + ("back",))

    def note(self) -> str:
        return "" if self.entry == "back" else self.entry

    def on_hold(self, button: int) -> None:
        if self.entry == "back":
            self.on_back()
        else:
            self._party.seat_opponent(FIRST_BOT + self.index)
            self.go("starter", self._party)

    def on_back(self) -> None:
        self.go("menu", self._party.game)
