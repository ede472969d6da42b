"""Stands in for `framebuf`: it calls the real module, and charges virtual time for each pixel."""

from typing import Any

import framebuf

from zvonek_tools.virtual import costs
from zvonek_tools.virtual.micropython import clock, heap
from zvonek_tools.virtual.protocol import FRAMEBUF

FORMATS = ("MONO_VLSB", "MONO_HLSB", "MONO_HMSB", "RGB565", "GS2_HMSB", "GS4_HMSB", "GS8")

# These prices are in instructions for ten pixels.
_BLIT, _COPY, _FILL = 10 * costs.BLIT_PER_PIXEL, 10 * costs.COPY_PER_PIXEL, costs.FILL_PER_TEN_PIXELS


def _charge(pixels: int, price: int) -> None:
    if clock.timed:
        heap.watch()  # Charge for any garbage collection first, since it happened before this drawing.
    clock.stall(FRAMEBUF, (costs.FRAMEBUF + pixels * price // 10) // clock.instructions_per_us, pixels)


def _overlap(start: int, length: int, room: int) -> int:
    if start < 0:
        length += start
    else:
        room -= start
    if length > room:
        length = room
    return length if length > 0 else 0


class FrameBuffer:
    """Wraps a real FrameBuffer.

    It is not a subclass, because a method that calls super() is a closure, and calling a closure with many arguments
    allocates.
    """

    def __init__(self, buffer: Any, width: int, height: int, layout: int, stride: int = 0) -> None:
        self._real_: Any = framebuf.FrameBuffer(buffer, width, height, layout, stride or width)
        self._columns_, self._rows_ = width, height  # The odd names cannot clash with a subclass's attributes.

    def blit(self, source: Any, x: int, y: int, key: int = -1, palette: Any = None) -> None:
        if isinstance(palette, FrameBuffer):
            palette = palette._real_
        if isinstance(source, FrameBuffer):
            self._real_.blit(source._real_, x, y, key, palette)
            x, y = _overlap(x, source._columns_, self._columns_), _overlap(y, source._rows_, self._rows_)
        else:
            self._real_.blit(source, x, y, key, palette)
            x, y = _overlap(x, source[1], self._columns_), _overlap(y, source[2], self._rows_)
        _charge(x * y, _COPY if palette is None else _BLIT)

    def fill(self, colour: int) -> None:
        self._real_.fill(colour)
        _charge(self._columns_ * self._rows_, _FILL)

    def fill_rect(self, x: int, y: int, w: int, h: int, colour: int) -> None:
        self._real_.fill_rect(x, y, w, h, colour)
        _charge(_overlap(x, w, self._columns_) * _overlap(y, h, self._rows_), _FILL)

    def rect(self, x: int, y: int, w: int, h: int, colour: int, filled: bool = False) -> None:
        self._real_.rect(x, y, w, h, colour, filled)
        w, h = _overlap(x, w, self._columns_), _overlap(y, h, self._rows_)
        _charge(w * h if filled else 2 * (w + h), _FILL)

    def hline(self, x: int, y: int, w: int, colour: int) -> None:
        self._real_.hline(x, y, w, colour)
        _charge(_overlap(x, w, self._columns_), _FILL)

    def vline(self, x: int, y: int, h: int, colour: int) -> None:
        self._real_.vline(x, y, h, colour)
        _charge(_overlap(y, h, self._rows_), _FILL)

    def pixel(self, x: int, y: int, colour: Any = None) -> Any:
        _charge(1, _BLIT)
        return self._real_.pixel(x, y) if colour is None else self._real_.pixel(x, y, colour)

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        self._real_.line(x1, y1, x2, y2, colour)
        _charge(max(abs(x2 - x1), abs(y2 - y1)) + 1, _BLIT)

    def ellipse(self, x: int, y: int, xr: int, yr: int, colour: int, filled: bool = False, parts: int = 15) -> None:
        self._real_.ellipse(x, y, xr, yr, colour, filled, parts)
        pixels = 4 * (xr + yr)  # framebuf walks the whole outline, even where it is clipped.
        if filled:
            area = _overlap(x - xr, 2 * xr + 1, self._columns_) * _overlap(y - yr, 2 * yr + 1, self._rows_)
            pixels += area * _FILL // _BLIT
        _charge(pixels, _BLIT)

    def poly(self, x: int, y: int, corners: Any, colour: int, filled: bool = False) -> None:
        self._real_.poly(x, y, corners, colour, filled)
        span = max(corners) - min(corners) + 1 if corners else 0
        _charge(
            span * len(corners) // 2 + (span * span * _FILL // _BLIT if filled else 0),
            _BLIT,
        )

    def text(self, text: str, x: int, y: int, colour: int = 1) -> None:
        self._real_.text(text, x, y, colour)
        _charge(64 * len(text), _BLIT)

    def scroll(self, dx: int, dy: int) -> None:
        self._real_.scroll(dx, dy)
        _charge(self._columns_ * self._rows_, _BLIT)
