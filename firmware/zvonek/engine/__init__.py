"""What any game gets: the referee, head starts, computer players' reflexes and the journal.

Time is an argument: whole milliseconds on a game clock that starts at 0, stops in a pause and never wraps. Seats are
indices from 0, and a set of seats is a bit mask, which allocates nothing. These files run on CPython too.
"""

NEVER = 0x3FFFFFFF  # the largest integer that does not allocate on the chip


def const(value: int) -> int:
    """mpy-cross puts the value in place of a private name, as for `micropython.const`, which CPython lacks."""
    return value
