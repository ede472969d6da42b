"""Tells taps from holds. A press becomes a hold when its progress circle is full, and any shorter one is a tap."""

from zvonek.engine import NEVER, const

_CIRCLE_FROM_MS = const(350)
_HOLD_MS = const(700)


class Gestures:
    def __init__(self, buttons: int) -> None:
        self._hold_due = [NEVER] * buttons  # Each button's press becomes a hold at this time.
        self.holder = -1  # This is the button that has been down longest, whose progress circle is filling, or -1.
        self.due = NEVER  # The holder's press becomes a hold at this time.

    def press(self, button: int, at: int) -> None:
        self._set(button, at + _HOLD_MS)

    def release(self, button: int, at: int) -> bool:
        """Note a release, and return whether it ends a tap. A release whose press was not seen is ignored."""
        hold_due = self._hold_due[button]
        if at < hold_due:  # A completed hold is left in place, for `held` to report.
            self._set(button, NEVER)
        return at < hold_due < NEVER

    def held(self, now: int) -> int:
        """Return the button whose hold has just been completed, or -1. Each hold is reported once."""
        if now < self.due:
            return -1
        button = self.holder
        self._set(button, NEVER)
        return button

    def fill(self, now: int) -> int:
        """Return how full the holder's progress circle is, in eighths. It stays at 0 for the length of a brisk tap."""
        if self.holder < 0 or self.due - now >= _HOLD_MS - _CIRCLE_FROM_MS:
            return 0
        return min(8, 8 - (self.due - now) * 8 // (_HOLD_MS - _CIRCLE_FROM_MS))

    def cancel(self) -> None:
        """Forget the buttons that are down, so that they make neither a tap nor a hold."""
        while self.holder >= 0:
            self._set(self.holder, NEVER)

    def _set(self, button: int, hold_due: int) -> None:
        self._hold_due[button] = hold_due
        self.due = min(self._hold_due)
        self.holder = -1 if self.due == NEVER else self._hold_due.index(self.due)
