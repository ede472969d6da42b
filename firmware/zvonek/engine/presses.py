"""Tells a double tap, which is one press, and a grown-up's hold from an ordinary press."""

from zvonek.engine import NEVER

DOUBLE_TAP_MS = 350  # A button that goes down again this soon after its release has only repeated its press.
HOLD_MS = 3000  # This is longer than any press that a child makes in play.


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


class Hold:
    """Times each button by itself, so that a sibling's taps cannot spoil a hold."""

    def __init__(self, buttons: int) -> None:
        self._dues = [NEVER] * buttons
        self.due = NEVER  # The earliest hold is complete at this time.

    def press(self, button: int, at: int) -> None:
        self._dues[button] = at + HOLD_MS
        self.due = min(self._dues)

    def release(self, button: int) -> None:
        self._dues[button] = NEVER
        self.due = min(self._dues)
