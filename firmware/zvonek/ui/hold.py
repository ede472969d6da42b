"""The grown-up's hold. It lasts longer than any press that a child makes in play."""

from zvonek.engine import NEVER

HOLD_MS = 3000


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
