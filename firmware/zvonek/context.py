"""What every scene is handed, and what lasts from one scene to the next."""

import os

from zvonek.draw import assets
from zvonek.draw.canvas import Canvas
from zvonek.draw.display import Display
from zvonek.draw.sprites import Sprite
from zvonek.engine.chance import Chance
from zvonek.hw.board import Board
from zvonek.hw.clock import Clock
from zvonek.saves import SavedGame
from zvonek.settings import Settings

_UNTIL_CHOSEN = "en"


class Context:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.clock = Clock()
        self.chance = Chance(os.urandom)
        self.display = Display(board.panel, _canvas_for(board))
        self.settings = Settings(board.menu_button >= 0, board.volume, assets.languages())
        self.game: SavedGame | None = None  # the unfinished one

    def text(self, name: str) -> Sprite:
        return assets.text(name, self.settings.language or _UNTIL_CHOSEN)

    def counted_text(self, name: str, count: int) -> Sprite:
        return assets.counted_text(name, count, self.settings.language or _UNTIL_CHOSEN)

    def save(self) -> None:
        """Write whatever the store lacks. Not while a race can be on."""
        if self.game:
            self.game.save()
        if self.settings.unsaved:
            self.settings.save()

    def sound(self, tune: bytes) -> None:
        if self.settings.data.get("sound") is not False:
            self.board.speaker.play(tune, self.clock.now(), self.settings.volume())


def _canvas_for(board: Board) -> Canvas:
    if board.panel.mono:
        from zvonek.draw.mono_canvas import MonoCanvas

        return MonoCanvas(board.panel.max_write)
    from zvonek.draw.colour_canvas import ColourCanvas

    return ColourCanvas(board.cpu_mhz, board.panel.max_write)
