"""What every scene works with, and what lasts from one scene to the next."""

import os

from zvonek.draw.display import Display
from zvonek.draw.pack import Pack
from zvonek.hw import storage
from zvonek.hw.clock import Clock
from zvonek.play.chance import Chance
from zvonek.screens.palette import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from zvonek.draw.pack import Sprite
    from zvonek.hw.board import Board


def retire_constructor(kind: "Any") -> None:
    """Give its bytecode back to the heap. No more of the class can be made until its module is loaded anew."""
    kind.__init__ = None  # `del` would leave it in the class's table


class Kit:
    def __init__(self, board: "Board") -> None:
        self.board = board
        self.clock = Clock()
        self.chance = Chance(os.urandom)
        self.art = Pack("zvonek/art.bin")
        kind = "mono" if board.panel.mono else "colour"
        canvas = __import__("zvonek.draw.%s_canvas" % kind, None, None, ("PanelCanvas",)).PanelCanvas(self.art)
        self.display = Display(board.panel, canvas, TABLE)
        self.settings: "dict[str, Any]" = {}  # only what the family has changed
        self.game: "Any" = None  # the `Play` of an unfinished game
        self.game_ms = 0  # where its clock stopped
        self.recording = False  # whether the store holds all of it, up to its present journal

    def clear_screen(self) -> None:
        self.display.clear(TABLE)

    def text(self, name: str, language: str = "") -> "Sprite":
        return Pack("zvonek/text/%s.bin" % (language or self.settings["language"])).sprite(name)

    def sound(self, tune: bytes) -> None:
        if self.settings.get("sound", True):
            self.board.speaker.play(tune, self.clock.now())

    def save_settings(self) -> None:
        storage.save("settings", self.settings)
