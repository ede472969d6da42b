"""Plain milliseconds out of the chip's wrapping ticks."""

from time import ticks_add, ticks_diff, ticks_ms


class Clock:
    """Counts from its last restart, and is right for six days; no scene stays awake that long."""

    def __init__(self) -> None:
        self.restart()

    def restart(self, at: int = 0) -> None:
        self._zero = ticks_add(ticks_ms(), -at)

    def now(self) -> int:
        return ticks_diff(ticks_ms(), self._zero)

    def at(self, ticks: int) -> int:
        return ticks_diff(ticks, self._zero)
