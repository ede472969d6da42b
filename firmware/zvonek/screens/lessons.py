"""Choosing which game to learn."""

from zvonek.screens.chooser import Chooser
from zvonek.screens.games import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.screens.kit import Kit


class Screen(Chooser):
    def __init__(self, kit: "Kit", _: None) -> None:
        super().__init__(kit, [game[0] for game in GAMES if game[2]] + ["back"])

    def note(self) -> str:
        return "" if self.entry == "back" else "lesson"

    def on_hold(self, button: int) -> None:
        if self.entry == "back":
            self.on_back()
        else:
            self.go(self.entry + "_lesson", button)

    def on_back(self) -> None:
        self.go("menu", "lesson")
