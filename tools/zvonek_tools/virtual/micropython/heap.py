"""Stands in for `gc`, limits the firmware to a heap of an exact size, and counts its allocations and collections.

The chip adds another area to its heap only when a collection has failed to make room. This interpreter has all its
memory from the start, so each empty area is filled with one piece of garbage. The firmware can then use that area only
after a collection has cleared the garbage away.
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

# The unix port counts the bytes allocated, less those freed explicitly, and a collection does not lower that count. It
# is much quicker to read than gc.mem_alloc(). WebAssembly has no such count (`int()` is 0), but needs none, since it
# never collects while Python code runs.
_asked = getattr(micropython, "mem_current", int)
_ROUNDING = 128  # The heap frees whole blocks, so it may shrink by this many bytes more than `_asked` does.

_LARGE_POOL_BYTES = 28_000  # A qstr pool of this size has room for all the firmware's names.
_DEEP_STACK_BYTES = 60_000
_CLEARED_LIST_WORDS = 4
_NO_FIELDS = bytes(24)

_later_areas: list[tuple[int, int]] = []  # Each area after the first has its address and size in words here.
_untaken = 0  # This many bytes of garbage fill the areas that the chip would not have added yet.
_left_by_filling = 0  # Filling those areas leaves this many bytes of small garbage too, which is not the firmware's.
_areas_held = 1
_ballast: Any = None
_SPARE_WORDS = 2048
_spare: list[None] = []
_board_bytes = _lent = _used = _net = _asked_at_lock = 0


def confine(areas: list[list[None]]) -> None:
    """Fill the heap with ballast, then empty these lists, so that their memory is all that the firmware can use."""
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
    """Count the firmware's latest allocations, and charge for a collection if the interpreter has made one itself."""
    if _asked() != _net:
        _charge(_account(), 0)


def settle_account() -> None:
    """Count as `watch` does, but charge no time. This is for the moment when the board pauses for the host."""
    if _asked() != _net:
        counts[protocol.COLLECTIONS] += _account()


def excuse() -> None:
    """Leave the heap's changes since the last `watch` out of the firmware's counts, because the board made them."""
    if _asked() != _net:
        _remeasure()


def collect() -> None:
    _charge(_account(), 0)
    start_afresh()
    _charge(True, 1)


def disable() -> None:
    """Stand in for gc.disable().

    With the collector off, the chip adds areas without collecting first, so the garbage that fills them is cleared
    here. That also clears the firmware's own garbage, and no time is charged for it.
    """
    global _untaken, _left_by_filling
    if gc.isenabled():
        _charge(_account(), 0)
        gc.collect()
        gc.disable()
        _untaken = _left_by_filling = 0
        _measure()


def enable() -> None:
    if not gc.isenabled():
        _account()
        gc.enable()
        _after_collection()


def start_afresh() -> None:
    """Collect garbage without charging any virtual time."""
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
    """Unlock the heap, and discount the allocations that it refused: `_asked` has them, as if they were collected."""
    global _net, _asked_at_lock
    _net += _asked() - _asked_at_lock
    _asked_at_lock = _asked()
    return micropython.heap_unlock()


def lend_to_peek(room: list[None]) -> None:
    """Free the board's reserve for answering the host, without changing what `mem_free` and `mem_alloc` report."""
    global _board_bytes, _lent
    before = gc.mem_alloc()
    room.clear()
    _lent = before - gc.mem_alloc()
    _board_bytes -= _lent


def with_spare_room(work: Any) -> Any:
    """Run the board's own work in a reserve when the firmware has filled the heap, and then take the reserve back."""
    global _spare
    _spare.clear()
    result = work()
    gc.collect()
    for words in range(_SPARE_WORDS, 0, -16):  # The result may now lie in the reserve, so settle for a smaller one.
        try:
            _spare = [None] * words
            break
        except MemoryError:
            pass
    return result


def mem_free() -> int:
    """Return the free bytes. As on the chip, they include the areas that the heap has not added yet."""
    _survey()
    return held_room() + _untaken + _left_by_filling


def mem_alloc() -> int:
    _survey()
    return gc.mem_alloc() - _board_bytes - _untaken - _left_by_filling


def untaken(capabilities: int) -> list[tuple[int, int, int, int]]:
    """Stand in for `esp32.idf_heap_info`, which reports the memory that the system could still add to the heap."""
    watch()
    return [(_untaken, _untaken, _untaken, _untaken)]


def held_room() -> int:
    return gc.mem_free() - _lent


def _survey() -> None:
    watch()
    clock.stall(protocol.NATIVE, clock.microseconds(costs.HEAP_SURVEY), 0)


def _after_collection() -> None:
    global _left_by_filling
    if _later_areas and gc.isenabled() and not is_locked():
        gc.disable()
        before = gc.mem_alloc()
        _fill_empty_areas()
        _left_by_filling = gc.mem_alloc() - before - _untaken
        gc.enable()
    _measure()


def _fill_empty_areas() -> None:
    """Fill each empty area with garbage.

    This first recurses deep into the C stack. The collector scans the stack in use, and a stale pointer left there
    would keep the garbage alive, but the firmware's calls never reach this depth.
    """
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
    """Fill the area with a garbage list, and return False if it is not empty.

    The list may land in a gap in an earlier area instead. It is then kept, to block that gap, while another is tried.
    """
    try:
        garbage = [None] * words
    except MemoryError:
        return False
    try:
        if _address(garbage) == address:
            # A stale pointer to the list's small header must not keep its items alive.
            _fields(garbage)[:] = _NO_FIELDS
            return True
        is_filled = _address(garbage) < address and _fill_if_empty(address, words)
    except MemoryError:  # Reading the address needs a few bytes too. If there are none, the area counts as in use.
        is_filled = False
    garbage.clear()
    return is_filled


def _fields(items: list[None]) -> bytearray:
    """The three words that follow the type in a list's header: its capacity, its length, and where its items are."""
    return uctypes.bytearray_at(id(items) + 8, len(_NO_FIELDS))


def _address(items: list[None]) -> int:
    """Return the address of a list's items.

    It is read in two halves, because a 64-bit read makes a long integer on the heap, whose digits the collector would
    take for a pointer to the items.
    """
    low, high = struct.unpack_from("<II", _fields(items), 16)
    address: int = high << 32 | low
    return address


def grow_name_table(size: int) -> None:
    """Intern dummy names until the interpreter allocates a qstr pool of more than `size` bytes.

    MicroPython adds a larger pool whenever the last is full. The pools hold the board's names too, so they would fill
    at other moments than on the chip. With one large pool made beforehand, the firmware's names never add another, and
    the chip's pools are allowed for as a fixed size instead.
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
    """Measure the heap again. Return True if it has grown by less than was allocated, which means a collection."""
    used, net = _used, _net
    _measure()
    # `_asked` also counts allocations that a locked heap refused, so an unchanged heap does not mean a collection.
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
