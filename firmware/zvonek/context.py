"""The objects that all scenes of a program share. Each program builds them anew after its soft reset."""

import os
from typing import Any

from zvonek.draw import assets
from zvonek.draw.canvas import Canvas
from zvonek.draw.display import Display
from zvonek.draw.sprites import Sprite
from zvonek.engine.chance import Chance
from zvonek.engine.setup import PEOPLE
from zvonek.hw.board import Board
from zvonek.hw.clock import Clock
from zvonek.saves import SavedGame
from zvonek.settings import Settings

_LANGUAGE_UNTIL_CHOSEN = "en"


class Context:
    def __init__(self, board: Board, unsaved_settings: dict[str, Any]) -> None:
        self.board = board
        self.clock = Clock()
        self.chance = Chance(os.urandom)
        self.display = Display(board.panel, _canvas_for(board))
        self.settings = Settings(board, assets.languages(), unsaved_settings)
        self.game: SavedGame | None = None  # Only the game program sets this.
        self.photo_starts: list[int | None] = []

    def use_photos(self, starts: list[int | None]) -> None:
        """Show photos in place of the drawn faces. `starts` is what `Family.sound_photos` returned at power-on."""
        self.photo_starts = starts
        if starts:  # A handheld without photos can use the time and the heap that their code would take.
            from zvonek.draw.photos import Photos

            assets.photos = Photos(dict(zip(PEOPLE, starts)))

    def text(self, name: str) -> Sprite:
        return assets.text(name, self.settings.language or _LANGUAGE_UNTIL_CHOSEN)

    def counted_text(self, name: str, count: int) -> Sprite:
        return assets.counted_text(name, count, self.settings.language or _LANGUAGE_UNTIL_CHOSEN)

    def save(self) -> None:
        """Write whatever has not been stored yet. Do not call it while a race can be on."""
        if self.game:
            self.game.save()
        if self.settings.unsaved:
            self.settings.save()

    def sound(self, tune: bytes) -> None:
        if self.settings.sound_is_on():
            self.board.speaker.play(tune, self.clock.now(), self.settings.volume())


def _canvas_for(board: Board) -> Canvas:
    """Import only the canvas that this panel needs, since the other would cost time and heap in every program."""
    if board.panel.mono:
        from zvonek.draw.mono_canvas import MonoCanvas

        return MonoCanvas(board.panel.max_write)
    from zvonek.draw.colour_canvas import ColourCanvas

    return ColourCanvas(board.cpu_mhz, board.panel.max_write)
