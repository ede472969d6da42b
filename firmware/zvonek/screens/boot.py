"""Reads what was stored, and picks the first screen."""

from zvonek.hw import storage
from zvonek.screens.games import can_play
from zvonek.screens.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.screens.kit import Kit


class Screen(Scene):
    def __init__(self, kit: "Kit", _: None) -> None:
        super().__init__(kit)
        settings = storage.load("settings")
        if settings:
            kit.settings = settings[0]
        game = storage.load("game")
        if game and not game[0].get("over"):
            if can_play(kit, game[0].get("setup")):
                kit.game = game
            else:
                storage.set_aside("game")
        if kit.settings.get("language") not in kit.art.table("languages"):
            self.go("language")
        else:
            self.go("paused" if kit.game else "menu")
