"""A player's face on a light square, in a border of her button's colour."""

from typing import Any

from zvonek.draw import assets
from zvonek.draw.display import Display, Patch
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import CARD, SEATS
from zvonek.engine.setup import Setup
from zvonek.rules.common import MAX_PLAYERS


class Portraits:
    """Makes portraits of one size, which suits a row of `count`. A layout's `face_N` is the size for up to N faces."""

    def __init__(self, display: Display, setup: Setup, look: dict[str, Any], count: int) -> None:
        self._display = display
        self._setup = setup
        self._face: int = max(look.get("face_%d" % most, 0) for most in range(count, MAX_PLAYERS + 1))
        self._border = 0 if display.panel.mono else self._face // 14 + 1
        self.side = self._face + 2 * self._border
        self._crown: int = look["crown"]

    def show(self, seat: int, x: int, y: int, is_crowned: bool = False) -> None:
        """(x, y) is the portrait's corner. A crown goes above it."""
        display, size, border = self._display, self._face, self._border
        rect = (x + border, y + border, size, size)
        ground: Patch = display
        if border:
            ground = Box(Box(display, (x, y, self.side, self.side), SEATS[self._setup.buttons[seat]]), rect, CARD)
        Picture(ground, rect, assets.sprite(self._setup.faces[seat], size))
        if is_crowned:
            Picture(display, (x, y - self._crown, self.side, self._crown), assets.sprite("crown", self._crown))
