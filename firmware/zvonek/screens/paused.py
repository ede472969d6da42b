"""Go on, or quit. Also the first screen after a power cut in mid-game."""

from zvonek.hw import storage
from zvonek.screens.chooser import Chooser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.screens.kit import Kit


class Screen(Chooser):
    def __init__(self, kit: "Kit", _: None) -> None:
        assert kit.game
        self._data, self._journal = kit.game
        self._game: str = self._data["setup"]["game"]
        super().__init__(kit, ("play", "quit"))

    def note(self) -> str:
        return self._game

    def on_hold(self, button: int) -> None:
        if self.entry == "play":
            self.on_back()
        else:
            self._data["over"] = True  # kept for `zvonek pull`
            self.kit.game = None
            storage.save("game", self._data, self._journal)
            self.go("menu")

    def on_back(self) -> None:
        self.go(self._game)
