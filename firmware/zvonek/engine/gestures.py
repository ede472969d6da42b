"""Tells taps from holds. A press becomes a hold when its progress circle is full, and any shorter one is a tap."""

from zvonek.engine import NEVER, const

_CIRCLE_FROM_MS = const(350)
_HOLD_MS = const(700)


class Gestures:
    def __init__(self, buttons: int) -> None:
        self._ripe = [NEVER] * buttons  # when each button's press becomes a hold
        self.holder = -1  # the button whose progress circle fills: the one down longest
        self.due = NEVER  # when `held` will report it

    def press(self, button: int, at: int) -> None:
        self._set(button, at + _HOLD_MS)

    def release(self, button: int, at: int) -> bool:
        """Whether this ends a tap. A release with no press seen is nothing."""
        ripe = self._ripe[button]
        if at < ripe:  # else the hold was complete, and `held` has yet to be asked
            self._set(button, NEVER)
        return at < ripe < NEVER

    def held(self, now: int) -> int:
        """The button whose hold is complete, once for each hold; else -1."""
        if now < self.due:
            return -1
        button = self.holder
        self._set(button, NEVER)
        return button

    def fill(self, now: int) -> int:
        """The holder's progress circle in eighths: 0 at first, so that a brisk tap shows none."""
        if self.holder < 0 or self.due - now >= _HOLD_MS - _CIRCLE_FROM_MS:
            return 0
        return min(8, 8 - (self.due - now) * 8 // (_HOLD_MS - _CIRCLE_FROM_MS))

    def cancel(self) -> None:
        """Buttons that are down mean nothing until they are pressed anew."""
        while self.holder >= 0:
            self._set(self.holder, NEVER)

    def _set(self, button: int, ripe: int) -> None:
        self._ripe[button] = ripe
        self.due = min(self._ripe)
        self.holder = -1 if self.due == NEVER else self._ripe.index(self.due)
