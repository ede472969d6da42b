"""Go on, or quit. Also the first screen after a power cut in mid-game."""

from zvonek.screens.chooser import Chooser
from zvonek.screens.ending import end_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.screens.kit import Kit


class Screen(Chooser):
    def __init__(self, kit: "Kit", _: None) -> None:
        self._game: str = kit.game.setup["game"]
        super().__init__(kit, ("play", "quit"))

    def note(self) -> str:
        return self._game

    def on_hold(self, button: int) -> None:
        if self.entry == "play":
            self.on_back()
        else:
            end_game(self.kit)
            self.go("menu")

    def on_back(self) -> None:
        self.go(self._game)
