"""A millisecond clock that hides the wrap-around of `ticks_ms()`."""

from time import ticks_add, ticks_diff, ticks_ms


class Clock:
    """Counts from its last restart. It is right for six days, which is longer than any scene stays awake."""

    def __init__(self) -> None:
        self.restart()

    def restart(self, at: int = 0) -> None:
        self._zero = ticks_add(ticks_ms(), -at)

    def now(self) -> int:
        return ticks_diff(ticks_ms(), self._zero)

    def at(self, ticks: int) -> int:
        return ticks_diff(ticks, self._zero)
