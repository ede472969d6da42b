"""Paints whole numbers from a set of glyphs: the ten digits, a plus sign, "ms" and a minus sign."""

from micropython import const

from zvonek.draw.canvas import Canvas
from zvonek.draw.sprites import Sprite

PLAIN = const(0)
TIME = const(1)  # This style adds "ms" after the number.
MARGIN = const(2)  # This style also puts a plus sign before it.
HEAD_START = const(3)  # This style puts a minus sign there, since a head start is taken off a time.

DIGITS = const(10)  # The plain style needs only this many glyphs.
GLYPHS = const(13)

_PLUS = const(10)
_MS = const(11)
_MINUS = const(12)


def width_of(glyphs: list[Sprite], value: int, style: int = PLAIN) -> int:
    """Return the painted width in pixels, which is 0 for a negative value."""
    if value < 0:
        return 0
    width: int = glyphs[0].width * (1 + (value > 9) + (value > 99) + (value > 999))
    if style:
        width += glyphs[_MS].width + (style != TIME) * glyphs[_PLUS].width
    return width


def paint(canvas: Canvas, glyphs: list[Sprite], value: int, style: int, right: int, middle: int, over: int) -> None:
    """Paint a number so that it ends at `right`, centred on the row `middle`. A negative value paints nothing."""
    if value < 0:
        return
    if value > 9999:
        value = 9999
    y = middle - glyphs[0].height // 2
    if style:
        right -= glyphs[_MS].width
        canvas.sprite(glyphs[_MS], right, y, over)
    while True:
        right -= glyphs[0].width
        canvas.sprite(glyphs[value % 10], right, y, over)
        value //= 10
        if not value:
            break
    if style > TIME:
        canvas.sprite(glyphs[_PLUS if style == MARGIN else _MINUS], right - glyphs[_PLUS].width, y, over)
