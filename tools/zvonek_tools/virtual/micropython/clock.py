"""Virtual time, and what happens as it passes: edges arrive, IRQ handlers run, and the board pauses for the host.

The time is `second` plus `us`. Whole seconds are carried from `us` to `second` only during a sleep, so other code may
simply add to `us`. `due` and `limit` are also microseconds from the start of `second`, and are capped at _FAR.

While bytecode is timed, handlers run only in `at_jump` or a sleep. Otherwise they run in or after any hardware call.
"""

import sys
from array import array
from typing import Any, Callable

from zvonek_tools.virtual import costs, protocol
from zvonek_tools.virtual.micropython import faults, interrupts, log
from zvonek_tools.virtual.micropython.log import Refusal, counts
from zvonek_tools.virtual.protocol import LONGEST_STALL_KIND, LONGEST_STALL_US, RESTING_US, SPINNING_US

_SECOND = 1_000_000
_FAR = 500_000_000
_SPIN_MS = 10  # sleep_ms idles for whole FreeRTOS ticks of this length, and busy-waits through the last one.
LONG_DEAFNESS_US = 400

timed = False
mhz = instructions_per_us = 0
second = us = 0
heard_us = 0  # This is the last time at which a handler could have run.
pending = False  # True if `at_jump` may have a handler to run or an exception to raise.
due = _FAR  # The next edge arrives at this time.
limit = 0  # The board pauses for the host in the first sleep that reaches this time.
in_handler = False
between_steps = False  # True inside sleep_ms, which on the chip raises nothing but KeyboardInterrupt.
woken: Callable[[], bool] | None = None  # During a light sleep, this tells whether the chip should wake.
ctrl_cs_in_the_input = 0  # These were typed during a soft reset, when the chip reads Ctrl-C as a plain character.

edges = array("i", [0] * (3 * protocol.BATCH))
edges_used = edges_held = 0
pads: list[Any] = [None] * 49  # The gpio module fills in a Pad for each GPIO number.

# The transport replaces these two callbacks.
pause: Callable[[], object] = object  # This is called when a sleep reaches `limit`.
refill: Callable[[], object] = object  # This is called when a full batch of edges is used up.

_limit_second = _limit_us = _wake_second = _wake_us = 0
_ctrl_c = _ctrl_c_held = False


def set_speed(new_mhz: int) -> None:
    global mhz, instructions_per_us
    mhz, instructions_per_us = new_mhz, round(2 * new_mhz / costs.CYCLES_PER_TWO_INSTRUCTIONS)


def microseconds(instructions: int) -> int:
    return (instructions + instructions_per_us // 2) // instructions_per_us


def set_limit(at_second: int, at_us: int) -> None:
    global limit, _limit_second, _limit_us
    _limit_second, _limit_us = at_second, at_us
    limit = _relative(at_second, at_us)


def set_edges(count: int) -> None:
    """Start on a new batch: `edges` now begins with this many edges, in order of time."""
    global edges_used, edges_held
    edges_used, edges_held = 0, count
    _find_due()


def freeze() -> None:
    """Drop the batch, so that no more edges arrive."""
    set_edges(0)


def note(kind: int, duration: int, value: int, kept: int = 0) -> None:
    log.stamp(second, us)
    log.emit(kind, duration, value, kept)


def spend(instructions: int) -> None:
    """Charge for a short call. It takes at least a microsecond, so that a loop which polls the clock can end."""
    global us
    cost = instructions // instructions_per_us or 1
    if timed:
        untraced_stall(protocol.SMALL_CALLS, cost)
    elif us + cost < due:
        us += cost
    else:
        wait(cost)


def wait(duration: int) -> None:
    """Busy-wait for this long. Handlers run meanwhile, and their time is added to the wait."""
    global us, heard_us
    if pending:
        _serve()
    while us + duration >= due:
        if due > us:
            duration -= due - us
            us = due
        take_edges(False)
        _serve()
    heard_us = us = us + duration


def stall(kind: int, duration: int, value: int) -> None:
    """Charge for work in C, during which handlers are queued but cannot run."""
    if log.tracing:
        note(kind, duration, value)
    untraced_stall(kind, duration)


def untraced_stall(kind: int, duration: int) -> None:
    global us
    if duration > counts[LONGEST_STALL_US] and kind != protocol.SMALL_CALLS:
        counts[LONGEST_STALL_US] = duration
        counts[LONGEST_STALL_KIND] = kind
    us += duration
    if timed:
        log.spent[kind] += duration
    if us >= due:
        take_edges(kind == protocol.FILE)
        if not timed:
            _serve()


def at_jump() -> None:
    """Do what the interpreter does at a jump in the bytecode: raise a pending Ctrl-C, or run one queued handler."""
    global pending
    _end_deafness()
    _raise_ctrl_c()
    if not in_handler:
        if interrupts.waiting:
            _run_oldest_handler()
        _raise_fault()
        pending = interrupts.waiting > 0


def sleep(ms: int) -> None:
    global us, heard_us, _wake_second, _wake_us
    if timed:
        _end_deafness()
        _serve()
    if ms <= _SPIN_MS and not woken:
        end = us + ms * 1000
        if end < due and end < limit and end < _SECOND:
            counts[SPINNING_US] += end - us
            heard_us = us = end
            return
    if in_handler:
        wait(ms * 1000)
        return
    _wake_second, _wake_us = second + ms // 1000, us + ms % 1000 * 1000
    finish_sleep()


def finish_sleep() -> None:
    """Sleep until the time of waking. If a transport's `pause` raises, the transport calls this again to resume."""
    global woken, heard_us
    while True:
        while us >= _SECOND:
            _carry_second()
        if us >= due:
            take_edges(False)
            _serve()
        elif us >= limit:
            pause()
        elif us >= _relative(_wake_second, _wake_us) or (woken and woken()):
            woken, heard_us = None, us
            return
        else:
            _idle(_relative(_wake_second, _wake_us))


def hold_ctrl_c(charge: Callable[[int], None], cost: int) -> None:
    """Call `charge(cost)` for work that must not raise. A Ctrl-C or a fault that arrives meanwhile is raised later."""
    global _ctrl_c_held, due
    held = _ctrl_c_held
    _ctrl_c_held = True
    charge(cost)
    _ctrl_c_held = held
    if _ctrl_c or faults.exception_index >= 0:
        due = us


def pass_soft_reset() -> None:
    """Let a soft reset's time pass. Edges still change the pins' levels, but no handler runs for them."""
    global us, pending, _ctrl_c, ctrl_cs_in_the_input
    if log.tracing:
        note(protocol.SOFT_RESET, costs.SOFT_RESET_US, 0)
    us += costs.SOFT_RESET_US
    if timed:
        log.spent[protocol.SOFT_RESET] += costs.SOFT_RESET_US
    if us >= due:
        take_edges(False)
    ctrl_cs_in_the_input += _ctrl_c
    interrupts.clear()
    pending = _ctrl_c = False
    counts[protocol.SOFT_RESETS] += 1


def interrupt(pad: Any) -> None:
    if not interrupts.put(pad):
        counts[protocol.DROPPED_EDGES] += 1
        if log.tracing:
            note(protocol.DROP, 0, pad.gpio)


def glitch(pad: Any) -> None:
    """Raise a false interrupt on a pin whose level has not changed."""
    global pending
    interrupt(pad)
    pending = True
    if not timed:
        _serve()


def _idle(wake: int) -> None:
    global us
    end = min(wake, due, limit, _SECOND)
    if woken:
        counts[protocol.LIGHT_SLEEP_US] += end - us
    else:
        resting = max(0, min(end, wake - _SPIN_MS * 1000) - us)
        counts[RESTING_US] += resting
        counts[SPINNING_US] += end - us - resting
    us = end


def _relative(at_second: int, at_us: int) -> int:
    seconds = at_second - second
    return _FAR if seconds >= _FAR // _SECOND else max(seconds, -1000) * _SECOND + at_us


def _carry_second() -> None:
    global second, us
    second += 1
    us -= _SECOND
    set_limit(_limit_second, _limit_us)
    _find_due()
    if not second & 7:
        note(protocol.ALIVE, 0, 0)
        log.flush()


def _find_due() -> None:
    global due
    due = _relative(edges[edges_used * 3], edges[edges_used * 3 + 1]) if edges_used < edges_held else _FAR


def take_edges(held_back: bool) -> None:
    """Apply the edges and faults that are due.

    `held_back` means that they came during flash access. Each pin then gets one interrupt at most, lowest GPIO first.
    """
    global edges_used, pending, _ctrl_c
    pending = True
    if us >= _FAR or due >= _FAR:
        raise Refusal("the firmware has not called sleep_ms for 500 s")
    _find_due()
    while us >= due:
        code = edges[edges_used * 3 + 2]
        edges_used += 1
        if edges_used == protocol.BATCH:
            refill()
        _find_due()
        if code == protocol.CTRL_C:
            _ctrl_c = _ctrl_c or not woken  # A Ctrl-C is lost in light sleep, when the UART is off.
            continue
        if code & protocol.GPIO_MASK > protocol.CTRL_C:
            faults.change(code & protocol.GPIO_MASK, bool(code & protocol.HIGH))
            if code == protocol.PANEL_UNPLUGGED | protocol.HIGH:
                note(protocol.UNPLUGGED, 0, 0)
            continue
        pad = pads[code & protocol.GPIO_MASK]
        if pad.switch(not code & protocol.HIGH) and not code & protocol.IRQ_LOST and not woken:
            if held_back:
                pad.latched = True
            else:
                interrupt(pad)
    if held_back:
        _release_latched()


def _release_latched() -> None:
    for pad in pads:
        if pad and pad.latched:
            pad.latched = False
            interrupt(pad)


def _end_deafness() -> None:
    global heard_us
    duration = us - heard_us
    if duration >= LONG_DEAFNESS_US:
        if duration > counts[LONGEST_STALL_US]:
            counts[LONGEST_STALL_US] = duration
            counts[LONGEST_STALL_KIND] = protocol.DEAF
        if log.tracing:
            log.stamp(second, heard_us)
            log.emit(protocol.DEAF, duration, 0, 0)
    heard_us = us


def _serve() -> None:
    global pending, heard_us
    heard_us = us
    _raise_ctrl_c()
    if not in_handler:
        while interrupts.waiting:
            _run_oldest_handler()
        pending = False
        _raise_fault()


def _raise_ctrl_c() -> None:
    global _ctrl_c, due
    if _ctrl_c and not _ctrl_c_held:
        _ctrl_c = False
        due = us  # This makes the next hardware call run the handlers that are still queued.
        raise KeyboardInterrupt


def _raise_fault() -> None:
    if faults.exception_index >= 0 and not (between_steps or woken or _ctrl_c_held):
        kind, faults.exception_index = protocol.EXCEPTIONS[faults.exception_index], -1
        raise kind("caused by the virtual board")


def _run_oldest_handler() -> None:
    global in_handler
    slot = interrupts.take()
    handler = interrupts.handlers[slot]
    pad = interrupts.pads[slot]
    began = us
    counts[protocol.HANDLER_RUNS] += 1
    in_handler = True
    try:
        hold_ctrl_c(spend, costs.DISPATCH if timed else costs.HANDLER)
        handler(pad.pin)
    except KeyboardInterrupt as error:
        sys.print_exception(error)
    except Exception as error:
        sys.print_exception(error)
        counts[protocol.HANDLER_ERRORS] += 1
    in_handler = False
    if log.tracing:
        log.stamp(second, began)
        log.emit(protocol.HANDLER, us - began, pad.gpio, 0)
