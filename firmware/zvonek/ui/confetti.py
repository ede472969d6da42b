"""Confetti that falls down both sides of the screen."""

from micropython import const

from zvonek.draw import LIT
from zvonek.draw.display import Display
from zvonek.draw.items import Box
from zvonek.draw.palette import SEATS

_FLAKES = const(24)
_FALL_MS = const(120)  # This is the time between two frames.


class Confetti:
    def __init__(self, display: Display, size: int, room: int, bottom: int) -> None:
        """Scatter flakes in the `room` at each side, down to the row `bottom`, each in a column of its own."""
        self._display = display
        self._floor = bottom - size
        self._frame = 0
        self._flakes = []
        lanes = min(_FLAKES // 2, (room - size) // (size + 1))
        for index in range(2 * lanes):
            x = 1 + index // 2 * (room - size) // lanes
            rect = (display.width - size - x if index % 2 else x, index * index * 37 % self._floor, size, size)
            self._flakes.append(Box(display, rect, SEATS[index * 5 % 7 % len(SEATS)] | LIT))

    def tick(self, now: int) -> None:
        if now // _FALL_MS != self._frame and not self._display.pending:
            self._frame = now // _FALL_MS
            for flake in self._flakes:
                flake.changed()
                flake.y = (flake.y + flake.height) % self._floor
                flake.changed()
