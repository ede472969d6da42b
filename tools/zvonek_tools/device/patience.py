"""A time limit for a device, which a slow or busy computer does not use up."""

import time

_LONGEST_GAP = 0.1  # seconds; a longer one between two looks is the computer's doing, not the device's


class Patience:
    """Counts down only while its owner keeps asking `ran_out`."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.renew()

    def renew(self) -> None:
        """Start again, since there was progress."""
        self._left = self._seconds
        self._asked = time.monotonic()

    def ran_out(self) -> bool:
        before, self._asked = self._asked, time.monotonic()
        self._left -= min(self._asked - before, _LONGEST_GAP)
        return self._left < 0
