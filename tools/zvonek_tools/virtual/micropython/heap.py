"""Stands in for `gc`, leaves the firmware a heap of an exact size, and keeps account of it.

The chip takes another area only when a collection has failed to find room. To get the same from this interpreter, each
empty area is filled with one piece of garbage, which the next collection clears away.
"""

import gc
import struct
from typing import Any

import micropython
import uctypes

from zvonek_tools.virtual import costs, protocol
from zvonek_tools.virtual.micropython import clock
from zvonek_tools.virtual.micropython.log import counts

EXPORTS = ("collect", "disable", "enable", "isenabled", "mem_alloc", "mem_free")

isenabled = gc.isenabled

# The unix port counts the bytes asked for and not handed back, without regard to collections. That is much quicker
# to read than the heap. WebAssembly has no such count (`int()` is 0), but it never collects while Python code runs.
_asked = getattr(micropython, "mem_current", int)
_ROUNDING = 128  # how far whole blocks handed back may exceed the bytes handed back

_LARGE_POOL_BYTES = 28_000  # A qstr pool of this size has room for all the firmware's names.
_DEEP_STACK_BYTES = 60_000
_CLEARED_LIST_WORDS = 4
_NO_FIELDS = bytes(24)

_later_areas: list[tuple[int, int]] = []  # The address of each, and its size in words.
_untaken = 0  # bytes of garbage in them
_areas_held = 1
_ballast: Any = None
_SPARE_WORDS = 2048
_spare: list[None] = []
_board_bytes = _lent = _used = _net = _asked_at_lock = 0


def confine(areas: list[list[None]]) -> None:
    """Fills the heap, then frees the pieces that these lists hold."""
    global _ballast, _board_bytes
    for area in areas[1:]:
        _later_areas.append((_address(area) + 8 * _CLEARED_LIST_WORDS, len(area) - _CLEARED_LIST_WORDS))
    grow_name_table(_LARGE_POOL_BYTES)
    _spare.extend([None] * _SPARE_WORDS)
    gc.collect()
    words = 16_384
    while words:
        try:
            while True:
                _ballast = (_ballast,) * words if words > 1 else (_ballast,)
        except MemoryError:
            words //= 4
    for area in areas:
        area.clear()
    gc.collect()
    _board_bytes = gc.mem_alloc() - costs.NAME_TABLE_BYTES
    _after_collection()


def watch() -> None:
    """Notices a collection that nobody asked for: the heap then holds less than was put into it."""
    if _asked() != _net:
        _charge(_account(), 0)


def settle_account() -> None:
    """Like `watch`, but no time passes: for the moment when the host takes over."""
    if _asked() != _net:
        counts[protocol.COLLECTIONS] += _account()


def excuse() -> None:
    """Whatever happened to the heap since the last `watch` was the board's doing."""
    if _asked() != _net:
        _remeasure()


def collect() -> None:
    _charge(_account(), 0)
    start_afresh()
    _charge(True, 1)


def disable() -> None:
    """The chip then takes further areas without collecting, so their garbage must go. Any other goes too, for free."""
    global _untaken
    if gc.isenabled():
        _charge(_account(), 0)
        gc.collect()
        gc.disable()
        _untaken = 0
        _measure()


def enable() -> None:
    if not gc.isenabled():
        _account()
        gc.enable()
        _after_collection()


def start_afresh() -> None:
    """Collects at no cost in time."""
    gc.collect()
    _after_collection()


def is_locked() -> bool:
    micropython.heap_lock()
    return bool(micropython.heap_unlock())


def heap_lock() -> None:
    global _asked_at_lock
    _asked_at_lock = _asked()
    micropython.heap_lock()


def heap_unlock() -> Any:
    """What a locked heap refused was counted as asked for, which would look like a collection."""
    global _net, _asked_at_lock
    _net += _asked() - _asked_at_lock
    _asked_at_lock = _asked()
    return micropython.heap_unlock()


def lend_to_peek(room: list[None]) -> None:
    """Frees some of the board's own memory, without changing what the firmware's seems to be."""
    global _board_bytes, _lent
    before = gc.mem_alloc()
    room.clear()
    _lent = before - gc.mem_alloc()
    _board_bytes -= _lent


def with_spare_room(work: Any) -> Any:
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
    """As on the chip, this counts the areas not yet taken."""
    _survey()
    return held_room() + _untaken


def mem_alloc() -> int:
    _survey()
    return gc.mem_alloc() - _board_bytes - _untaken


def untaken(capabilities: int) -> list[tuple[int, int, int, int]]:
    """`esp32.idf_heap_info`: what the system still has to give."""
    watch()
    return [(_untaken, _untaken, _untaken, _untaken)]


def held_room() -> int:
    return gc.mem_free() - _lent


def _survey() -> None:
    watch()
    clock.stall(protocol.NATIVE, clock.microseconds(costs.HEAP_SURVEY), 0)


def _after_collection() -> None:
    if _later_areas and gc.isenabled() and not is_locked():
        gc.disable()
        _fill_empty_areas()
        gc.enable()
    _measure()


def _fill_empty_areas() -> None:
    """It works far down the stack, where the collector will never come across a forgotten pointer to the garbage."""
    global _untaken, _areas_held
    if micropython.stack_use() < _DEEP_STACK_BYTES:
        _fill_empty_areas()
        return
    _untaken, _areas_held = 0, 1
    for address, words in _later_areas:
        if _fill_if_empty(address, words):
            _untaken += 8 * words
        else:
            _areas_held += 1


def _fill_if_empty(address: int, words: int) -> bool:
    """A list of the area's size may land in a hole of an earlier area. It then blocks that hole for the next try."""
    try:
        garbage = [None] * words
    except MemoryError:
        return False
    if _address(garbage) == address:
        _fields(garbage)[:] = _NO_FIELDS  # A stale pointer to the list's small header must not keep its items alive.
        return True
    is_filled = _address(garbage) < address and _fill_if_empty(address, words)
    garbage.clear()
    return is_filled


def _fields(items: list[None]) -> bytearray:
    """The three words that follow the type in a list's header: its capacity, its length, and where its items are."""
    return uctypes.bytearray_at(id(items) + 8, len(_NO_FIELDS))


def _address(items: list[None]) -> int:
    """Read in halves, because a 64-bit read gives a long integer, whose digits the collector takes for a pointer."""
    low, high = struct.unpack_from("<II", _fields(items), 16)
    address: int = high << 32 | low
    return address


def grow_name_table(size: int) -> None:
    """The table doubles when full, and holds the board's names too, which would make it double at the wrong time.

    So it is grown beforehand by the room that the firmware is charged for.
    """
    gc.collect()
    for first in range(0, 5120, 16):
        before = gc.mem_alloc()
        for number in range(first, first + 16):
            hasattr(gc, "_%x" % number)
        if gc.mem_alloc() - before > size:
            return


def _measure() -> None:
    global _used, _net
    _used, _net = gc.mem_alloc(), _asked()


def _remeasure() -> bool:
    """True if the interpreter has collected: the heap then holds less than was put into it."""
    used, net = _used, _net
    _measure()
    # What a locked heap refuses is counted as asked for.
    collected = _used != used and _used - used < _net - net - max(_ROUNDING, _untaken // 2)
    if collected:
        _after_collection()
    return collected


def _account() -> bool:
    """Counts what was allocated since the last measurement. True if the interpreter collected meanwhile."""
    used, asked = _used, max(_asked() - _net, 0)
    collected = _remeasure()
    counts[protocol.ALLOCATED_BYTES] += asked if collected else _used - used
    counts[protocol.UNASKED_COLLECTIONS] += collected
    return collected


def _charge(collected: bool, asked: int) -> None:
    if collected:
        counts[protocol.COLLECTIONS] += 1
        live_kb = (_used - _board_bytes - _untaken) // (10 * costs.WIDE_PERCENT) if _board_bytes else 100
        work = costs.COLLECTION + live_kb * _areas_held * costs.COLLECTION_PER_LIVE_KB_AND_AREA
        clock.stall(protocol.COLLECTION, clock.microseconds(work), asked)
