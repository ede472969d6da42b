"""Acknowledges a press on the screen, even where the press does nothing else."""

from micropython import const

from zvonek.context import Context
from zvonek.draw.items import Box
from zvonek.draw.palette import GOLD, HEARD
from zvonek.ui import seating

_THICKNESS = const(3)


class Heard:
    """Shows a bar at the edge of the screen beside a button, for as long as that button is down."""

    def __init__(self, context: Context) -> None:
        self._display = context.display
        self._places = context.board.places
        self._bars: dict[int, Box] = {}

    def show(self, button: int, down: bool) -> None:
        display = self._display
        if bar := self._bars.pop(button, None):
            bar.remove()
        if not down:
            return
        if button < len(self._places):
            place, width = self._places[button], display.width // 5
            x = seating.centres([place], 3, display.width)[0] - width // 2
            rect = (x, 0 if place < 3 else display.height - _THICKNESS, width, _THICKNESS)
            bar = Box(display, rect, HEARD)
        else:  # The menu button has no seat, so its bar goes on the right edge, where the ladybird's nose is.
            bar = Box(
                display, (display.width - _THICKNESS, 2 * display.height // 5, _THICKNESS, display.height // 5), GOLD
            )
        self._bars[button] = bar
        bar.changed()
