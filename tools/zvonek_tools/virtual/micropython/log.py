"""The board's output: counters, and a spool of messages that a transport carries away."""

import io
from array import array
from typing import Any, Callable

from zvonek_tools.virtual.protocol import COUNTERS, HEADER_SIZE

_FLUSH_AT = 16_384
_CAPACITY = _FLUSH_AT + 49_152  # A write that does not fit enlarges the spool, which takes from the firmware's heap.

counts = array("l", [0] * COUNTERS)
spent: Any = None  # While bytecode is timed, this array holds the microseconds spent in each account of the profile.
tracing = False
pictures = True
# The transport replaces this. It is given the rewound spool, and the number of bytes to read from it.
sink: Callable[[Any, int], object] = print

_spool: Any = io.BytesIO(_CAPACITY)
_header = array("i", [0] * 6)
_end = 0


class Refusal(BaseException):
    """A mistake on which real hardware would fail silently. It is no Exception, so the firmware cannot swallow it."""


def stage(data: Any, offset: int) -> int:
    """Puts any kind of buffer into the next message's payload, and gives its size in bytes."""
    _spool.seek(_end + HEADER_SIZE + offset)
    size: int = _spool.write(data)
    return size


def stamp(second: int, us: int) -> None:
    _header[1] = second
    _header[2] = us


def emit(kind: int, duration: int, value: int, kept: int) -> None:
    """Finish a message. Its time is the last `stamp`, and its payload is the first `kept` bytes that were staged."""
    global _end
    _header[0] = kind
    _header[3] = duration
    _header[4] = value
    _header[5] = kept
    _spool.seek(_end)
    _spool.write(_header)
    _end += HEADER_SIZE + kept
    if _end >= _FLUSH_AT:
        flush()


def flush() -> None:
    global _end
    size = _end
    _end = 0
    _spool.seek(0)
    sink(_spool, size)


def clear_counts() -> None:
    for counter in range(COUNTERS):
        counts[counter] = 0
