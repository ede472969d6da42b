"""Makes a double tap one press, however long each of its two halves lasts."""

DOUBLE_TAP_MS = 350  # A button that goes down again this soon after its release has only repeated its press.


class DoubleTaps:
    """A repeat is watched like the press that it repeats, so any run of quick taps is one press."""

    def __init__(self, gaps_ms: list[int]) -> None:
        """`gaps_ms` says, for each button, how long it must be left alone before it can make a new press."""
        self._gaps_ms = gaps_ms
        self._until = [0] * len(gaps_ms)
        self._watched = 0  # This is the mask of the buttons whose latest press must not be repeated.

    def watch(self, button: int, at: int) -> None:
        """Note that the button's latest press has had its effect, so that a repeat of it has none."""
        self._watched |= 1 << button
        self._until[button] = at + self._gaps_ms[button]

    def watch_all(self, at: int) -> None:
        """Call this as a screen appears, so that it ignores the presses that were meant for the last one."""
        for button in range(len(self._until)):
            self.watch(button, at)

    def is_repeat(self, button: int, at: int) -> bool:
        """Note a press, and return whether it only repeats a watched one."""
        if at < self._until[button]:
            self.watch(button, at)
            return True
        self._watched &= ~(1 << button)
        return False

    def release(self, button: int, at: int) -> None:
        if self._watched >> button & 1:
            self.watch(button, at)
