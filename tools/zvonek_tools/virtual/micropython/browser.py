"""The transport on WebAssembly, where Python must return to JavaScript instead of blocking.

Once virtual time reaches the limit, the sleep between two steps raises an exception that unwinds the firmware's main
loop. The next `advance` finishes that sleep and calls `app.run()` again. A light sleep unwinds the loop too, so the
step that began it runs again once that sleep is over. A soft reset drops all the firmware's modules, and
runs main.py again.

Times are milliseconds since power-on. They are floats, which are exact to the microsecond and need no long integer.
"""

import json
import struct
from typing import Any, Callable

import micropython

from zvonek_tools.virtual import protocol
from zvonek_tools.virtual.micropython import board, clock, flash, language, log
from zvonek_tools.virtual.panels.fitted import PANEL_MESSAGES, panel_for
from zvonek_tools.virtual.panels.panel import Panel

_panel: Panel
_frame_file: Any
_main: Callable[[], object]
_go_on: Callable[[], object]
_step: Callable[[], int] | None = None
_between_steps = _changed = _ctrl_c = False
_wanted_language = ""
_state = protocol.AT_LIMIT
_until = (0, 0)
_tones: list[tuple[float, int, float]] = []  # Each has a time, a frequency, and a duty from 0 to 1.
_backlog: list[tuple[int, int, int]] = []  # These edges wait for room in the clock's batch.


# This is a plain BaseException, because a subclass's traceback cannot be cleared and would grow with every raise.
_UNWIND = BaseException()
_FILES = flash._Folder()
_CHIP_ERRNO = {20: 17, 28: 22, 31: 21, 44: 2, 54: 20, 55: 39}  # EEXIST, EINVAL, EISDIR, ENOENT, ENOTDIR, ENOTEMPTY


class _Folder:
    """Wraps a folder to fix two faults: Emscripten's errno values differ, and a VfsPosix with a root cannot rename."""

    def __init__(self, root: str) -> None:
        self._root = root

    def rename(self, old: str, new: str) -> None:
        self.__getattr__("rename")(old, self._root + new)

    def __getattr__(self, name: str) -> Any:
        def call(path: str, *more: str) -> object:
            try:
                return getattr(_FILES, name)(self._root + path, *more)
            except OSError as error:
                raise OSError(_CHIP_ERRNO.get(error.args[0], error.args[0]))

        return call


def start(hardware: str, files: str, storage: str, frame_file: str) -> None:
    """Power the board on. `hardware` is the JSON of `hardware.describe()`. Nothing runs before `advance`."""
    global _panel, _main, _go_on, _frame_file
    parts = json.loads(hardware)
    with open(files + "/main.py", encoding="utf-8") as file:
        source = file.read()
    _frame_file = open(frame_file, "wb")  # noqa: SIM115
    _panel = panel_for(parts)
    _main = _go_on = lambda: exec(compile(source, "main.py", "exec"), board.scope)
    log.sink, clock.pause, clock.refill = _decode, _pause, _refill
    flash._Folder = _Folder
    board.power_on(parts, files, storage)


def edge(at_ms: float, gpio: int, level: int) -> None:
    """Schedule an edge. Edges reach the pins in the order of these calls, and one that is overdue comes at once."""
    _backlog.append(_split(at_ms) + (gpio | (protocol.HIGH if level else 0),))


def interrupt() -> None:
    """Type Ctrl-C. It is raised in the next step, because the sleep before that ends outside the firmware's `try`."""
    global _ctrl_c
    _ctrl_c = True


def choose_language(code: str) -> None:
    """Change the firmware's language before its next step."""
    global _wanted_language
    _wanted_language = code


def power_off() -> None:
    global _panel
    _frame_file.close()
    del _panel  # Its pixels can pass for pointers, and would keep earlier boards alive for as long as this one is.
    board.power_off()


def advance(until_ms: float, heap_locked: bool = False, stops_at_a_reset: bool = False) -> str:
    """Run until that time or a little past it, and return the board's state and new output as JSON."""
    global _state, _until, _changed
    if _state == protocol.AT_LIMIT:
        _until = _split(until_ms)
        clock.set_limit(*_until)
        _refill()
        if heap_locked:
            micropython.heap_lock()
        try:
            while (state := board.run(_go_on)) == protocol.SOFT_RESETTING:
                _start_again()
                if stops_at_a_reset:
                    break
            else:
                _state = state
        except BaseException as error:
            if error is not _UNWIND:
                raise
        board.unlock_heap()
        log.flush()
    news = {
        "now_ms": now_ms(),
        "ending": protocol.ENDINGS.get(_state),
        "handler_errors": log.counts[protocol.HANDLER_ERRORS],
        "stored": log.counts[protocol.FILE_WRITES] > 0,
        "asleep": clock.woken is not None,
        "tones": _tones,
        "changed": _changed,
        "brightness": _panel.brightness(),
        "inverted": _panel.inverted,
        "swapped": _panel.swapped,
    }
    text = json.dumps(news)
    _tones.clear()
    _changed = False
    log.clear_counts()
    return text


def now_ms() -> float:
    return clock.second * 1000.0 + clock.us / 1000


def write_frame() -> None:
    """Write the screen to the frame file as big-endian RGB565. A file is the quick way to pass bytes to JavaScript."""
    _frame_file.seek(0)
    _frame_file.write(_panel.frame())


def _split(ms: float) -> tuple[int, int]:
    return int(ms // 1000), round(ms % 1000 * 1000)


def _refill() -> None:
    edges, count = clock.edges, 0
    for i in range(clock.edges_used * 3, clock.edges_held * 3):
        edges[count] = edges[i]
        count += 1
    taken = min(len(_backlog), protocol.BATCH - count // 3)
    for i in range(taken * 3):
        edges[count + i] = _backlog[i // 3][i % 3]
    if taken:
        del _backlog[:taken]
    clock.set_edges(count // 3 + taken)


def _start_again() -> None:
    global _step, _go_on, _between_steps
    board.forget_the_firmware()
    _step, _go_on, _between_steps = None, _main, False


def _pause() -> None:
    global _step, _go_on
    app = board.scope.get("app")
    if app and not _step:
        _step, app.step, _go_on = app.step, _watched_step, _resume
    if _between_steps or (app and clock.woken):
        _UNWIND.__traceback__ = None
        raise _UNWIND
    # A sleep inside a step or during the boot cannot be resumed after unwinding, so it runs on past the limit.
    clock.set_limit(clock.second, clock.us + 1000)


def _watched_step() -> int:
    global _between_steps, _wanted_language
    assert _step
    _between_steps = False
    if _wanted_language:
        language.choose(board.scope["app"], _wanted_language)
        _wanted_language = ""
    if _ctrl_c:
        raise KeyboardInterrupt
    rest_ms = _step()
    _between_steps = True
    clock.set_limit(_until[0], _until[1])
    return rest_ms


def _resume() -> None:
    clock.finish_sleep()
    board.scope["app"].run()


def _decode(spool: Any, size: int) -> None:
    global _changed
    locks = board.unlock_heap()  # Decoding allocates, and the firmware or a test may have locked the heap.
    while spool.tell() < size:
        kind, second, us, _, value, kept = struct.unpack(protocol.HEADER, spool.read(protocol.HEADER_SIZE))
        payload = spool.read(kept)
        if kind in PANEL_MESSAGES:
            _panel.receive(kind, second * 1_000_000 + us, value, payload)
            _changed = True
        elif kind == protocol.TONE:
            duty, hertz = divmod(value, 1 << protocol.DUTY_SHIFT)
            _tones.append((second * 1000.0 + us / 1000, hertz, duty / 1024))
    for _ in range(locks):
        micropython.heap_lock()
