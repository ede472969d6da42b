"""Runs handlers where the chip does: one at each jump in the firmware's bytecode, and all of them in a sleep.

The interpreter itself finds the jumps. As each hardware call returns, it schedules `_at_jump`, which the VM runs at the
next jump, just as it would a pin's handler. So nothing here may branch between `schedule` and the return to the
firmware, nor between the firmware's call and setting `in_handler`.
"""

import sys

from micropython import schedule

from zvonek_tools.virtual import records
from zvonek_tools.virtual.costs import CALL_US
from zvonek_tools.virtual.micropython import buses, clock, drawing, gpio, heap, interrupts, log, ticks
from zvonek_tools.virtual.micropython.gpio import KEEP
from zvonek_tools.virtual.micropython.log import counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ABSENT: "Any" = object()
_WORTH_TRACING_US = 400

_deaf_us = 0  # spent in hardware calls since the last jump
_jump_awaited = False  # `_at_jump` is scheduled


def install() -> None:
    """Call once the board's modules are in place."""
    for owner, names in (
        (sys.modules["time"], "ticks_us"),
        (sys.modules["os"], "urandom"),
        (gpio.Pin, "irq"),
        (gpio.PWM, "duty_u16 freq"),
        (buses.SPI, "write"),
        (buses.I2C, "writeto writevto"),
        (drawing.FrameBuffer, "blit fill fill_rect hline pixel rect vline"),
        (clock, "stall"),  # file access, inflating and collections
    ):
        for name in names.split():
            setattr(owner, name, _as_if_in_c(getattr(owner, name)))
    time: "Any" = sys.modules["time"]
    time.sleep_ms, time.ticks_ms, time.ticks_diff = _sleep_ms, _ticks_ms, _ticks_diff
    pin: "Any" = gpio.Pin
    pin.value = _value


def _as_if_in_c(work: "Any") -> "Any":
    # Neither *arguments nor a closure: calling those would take from the firmware's heap.
    def call(
        a: "Any" = _ABSENT,
        b: "Any" = _ABSENT,
        c: "Any" = _ABSENT,
        d: "Any" = _ABSENT,
        e: "Any" = _ABSENT,
        f: "Any" = _ABSENT,
        work: "Any" = work,
    ) -> "Any":
        global _deaf_us, _jump_awaited
        nested = clock.in_handler
        clock.in_handler = True
        began = clock.us
        try:
            if c is _ABSENT:
                return work() if a is _ABSENT else work(a) if b is _ABSENT else work(a, b)
            if e is _ABSENT:
                return work(a, b, c) if d is _ABSENT else work(a, b, c, d)
            return work(a, b, c, d, e) if f is _ABSENT else work(a, b, c, d, e, f)
        finally:
            if not nested:
                _deaf_us += clock.us - began
                clock.in_handler = False
                _jump_awaited = True
                schedule(_at_jump, None)

    return call


# A poll is mostly these reads. One that follows a jump, and during which no edge comes, can delay no handler: it takes
# the quick way, and its 5 us are left out of any stall that follows. The way is picked without a branch.
_VALUE = (_as_if_in_c(gpio.Pin.value), gpio.Pin.value)
_TICKS_MS = (_as_if_in_c(ticks.ticks_ms), ticks.ticks_ms)
_TICKS_DIFF = (_as_if_in_c(ticks.ticks_diff), ticks.ticks_diff)


def _value(pin: gpio.Pin, level: object = KEEP) -> "Any":
    return _VALUE[(level is KEEP) & (clock.us + CALL_US < clock.due) > _jump_awaited](pin, level)


def _ticks_ms() -> "Any":
    return _TICKS_MS[(clock.us + CALL_US < clock.due) > _jump_awaited]()


def _ticks_diff(end: int, start: int) -> "Any":
    return _TICKS_DIFF[not _jump_awaited](end, start)


def _sleep_ms(ms: int) -> None:
    heap.watch()  # it may stall, and no `_at_jump` must be left over to cut into the clock's own serving
    while interrupts.waiting:  # each of these jumps runs `_at_jump`
        pass
    ticks.sleep_ms(ms)


def _at_jump(_: None) -> None:
    global _deaf_us, _jump_awaited
    if clock.in_handler:  # the board's own jump
        return
    if _deaf_us > counts[records.LONGEST_STALL_US]:
        counts[records.LONGEST_STALL_US] = _deaf_us
        counts[records.LONGEST_STALL_KIND] = records.DEAF
    if _deaf_us >= _WORTH_TRACING_US and log.tracing:
        log.stamp(clock.second, clock.us - _deaf_us)
        log.emit(records.DEAF, _deaf_us, 0, 0)
    _deaf_us = 0
    if interrupts.waiting:
        clock.run_oldest_handler()
        schedule(_at_jump, None)
    else:
        _jump_awaited = False
