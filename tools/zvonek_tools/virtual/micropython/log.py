"""The board's output: counters, and a spool of messages that a transport carries away."""

import io
from array import array
from typing import Any, Callable

from zvonek_tools.virtual.protocol import COUNTERS, HEADER_SIZE

_FLUSH_AT = 16_384
_CAPACITY = _FLUSH_AT + 49_152  # a longer write grows the spool, at the cost of the firmware's heap

counts = array("l", [0] * COUNTERS)
spent: Any = None  # microseconds by account, while bytecode is timed
tracing = False
pictures = True
sink: Callable[[Any, int], object] = print  # the transport's: takes so many bytes from the rewound spool

_spool: Any = io.BytesIO(_CAPACITY)
_header = array("i", [0] * 6)
_end = 0


class Refusal(BaseException):
    """A mistake that a real board would punish without a word. Not an Exception, so no firmware can swallow it."""


def stage(data: Any, offset: int) -> int:
    """Puts any kind of buffer into the next message's payload, and gives its size in bytes."""
    _spool.seek(_end + HEADER_SIZE + offset)
    size: int = _spool.write(data)
    return size


def stamp(second: int, us: int) -> None:
    _header[1] = second
    _header[2] = us


def emit(kind: int, duration: int, value: int, kept: int) -> None:
    """Ends a message at the time last stamped, with the first `kept` bytes of what was staged."""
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
