"""What every scene works with, and what lasts from one scene to the next."""

import os

from zvonek.draw.display import Display
from zvonek.draw.pack import Pack
from zvonek.hw import storage
from zvonek.hw.clock import Clock
from zvonek.play.chance import Chance
from zvonek.screens.games import GAMES
from zvonek.screens.palette import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from zvonek.draw.pack import Sprite
    from zvonek.hw.board import Board


class Kit:
    def __init__(self, board: "Board") -> None:
        self.board = board
        self.clock = Clock()
        self.chance = Chance(os.urandom)
        self.art = Pack("zvonek/art.bin")
        kind = "mono" if board.panel.mono else "colour"
        canvas = __import__("zvonek.draw.%s_canvas" % kind, None, None, ("PanelCanvas",)).PanelCanvas(self.art)
        self.display = Display(board.panel, canvas, TABLE)
        stored = storage.load("settings")
        self.settings: "dict[str, Any]" = stored[0] if stored else {}  # only what the family has changed
        self.game: "tuple[dict[str, Any], bytes] | None" = None  # setup, start and journal of an unfinished one

    def first_scene(self) -> str:
        stored = storage.load("game")
        if stored and not stored[0].get("over"):
            if self.can_play(stored[0].get("setup")):
                self.game = stored
            else:
                storage.set_aside("game")
        if self.settings.get("language") not in self.art.table("languages"):
            return "language"
        return "paused" if self.game else "menu"

    def can_play(self, setup: "Any") -> bool:
        """False for a setup from another board file or another release's game."""
        try:
            return setup["game"] in [game[0] for game in GAMES] and max(setup["buttons"]) < len(self.board.places)
        except (KeyError, TypeError, ValueError):
            return False

    def clear_screen(self) -> None:
        self.display.clear(TABLE)

    def text(self, name: str, language: str = "") -> "Sprite":
        return Pack("zvonek/text/%s.bin" % (language or self.settings["language"])).sprite(name)

    def sound(self, tune: bytes) -> None:
        if self.settings.get("sound", True):
            self.board.speaker.play(tune, self.clock.now())

    def save_settings(self) -> None:
        storage.save("settings", self.settings)
