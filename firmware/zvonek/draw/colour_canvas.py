"""Anti-aliased painting for the RGB565 panels."""

from array import array
from typing import Any

from framebuf import RGB565
from micropython import const

from zvonek.draw import DARK, assets
from zvonek.draw.canvas import Canvas
from zvonek.draw.sprites import IN_FLASH, Sprite

_DARK_TEXT = const(0x382410)
_LIGHT_TEXT = const(0xF8F4E0)
# Colour 0 of every sprite is transparent. This is its key: a magenta that no drawing uses, in byte-swapped RGB565.
_CLEAR = const(0x1FF8)
_OPAQUE = const(16)
_GROUND = const(16)  # At this index, a sprite's `inks` hold the background colour that they were last blended with.
_CACHED = const(13)
_PIXELS_PER_MHZ = const(8)  # This limits a strip, so that blitting a whole one takes 0.73 ms at any CPU clock.


class ColourCanvas(Canvas):
    def __init__(self, cpu_mhz: int, write_bytes: int) -> None:
        super().__init__(min(_PIXELS_PER_MHZ * cpu_mhz, write_bytes // 2))
        self._corners = assets.series("corner", 0, 4)
        self._light, self._dark = self.pixel(_LIGHT_TEXT), self.pixel(_DARK_TEXT)
        self._radius = self._corners[0].width
        self._palette = [b"", 16, 1, RGB565]  # `blit` takes a palette as (buffer, width, height, format).
        self._mask_palette = [b"", 4, 1, RGB565]
        # This is a direct-mapped cache of the masks' palettes, so that painting never allocates one.
        self._shades = [array("H", (_CLEAR, 0, 0, 0)) for _ in range(_CACHED)]
        self._colours = [-1] * _CACHED
        self._grounds = [-1] * _CACHED

    def pixel(self, colour: int) -> int:
        """Return the colour as byte-swapped RGB565, because framebuf is little-endian and the panels are big-endian."""
        return colour >> 16 & 0xF8 | colour >> 13 & 7 | (colour & 0x1C00) << 3 | (colour & 0xF8) << 5

    def box(self, x: int, y: int, width: int, height: int, colour: int, over: int) -> None:
        x -= self.left
        y -= self.top
        radius = self._radius
        pixel = self.pixel(colour)
        if width < 2 * radius or height < 2 * radius:
            self.frame.fill_rect(x, y, width, height, pixel)
            return
        self.frame.fill_rect(x, y + radius, width, height - 2 * radius, pixel)
        if y + radius > 0:
            self.frame.fill_rect(x + radius, y, width - 2 * radius, radius, pixel)
            self._round_corners(0, x, y, width, self._shades_of(colour, over))
        y += height - radius
        if y < self.bottom - self.top:
            self.frame.fill_rect(x + radius, y, width - 2 * radius, radius, pixel)
            self._round_corners(2, x, y, width, self._shades_of(colour, over))

    def bar(self, x: int, y: int, width: int, height: int, over: int) -> None:
        self.frame.fill_rect(x - self.left, y - self.top, width, height, self._light if over & DARK else self._dark)

    def sprite(self, sprite: Sprite, x: int, y: int, over: int) -> None:
        y += sprite.top
        if y >= self.bottom or y + sprite.source[2] <= self.top:
            return
        if sprite.inks:
            palette = self._inks_of(sprite.inks, over)
        elif sprite.source[3] == IN_FLASH:
            self.paint_from_flash(sprite, x, y, over)
            return
        else:
            palette = self._shades_of(_LIGHT_TEXT if over & DARK else _DARK_TEXT, over)
        self.frame.blit(sprite.source, x + sprite.left - self.left, y - self.top, _CLEAR, palette)

    def _inks_of(self, inks: Any, over: int) -> list[object]:
        """Return a picture's palette, with its translucent colours blended with the background `over`."""
        if inks[_GROUND] != _rgb565(over):
            _blend(inks, _rgb565(over))
        self._palette[0] = inks
        return self._palette

    def _round_corners(self, corner: int, x: int, y: int, width: int, palette: list[object]) -> None:
        """Paint the corner sprites `corner` and `corner + 1` at the ends of a box's top or bottom edge."""
        self.frame.blit(self._corners[corner].source, x, y, _CLEAR, palette)
        self.frame.blit(self._corners[corner + 1].source, x + width - self._radius, y, _CLEAR, palette)

    def _shades_of(self, colour: int, over: int) -> list[object]:
        """Return the palette for a mask, whose four levels are transparent, a third, two thirds and opaque."""
        slot = (colour + 3 * over) % _CACHED
        if self._colours[slot] != colour or self._grounds[slot] != over:
            self._colours[slot], self._grounds[slot] = colour, over
            _shade(self._shades[slot], _rgb565(colour), _rgb565(over))
        self._mask_palette[0] = self._shades[slot]
        return self._mask_palette


def _blend(inks: Any, ground: int) -> None:
    inks[_GROUND] = ground
    for at in range(_GROUND + 1, len(inks), 2):
        inks[inks[at] & 15] = _mix(inks[at + 1], ground, inks[at] >> 4)


def _shade(shades: Any, ink: int, ground: int) -> None:
    shades[1] = _mix(ink, ground, 5)
    shades[2] = _mix(ink, ground, 10)
    shades[3] = _mix(ink, ground, _OPAQUE)


def _rgb565(colour: int) -> int:
    return colour >> 8 & 0xF800 | colour >> 5 & 0x7E0 | colour >> 3 & 0x1F


def _mix(ink: int, ground: int, alpha: int) -> int:
    """Blend two RGB565 colours, with `alpha` from 0 to 16, and return the result with its bytes swapped."""
    rest = _OPAQUE - alpha
    mixed = ((ink & 0xF81F) * alpha + (ground & 0xF81F) * rest) >> 4 & 0xF81F
    mixed |= ((ink & 0x7E0) * alpha + (ground & 0x7E0) * rest) >> 4 & 0x7E0
    return mixed >> 8 | (mixed & 0xFF) << 8
