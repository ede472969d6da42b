"""Charges time for the firmware's bytecode, and runs IRQ handlers where the chip does: one at each jump.

The host inserts calls of these functions into a copy of each module: see timing/metering.py. Their `bill` packs two
numbers into one, as instructions * ACCOUNTS + account. Only the unix port uses this module.
"""

import builtins
import sys
from typing import Any

from zvonek_tools.virtual import costs, protocol
from zvonek_tools.virtual.micropython import clock, heap, log
from zvonek_tools.virtual.protocol import ACCOUNTS

_stat: Any
_carried = 0  # These instructions were too few to make a whole microsecond, and are charged with the next bill.


def install() -> None:
    """Make the meter's functions built-ins. Call this after the board's stand-in modules are in place."""
    global _stat
    _stat = sys.modules["os"].stat
    sys.path.append("/lib")
    setattr(builtins, "$search", _search)
    setattr(builtins, "$find", _find)
    switch(True)


def switch(on: bool) -> None:
    """Switch the meter on or off. It is off while the host's expressions call into the firmware."""
    setattr(builtins, "$work", _work if on else id)
    setattr(builtins, "$jump", _jump if on else id)
    setattr(builtins, "$frame", _frame if on else id)


def _work(bill: int) -> None:
    global _carried
    _carried += bill // ACCOUNTS
    cost = _carried // clock.instructions_per_us
    _carried %= clock.instructions_per_us
    log.spent[bill % ACCOUNTS] += cost
    clock.us += cost
    if clock.us >= clock.due:
        clock.take_edges(False)


def _jump(bill: int) -> None:
    _work(bill)
    if clock.pending or clock.us - clock.heard_us >= clock.LONG_DEAFNESS_US:
        clock.at_jump()
    clock.heard_us = clock.us


def _frame(account: int) -> None:
    """Charge for allocating a large call frame. With the heap locked it goes on the stack, which costs nothing."""
    if not heap.is_locked():
        _work(costs.LARGE_FRAME * ACCOUNTS + account)


def _search(_: int) -> None:
    """Charge for importing a built-in such as `os`: the chip first tries a folder, a .py and an .mpy on each path."""
    for folder in sys.path:
        for _ in range(3):
            try:
                _stat(folder + "/no-such-module" if folder else "no-such-module")
            except OSError:
                pass


def _find(data: Any, wanted: Any, start: Any = None, end: Any = None) -> Any:
    if not isinstance(data, (bytes, bytearray, str)):  # This `find` belongs to another type, so it is not charged.
        return data.find(wanted) if start is None else data.find(wanted, start)
    found = data.find(wanted, start, end)
    searched = (found if found >= 0 else len(data) if end is None else end) - (start or 0)
    clock.stall(protocol.NATIVE, clock.microseconds(searched * costs.FIND_PER_BYTE), searched)
    return found
