"""A player's face on a light square, in a border of her button's colour."""

from typing import Any

from zvonek.draw import assets
from zvonek.draw.display import Display, Patch
from zvonek.draw.items import Box, Item, Picture
from zvonek.draw.palette import CARD
from zvonek.engine.setup import PEOPLE


class Portraits:
    """Makes portraits of one size, which suits a row of `count`. A layout's `face_N` is the size for up to N faces."""

    def __init__(self, display: Display, look: dict[str, Any], count: int) -> None:
        self._display = display
        self._look = look
        self._face: int = max(look.get("face_%d" % most, 0) for most in range(count, len(PEOPLE) + 1))
        self._border = 0 if display.panel.mono else self._face // 14 + 1
        self.side = self._face + 2 * self._border

    def show(self, face: str, colour: int, x: int, y: int, is_crowned: bool = False) -> Item:
        """(x, y) is the portrait's corner. A crown goes above it. Return the item that shows the face."""
        display, size, border = self._display, self._face, self._border
        rect = (x + border, y + border, size, size)
        ground: Patch = display
        if border:
            ground = Box(Box(display, (x, y, self.side, self.side), colour), rect, CARD)
        picture = Picture(ground, rect, assets.sprite(face, size))
        if is_crowned:
            crown = self._look["crown"]
            Picture(display, (x, y - crown, self.side, crown), assets.sprite("crown", crown))
        return picture
