"""Reads what was stored, and picks the first screen."""

from zvonek.hw import storage
from zvonek.screens.choices import offered
from zvonek.screens.deal import make_play, take_up
from zvonek.screens.games import can_play
from zvonek.screens.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from zvonek.screens.kit import Kit


class Screen(Scene):
    def __init__(self, kit: "Kit", _: None) -> None:
        super().__init__(kit)
        settings = storage.load("settings")
        if settings:
            kit.settings = settings[0]
            record = kit.settings.get("record", 0)
            if type(record) is not int or record < 0:  # the rest is checked where it is read
                del kit.settings["record"]
        game = storage.load("game")
        if game and not game[0].get("over") and not self._resume(*game):
            storage.set_aside("game")
        if kit.settings.get("language") not in kit.art.table("languages"):
            self.go("language")
        else:
            self.go("paused" if kit.game else "menu")

    def _resume(self, data: "dict[str, Any]", journal: bytes) -> bool:
        kit = self.kit
        try:
            setup = data["setup"]
            tempos = [value for value, _ in offered(kit, "tempo")]
            if not (
                can_play(kit, setup) and data["start"] and type(setup["tempo"]) is int and setup["tempo"] in tempos
            ):
                return False
            play = make_play(kit, setup, data["start"], journal)
        except Exception:  # whatever is wrong with a stored game must not stop the next one
            return False
        if len(play.game.scores()) != len(setup["buttons"]):
            return False
        # An empty journal lacks its version, so nothing can be appended to it until it has been saved anew.
        take_up(kit, play, bool(journal) or storage.save("game", data, play.journal()))
        return True
