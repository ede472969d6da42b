"""A timeout for a device that does not count the time for which the computer itself stalls."""

import time

_LONGEST_GAP = 0.1  # A longer gap between two polls is the computer's delay, so it counts as only this many seconds.


class Patience:
    """A timeout that counts down only while `ran_out` is being polled."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.renew()

    def renew(self) -> None:
        """Restart the timeout, because the device has made progress."""
        self._left = self._seconds
        self._asked = time.monotonic()

    def ran_out(self) -> bool:
        before, self._asked = self._asked, time.monotonic()
        self._left -= min(self._asked - before, _LONGEST_GAP)
        return self._left < 0
