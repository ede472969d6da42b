"""A press joins; a fresh hold says that everybody is here."""

from zvonek.screens import tunes
from zvonek.screens.games import can_play
from zvonek.screens.party import EMPTY, Party
from zvonek.screens.roster import Roster, face_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.screens.kit import Kit


class Screen(Roster):
    def __init__(self, kit: "Kit", game: str) -> None:
        super().__init__(kit, list(range(len(kit.board.places))))
        self.party = Party(game, kit.board.places)
        for button in range(len(kit.board.places)):
            self.show_seat(button, "hand", False)
        self.say("players", "who_plays")

    def press(self, button: int, at: int) -> None:
        if button == self.kit.board.menu_button or self.party.roles[button] != EMPTY:
            super().press(button, at)
            return
        self.gestures.cancel()  # nobody is left out by a hold that was under way
        self.party.roles[button] = age = self._age_last_time(button)
        self.show_seat(button, face_of(age), True)
        self.say("play", "hold_to_go_on")
        self.kit.sound(tunes.CHOSEN)

    def on_hold(self, button: int) -> None:
        self.go("starter" if self.party.can_play() else "opponent", self.party)

    def on_back(self) -> None:
        self.go("menu", self.party.game)

    def _age_last_time(self, button: int) -> int:
        last = self.kit.settings.get("party")
        if not last or not can_play(self.kit, last) or button not in last["buttons"]:
            return 0
        return int(last["ages"][last["buttons"].index(button)])
