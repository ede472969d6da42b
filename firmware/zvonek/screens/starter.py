"""Who starts? After the seats come the way to the players' screen and the way back."""

from zvonek.screens.choices import setup_for
from zvonek.screens.roster import RosterMenu, face_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.screens.kit import Kit
    from zvonek.screens.party import Party


class Screen(RosterMenu):
    def __init__(self, kit: "Kit", party: "Party") -> None:
        super().__init__(kit, party, party.buttons(), ("players", "back"))

    def on_hold(self, button: int) -> None:
        entry = self.entries[self.index]
        if isinstance(entry, int):
            self.go("deal", setup_for(self.kit, self.party.starting_with(entry)))
        elif entry == "players":
            self.go("players", self.party)
        else:
            self.on_back()

    def on_back(self) -> None:
        self.go("menu", self.party.game)

    def refresh(self) -> None:
        entry = self.entries[self.index]
        for seat, button in enumerate(self.party.buttons()):
            self.show_seat(
                seat, "card_back" if button == entry else face_of(self.party.roles[button]), True, button == entry
            )
        if isinstance(entry, int):
            self.say("play", "who_starts")
        else:
            self.say(entry, entry, True)
