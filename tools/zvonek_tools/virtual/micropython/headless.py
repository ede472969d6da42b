"""The transport on the unix port: orders come through one pipe, and messages leave through another.

The first process powers the board on, and never runs the firmware. Each start of main.py happens in a fork of it, so a
soft reset really gives a fresh heap. The hardware's state outlasts the reset: the old fork sends it to the host, which
passes it to the new one.
"""

import gc
import json
import sys
from array import array
from typing import Any, Callable

import ffi  # type: ignore[import-not-found]
import micropython
import uctypes

from zvonek_tools.virtual import protocol
from zvonek_tools.virtual.micropython import board, clock, heap, loader, log, meter, survivors, ticks
from zvonek_tools.virtual.micropython.log import counts

_libc = ffi.open(None)
_fork, _wait, _exit = _libc.func("i", "fork", ""), _libc.func("i", "wait", "p"), _libc.func("v", "_exit", "i")
_malloc = _libc.func("p", "malloc", "l")

_EXIT_FOR_A_RESET = 3

_order = array("i", [0] * 5)
_chunk = bytearray(16_384)
_room_to_peek = [None] * 16_384

_orders: Any
_messages: Any
_condition: Callable[[], object] = bool
_followed: Callable[[], object] | None = None
_state = _allocated = _step_second = _step_us = 0
_watching = False


def main(areas: list[list[None]]) -> None:
    global _orders, _messages
    with open("job.json", encoding="utf-8") as file:
        job = json.load(file)
    _orders, _messages = open(job["orders"], "rb"), open(job["messages"], "wb")  # noqa: SIM115
    log.sink, log.tracing, log.pictures = _send, job["trace"], job["pictures"]
    clock.pause, clock.refill = _pause, _refill
    firmware = _power_on_timed(job) if job["timed"] else _power_on(job)
    heap.confine(areas)
    _fork_for_each_start()
    _serve(protocol.AT_LIMIT)
    state = board.run(firmware)
    if state == protocol.SOFT_RESETTING:
        _hand_over()
    while True:
        _serve(state)


def _fork_for_each_start() -> None:
    """Fork a child for each start of main.py, and return in the child.

    The parent never returns. It exits when a child ends in any other way than by a soft reset.
    """
    status = array("i", [0])
    while child := _fork():
        if child < 0 or _wait(status) < 0 or status[0] != _EXIT_FOR_A_RESET << 8:
            _exit(0)


def _hand_over() -> None:
    """Give the host the last counts and the state of the hardware, and end this fork."""
    heap.settle_account()
    _report(protocol.SOFT_RESETTING)
    clock.note(protocol.ANSWER, 0, True, log.stage(log.spent or b"", 0))
    heap.lend_to_peek(_room_to_peek)
    _answer(True, json.dumps(survivors.save()))
    _exit(_EXIT_FOR_A_RESET)


def _take_over() -> None:
    survivors.restore(json.loads(_orders.read(_order[4])))
    heap.start_afresh()


def _power_on(job: dict[str, Any]) -> Callable[[], object]:
    with open(job["entry"], encoding="utf-8") as file:
        source = file.read()
    board.power_on(job["hardware"], job["files"], job["storage"])
    return lambda: exec(compile(source, job["entry_name"], "exec"), board.scope)


def _power_on_timed(job: dict[str, Any]) -> Callable[[], object]:
    sys.path.append("")
    board.scope = __import__("metered_script").__dict__
    board.scope["__name__"] = "__main__"
    del sys.modules["metered_script"]
    clock.timed, log.spent, loader.exchange = True, array("l", [0] * protocol.ACCOUNTS), _exchange
    board.power_on(job["hardware"], job["files"], job["storage"], loader.mount)
    meter.install()
    # Calling the script through `exec` makes `board.scope` its locals too, so that the names which it defines become
    # globals, as in an import.
    return lambda: exec("globals().pop('$script')()", board.scope)


def _exchange(size: int) -> Any:
    clock.note(protocol.MODULE, 0, 0, size)
    log.flush()
    _receive()
    # This memory is never freed, because interned names may point into it.
    image = uctypes.bytearray_at(_malloc(_order[4]), _order[4])
    _orders.readinto(image)
    return image


def _send(spool: Any, size: int) -> None:
    while size:
        part = spool.readinto(_chunk, min(size, len(_chunk)))
        _messages.write(_chunk, part)
        size -= part


def _receive() -> int:
    if _orders.readinto(_order) != 20:
        _exit(0)  # The host has closed the pipe.
    return _order[0]


def _read_edges() -> None:
    _orders.readinto(clock.edges, _order[4])
    clock.set_edges(_order[4] // 12)


def _refill() -> None:
    clock.note(protocol.HUNGRY, 0, 0)
    log.flush()
    _receive()
    _read_edges()


def _pause() -> None:
    _serve(protocol.AT_LIMIT)


def _after_step() -> None:
    if _followed:
        _follow(_evaluated(_followed))
    met = _watching and not clock.in_handler and _evaluated(_condition)
    heap.excuse()
    if met:
        clock.pause = _pause_on_condition
        clock.set_limit(clock.second, clock.us)


def _follow(state: int) -> None:
    global _state, _allocated, _step_second, _step_us
    if state != _state:
        _state = state
        _note_step(protocol.STATE, state)
        _note_step(protocol.ROOM, heap.held_room())
    if counts[protocol.ALLOCATED_BYTES] != _allocated:
        _note_step(protocol.ALLOCATION, counts[protocol.ALLOCATED_BYTES] - _allocated)
        _allocated = counts[protocol.ALLOCATED_BYTES]
    _step_second = clock.second
    _step_us = clock.us


def _note_step(kind: int, value: int) -> None:
    log.stamp(_step_second, _step_us)
    log.emit(kind, (clock.second - _step_second) * 1_000_000 + clock.us - _step_us, value, 0)


def _pause_on_condition() -> None:
    clock.pause = _pause
    _serve(protocol.CONDITION_MET)


def _serve(state: int) -> None:
    """Tell the host that the board has paused, then obey its orders until one says to run on."""
    board.unlock_heap()
    heap.settle_account()
    _report(state)
    while True:
        order = _receive()
        if order == protocol.EDGES:
            _read_edges()
        elif order == protocol.WATCH or order == protocol.FOLLOW:
            _compile_expression(order)
        elif order == protocol.PEEK:
            _peek()
        elif order == protocol.RESTART:
            _take_over()
        elif order == protocol.PROFILE:
            clock.note(protocol.ANSWER, 0, True, log.stage(log.spent, 0))
            log.flush()
        elif _order[3] & protocol.WATCHING and _evaluated(_condition):
            _report(protocol.CONDITION_MET)
        else:
            _resume()
            return


def _report(state: int) -> None:
    global _allocated
    _allocated = 0
    counts[protocol.ASLEEP] = clock.woken is not None
    clock.note(protocol.PAUSED, state, clock.edges_used, log.stage(counts, 0))
    log.flush()
    log.clear_counts()


def _resume() -> None:
    global _watching
    clock.set_limit(_order[1], _order[2])
    _watching = bool(_order[3] & protocol.WATCHING)
    ticks.after_step = _after_step if _watching or _followed else None
    heap.excuse()
    if _order[3] & protocol.HEAP_LOCKED:
        micropython.heap_lock()


def _evaluated(expression: Callable[[], Any]) -> Any:
    if not clock.timed:
        return _without_garbage(expression)
    meter.switch(False)
    value = _without_garbage(expression)
    meter.switch(True)
    return value


def _without_garbage(expression: Callable[[], Any]) -> Any:
    """Evaluate the host's expression with the heap locked, so that not even an exception leaves garbage in it.

    An expression that has to allocate is evaluated again with the heap unlocked.
    """
    micropython.heap_lock()
    try:
        return expression()
    except MemoryError:
        pass
    except Exception:
        return False  # The objects that the expression names may not exist yet.
    finally:
        micropython.heap_unlock()
    try:
        return expression()
    except Exception:
        return False


def _compile_expression(order: int) -> None:
    global _condition, _followed, _step_second, _step_us
    _orders.readinto(_chunk, _order[4])
    try:
        expression = _compiled(memoryview(_chunk)[: _order[4]])
        if order == protocol.WATCH:
            _condition = expression
        else:
            _followed, _step_second, _step_us = expression, clock.second, clock.us
        # Clear the compiler's garbage now. It would otherwise cause a collection that the trace blames on the firmware.
        if _followed:
            gc.collect()
        heap.excuse()
        _answer(True, "null")
    except Exception as error:
        _answer(False, repr(error))


def _compiled(source: Any) -> Any:
    try:
        return eval(source, board.scope)
    except MemoryError:  # A full firmware heap must not stop the board from compiling the host's expression.
        return heap.with_spare_room(lambda: eval(source, board.scope))


def _peek() -> None:
    """Evaluates in a forked copy of the interpreter, so the original stays exactly as it was."""
    child = _fork()
    if child < 0:
        raise OSError("cannot fork")
    if child:
        _wait(None)
        return
    try:
        heap.lend_to_peek(_room_to_peek)
        clock.freeze()
        _answer(True, json.dumps(board.plain(eval(_orders.read(_order[4]), board.scope))))
    except BaseException as error:
        _answer(False, repr(error))
    finally:
        _exit(0)


def _answer(good: bool, text: str) -> None:
    clock.note(protocol.ANSWER, 0, good, log.stage(text, 0))
    log.flush()
