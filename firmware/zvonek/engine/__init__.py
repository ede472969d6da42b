"""The parts that every game shares: the referee, head starts, the computer players' reactions and the journal.

Time is passed in as whole milliseconds, which start at 0 when the game program starts and never wrap. Seats are indices
from 0. A set of seats is a bit mask, so that it allocates nothing. These files run on CPython too.

The table is "live" while presses are being judged, as opposed to while a verdict is on the screen. A "void" press is
ignored and costs nothing. The numbered referee rules are in docs/referee.md.
"""

NEVER = 0x3FFFFFFF  # This time never comes. It is the largest integer that the ESP32 holds without allocating.


def const(value: int) -> int:
    """Stand in for `micropython.const`, which CPython lacks. mpy-cross inlines `_NAME = const(...)` all the same."""
    return value
