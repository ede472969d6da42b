"""Stands in for `time`."""

from typing import Callable

from zvonek_tools.virtual.costs import SLEEP, STEP, TICKS
from zvonek_tools.virtual.micropython import clock, faults, heap
from zvonek_tools.virtual.micropython.clock import spend
from zvonek_tools.virtual.micropython.log import counts
from zvonek_tools.virtual.protocol import STEPS

EXPORTS = ("sleep", "sleep_ms", "sleep_us", "ticks_add", "ticks_diff", "ticks_ms", "ticks_us")

_MASK = 0x3FFF_FFFF
_HALF = 0x2000_0000

after_step: Callable[[], None] | None = None

# `_ms` and `_us` are the values of ticks_ms and ticks_us when the clock's second `_second` began. They are kept signed,
# so that adding to them cannot overflow a small integer.
_second = _ms = _us = 0


def start_at(ms: int) -> None:
    global _ms, _us
    _ms, _us = ticks_diff(ms & _MASK, 0), ticks_diff(ms * 1000 & _MASK, 0)


def ticks_ms() -> int:
    spend(TICKS)
    if _second != clock.second:
        _catch_up()
    return (_ms + clock.us // 1000) & _MASK


def ticks_us() -> int:
    spend(TICKS)
    if _second != clock.second:
        _catch_up()
    return (_us + clock.us) & _MASK


def ticks_diff(end: int, start: int) -> int:
    ahead = (end - start) & _MASK
    return ahead if ahead < _HALF else ahead - _HALF - _HALF


def ticks_add(ticks: int, delta: int) -> int:
    if not -_HALF < delta < _HALF:
        raise OverflowError("ticks interval overflow")
    return (ticks - _HALF + delta) & _MASK ^ _HALF


def sleep_ms(ms: int) -> None:
    """Sleep. The main loop calls this once a step, so the board counts it as the end of a step."""
    if ms | 0 < 0:  # The `|` raises TypeError for a float, as the chip's sleep_ms does.
        return
    counts[STEPS] += 1
    clock.between_steps = True
    heap.watch()
    spend(SLEEP if clock.timed else STEP)
    if after_step:
        after_step()
    clock.sleep(ms)
    clock.between_steps = False
    if faults.exception_index >= 0:
        clock.due = clock.us


def sleep_us(us: int) -> None:
    clock.wait(max(us | 0, 0))


def sleep(seconds: float) -> None:
    sleep_ms(int(seconds * 1000))


def _catch_up() -> None:
    global _second, _ms, _us
    while _second < clock.second:
        _second += 1
        _ms, _us = ticks_diff(_ms, -1000), ticks_diff(_us, -1_000_000)
