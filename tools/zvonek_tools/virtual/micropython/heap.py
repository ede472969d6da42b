"""Stands in for `gc`, leaves the firmware a heap of an exact size, and keeps account of it."""

import gc

import micropython

from zvonek_tools.virtual import costs, records
from zvonek_tools.virtual.micropython import clock
from zvonek_tools.virtual.micropython.log import counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

EXPORTS = ("collect", "disable", "enable", "isenabled", "mem_alloc", "mem_free", "threshold")

disable, enable, isenabled, threshold = gc.disable, gc.enable, gc.isenabled, gc.threshold

# The unix port counts the bytes asked for and not handed back, without regard to collections. That is much quicker
# to read than the heap. WebAssembly has no such count (`int()` is 0), but it never collects while Python code runs.
_asked = getattr(micropython, "mem_current", int)
_ROUNDING = 128  # how far whole blocks handed back may exceed the bytes handed back

_ballast: "Any" = None
_SPARE_WORDS = 2048
_spare: "list[None]" = []
_board_bytes = _lent = _used = _net = _asked_at_lock = 0


def confine(room: "list[None]") -> None:
    """Fills the heap, then frees the one piece that `room` holds."""
    global _ballast, _board_bytes
    _grow_name_table()
    _spare.extend([None] * _SPARE_WORDS)
    gc.collect()
    words = 16_384
    while words:
        try:
            while True:
                _ballast = (_ballast,) * words if words > 1 else (_ballast,)
        except MemoryError:
            words //= 4
    room.clear()
    gc.collect()
    _board_bytes = gc.mem_alloc() - costs.NAME_TABLE_BYTES
    _measure()


def watch() -> None:
    """Notices a collection that nobody asked for: the heap then holds less than was put into it."""
    if _asked() != _net and _account():
        _charge(0)


def settle_account() -> None:
    """Like `watch`, but no time passes: for the moment when the host takes over."""
    if _asked() != _net and _account():
        counts[records.COLLECTIONS] += 1


def excuse() -> None:
    """Whatever happened to the heap since the last `watch` was the board's doing."""
    if _asked() != _net:
        _measure()


def collect() -> None:
    if _account():
        _charge(0)
    gc.collect()
    _measure()
    _charge(1)


def heap_lock() -> None:
    global _asked_at_lock
    _asked_at_lock = _asked()
    micropython.heap_lock()


def heap_unlock() -> "Any":
    """What a locked heap refused was counted as asked for, which would look like a collection."""
    global _net, _asked_at_lock
    _net += _asked() - _asked_at_lock
    _asked_at_lock = _asked()
    return micropython.heap_unlock()


def lend_to_peek(room: "list[None]") -> None:
    """Frees some of the board's own memory, without changing what the firmware's seems to be."""
    global _board_bytes, _lent
    before = gc.mem_alloc()
    room.clear()
    _lent = before - gc.mem_alloc()
    _board_bytes -= _lent


def with_spare_room(work: "Any") -> "Any":
    """Runs the board's own work when the firmware has left no room, and takes as much room back afterwards."""
    global _spare
    _spare.clear()
    result = work()
    gc.collect()
    for words in range(_SPARE_WORDS, 0, -16):  # what `work` keeps may lie in it
        try:
            _spare = [None] * words
            break
        except MemoryError:
            pass
    return result


def mem_free() -> int:
    return gc.mem_free() - _lent


def mem_alloc() -> int:
    return gc.mem_alloc() - _board_bytes


def _grow_name_table() -> None:
    """The table doubles when full, and holds the board's names too, which would make it double at the wrong time.

    So it is grown beforehand by the room that the firmware is charged for.
    """
    gc.collect()
    for first in range(0, 5120, 16):
        before = gc.mem_alloc()
        for number in range(first, first + 16):
            hasattr(gc, "_%x" % number)
        if gc.mem_alloc() - before > costs.NAME_TABLE_BYTES:
            return


def _measure() -> None:
    global _used, _net
    _used, _net = gc.mem_alloc(), _asked()


def _account() -> bool:
    """Counts what was allocated since the last measurement. True if the interpreter collected meanwhile."""
    used, net = _used, _net
    _measure()
    if _used == used:
        return False  # a locked heap refuses what is asked for, but it is counted
    collected = _used - used < _net - net - _ROUNDING
    counts[records.ALLOCATED_BYTES] += max(_net - net, 0) if collected else _used - used
    counts[records.UNASKED_COLLECTIONS] += collected
    return collected


def _charge(asked: int) -> None:
    counts[records.COLLECTIONS] += 1
    live_kb = (_used - _board_bytes) // 1024 if _board_bytes else 150
    clock.stall(records.COLLECTION, costs.COLLECTION_US + live_kb * costs.COLLECTION_US_PER_KB, asked)
