"""Whole numbers, from a set of glyphs: the ten digits, a plus and "ms"."""

from micropython import const

from zvonek.draw.canvas import Canvas
from zvonek.draw.sprites import Sprite

PLAIN = const(0)
TIME = const(1)  # with "ms" where that fits
MARGIN = const(2)  # with a plus as well

_PLUS = const(10)
_MS = const(11)


def width_of(glyphs: list[Sprite], value: int) -> int:
    return glyphs[0].width * (1 + (value > 9) + (value > 99) + (value > 999))


def paint(
    canvas: Canvas, glyphs: list[Sprite], value: int, style: int, right: int, middle: int, room: int, over: int
) -> None:
    """It ends at `right`, and takes no more than `room` for a unit's sake. A negative value paints nothing."""
    if value < 0:
        return
    value = min(value, 999 if style == MARGIN else 9999)
    y = middle - glyphs[0].height // 2
    if style and width_of(glyphs, value) + (style == MARGIN) * glyphs[_PLUS].width + glyphs[_MS].width <= room:
        right -= glyphs[_MS].width
        canvas.sprite(glyphs[_MS], right, y, over)
    while True:
        right -= glyphs[0].width
        canvas.sprite(glyphs[value % 10], right, y, over)
        value //= 10
        if not value:
            break
    if style == MARGIN:
        canvas.sprite(glyphs[_PLUS], right - glyphs[_PLUS].width, y, over)
