"""A handheld on the virtual board, for tests, films and the benchmark."""

import bisect
import contextlib
import dataclasses
import json
import re
import shutil
import struct
import tempfile
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from operator import itemgetter
from pathlib import Path
from random import Random
from typing import Any, Self

from PIL import Image

from zvonek_tools.boards import Board
from zvonek_tools.errors import ZvonekError
from zvonek_tools.virtual import costs, hardware, protocol
from zvonek_tools.virtual.bounce import Button, Edge, press_edges
from zvonek_tools.virtual.link import Link, LinkDown, Message
from zvonek_tools.virtual.panels.fitted import PANEL_MESSAGES, panel_for
from zvonek_tools.virtual.panels.panel import PanelFault
from zvonek_tools.virtual.readings import Counters, Event, Tone, photograph
from zvonek_tools.virtual.timing import metering

_STORE = "zvonek-data"
_LONGEST_EXPRESSION = 16_000
_REPORT = re.compile("^Zvonek (has failed|cannot run):", re.MULTILINE)
_FAILURES = {protocol.CRASHED: "The firmware raised an exception.", protocol.REFUSED: "The board refused the firmware."}


class FirmwareError(ZvonekError):
    """The firmware crashed, hung, or did something that the board refuses. The message ends with its console output."""


class Timeout(FirmwareError):
    """What `run_until` waited for did not happen."""


class Handheld:
    """A virtual handheld. Creating one powers it on, but nothing runs before `run`. Closing it cuts the power.

    Times count from power-on, which on the virtual board is the first start of main.py, and they keep counting through
    soft resets. `start_ms` sets only the first value of the firmware's `ticks_ms()`.
    """

    def __init__(
        self,
        files: Path,
        board: Board,
        *,
        seed: int = 0,
        heap: int = costs.HEAP_BYTES,
        start_ms: int = 0,
        storage: Path | None = None,
        pictures: bool = True,
        trace: bool = False,
        held: Iterable[Button] = (),
        entry: str | Path = "main.py",
        glass: Mapping[str, Any] | None = None,
        panel_fitted: bool = True,
        may_fail: bool = False,
        battery_mv: int = 3900,
        timed: bool = False,
        areas: bool = True,
    ) -> None:
        self.board = board
        self.patience_s = 60.0  # The firmware counts as hung after this much real time without a message from it.
        self.now_us = 0
        self.may_fail = may_fail  # If True, an error that the firmware catches and prints raises no FirmwareError.
        self.asleep = False  # True while the chip is in light sleep.
        self.ending: str | None = None
        # This is when the screen first showed something. It is set only with `trace=True` and `pictures=True`.
        self.first_picture_us: int | None = None
        self.tones: list[Tone] = []
        self.lights: list[tuple[int, bytes]] = []  # Each write to the WS2812s adds its time in us and its bytes.
        self.trace: list[Event] = []
        self._pictures, self._tracing = pictures, trace
        self._pins = hardware.button_pins(board)
        self._chance = Random(seed)
        self._counters = Counters()
        # The scheduled edges are (time, code) pairs in order of time. The list starts with the batch that the board
        # holds, of which it has already used `_edges_used`.
        self._edges: list[tuple[int, int]] = []
        self._edges_used = 0
        self._edges_changed = self._heap_locked = False
        self._watched = self._followed = ""
        self._timed = timed
        # These microseconds are added to the running interpreter's profile, to allow for soft resets and for
        # `profile(reset=True)`.
        self._spent_offset = [0] * protocol.ACCOUNTS
        self._last_words: str | None = None  # This keeps the console's text once the power is off.
        parts = hardware.describe(
            board,
            seed=seed,
            start_ms=start_ms,
            held=held,
            glass=glass,
            panel_fitted=panel_fitted,
            battery_mv=battery_mv,
        )
        self._parts = parts
        self._panel = panel_for(parts)
        script = (files / entry).resolve()
        if not script.is_file():
            raise ZvonekError(f"There is no {script} to run.")
        with contextlib.ExitStack() as stack:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="zvonek-")))
            self._console = scratch / "console"
            self.storage = (storage or scratch / "flash").resolve()  # This folder holds zvonek-data/.
            self.storage.mkdir(parents=True, exist_ok=True)
            if (files / _STORE).is_dir() and not (self.storage / _STORE).exists():
                shutil.copytree(files / _STORE, self.storage / _STORE)
            # The interpreter builds each file's whole path in the firmware's heap. These links give the paths a fixed
            # length, so that a run does not depend on where its folders are.
            (scratch / "files").symlink_to(files.resolve())
            (scratch / "storage").symlink_to(self.storage)
            job: dict[str, Any] = {"files": "files", "storage": "storage", "hardware": parts}
            job |= {"entry": str(script), "entry_name": script.name, "pictures": pictures, "trace": trace}
            job |= {"timed": timed, "areas": _split(heap) if areas else [heap]}
            if timed:
                (scratch / "metered_script.mpy").write_bytes(metering.metered_script(script.name, script.read_bytes()))
            self._link = Link(job, self._console)
            stack.callback(self._link.close)
            self._power = stack
            self._await(protocol.PAUSED)
            self._power = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._last_words = self.console
        self._power.close()

    # These methods let virtual time pass.

    @property
    def now_ms(self) -> int:
        return self.now_us // 1000

    def run(self, ms: float) -> None:
        """Run for this long. If a step of the main loop is under way by then, run on to its end."""
        self._run(ms, 0)

    def run_until(self, expression: str, timeout_ms: float = 10_000) -> None:
        """Run until the expression is true after a step. An expression that raises an exception counts as false."""
        if expression != self._watched:
            self._watch(expression)
        state = self._run(timeout_ms, protocol.WATCHING)
        if state != protocol.CONDITION_MET and not self.peek(f"bool({expression}\n)"):
            reason = f"the firmware ended ({self.ending})" if self.exited else f"{timeout_ms:g} ms passed"
            raise Timeout(self._with_console(f"`{expression}` was still false when {reason}."))

    @contextlib.contextmanager
    def heap_locked(self) -> Iterator[None]:
        """Lock the heap inside this block, so that any allocation by the firmware raises MemoryError there."""
        self._heap_locked = True
        try:
            yield
        finally:
            self._heap_locked = False

    def ctrl_c(self, after_ms: float = 0, wait_ms: float = 1000) -> None:
        """Types Ctrl-C, and runs until the firmware ends or `wait_ms` more have passed."""
        self._schedule(self._after(after_ms), protocol.CTRL_C)
        self.run(after_ms + wait_ms)

    # These methods only schedule edges on the buttons' pins. The edges happen during a later run.

    def press(self, button: Button, hold_ms: float = 80, after_ms: float = 0, bounce: bool | Random = True) -> None:
        chance = bounce if isinstance(bounce, Random) else self._chance if bounce else None
        self.edges(press_edges(button, self._after(after_ms), round(hold_ms * 1000), chance))

    def down(self, button: Button, after_ms: float = 0) -> None:
        self.edges([Edge(self._after(after_ms), button, 0)])

    def up(self, button: Button, after_ms: float = 0) -> None:
        self.edges([Edge(self._after(after_ms), button, 1)])

    def edges(self, edges: Iterable[tuple[int, Button, int] | tuple[int, Button, int, bool]]) -> None:
        for time_us, button, level, *lost in edges:
            if button not in self._pins:
                raise ValueError(f"{self.board.name} has no button {button!r}; it has {list(self._pins)}.")
            self._schedule(time_us, self._pins[button] | protocol.HIGH * bool(level) | protocol.IRQ_LOST * any(lost))

    # These methods schedule faults in the same way. For a stuck button, call `down` and never `up`.

    def spike(self, button: Button, width_us: int, after_ms: float = 0) -> None:
        """Schedule a short low pulse, like the noise that a long lead picks up. The button must be up at the time."""
        self.edges(press_edges(button, self._after(after_ms), width_us))

    def fail_i2c_write(self, after_ms: float = 0) -> None:
        """Make the next I2C write miss the panel and raise OSError(ENODEV)."""
        self._schedule(self._after(after_ms), protocol.I2C_FAILS_ONCE | protocol.HIGH)

    def unplug_panel(self, for_ms: float, after_ms: float = 0) -> None:
        """Make every I2C write fail for that long. The panel then comes back in its power-on state."""
        if "i2c" not in self._parts["display"]:
            raise ValueError(f"The panel of {self.board.name} is on SPI, where no firmware could notice.")
        self._schedule(self._after(after_ms), protocol.PANEL_UNPLUGGED | protocol.HIGH)
        self._schedule(self._after(after_ms + for_ms), protocol.PANEL_UNPLUGGED)

    def raise_exception(self, kind: type[Exception] = RuntimeError, after_ms: float = 0) -> None:
        """Raise an exception in the firmware, at the next hardware call that is neither a sleep nor in an IRQ handler.

        `kind` must be one of `protocol.EXCEPTIONS`.
        """
        self._schedule(self._after(after_ms), protocol.EXCEPTION + protocol.EXCEPTIONS.index(kind))

    def fill_flash(self, full: bool = True, after_ms: float = 0) -> None:
        """Fill the flash, so that writing and making a folder raise OSError(ENOSPC). Removing and renaming work."""
        self._schedule(self._after(after_ms), protocol.FLASH_FULL | protocol.HIGH * full)

    def attach_usb(self, attached: bool = True, after_ms: float = 0) -> None:
        """Plug a computer into the chip's own USB port, if it has one. The board then refuses a light sleep."""
        self._schedule(self._after(after_ms), protocol.USB_ATTACHED | protocol.HIGH * attached)

    # These methods inspect the handheld.

    def picture(self) -> Image.Image:
        if not self._pictures:
            raise ValueError("This handheld was made with pictures=False.")
        return photograph(self._panel)

    @property
    def brightness(self) -> int:
        """The backlight's duty or the OLED's contrast, in percent. It is 0 while the panel shows nothing."""
        return self._panel.brightness()

    @property
    def console(self) -> str:
        if self._last_words is not None:
            return self._last_words
        return self._console.read_text(encoding="utf-8", errors="replace")

    @property
    def exited(self) -> bool:
        return self.ending is not None

    def counters(self, reset: bool = False) -> Counters:
        """The counts since power-on, or since they were last reset."""
        counters = self._counters
        self._counters = Counters() if reset else dataclasses.replace(counters)
        return counters

    def profile(self, reset: bool = False) -> Counter[str]:
        """Return the microseconds spent in each function since power-on or `reset=True`, not counting sleeps.

        Work in C is listed by its kind, in parentheses, such as "(framebuf)".
        """
        if not self._timed:
            raise ValueError("A profile needs a handheld that was made with timed=True.")
        self._send(protocol.PROFILE)
        spent, offset = array("l", self._await(protocol.ANSWER)[-1]), self._spent_offset
        if reset:
            self._spent_offset = [-us for us in spent]
        return +Counter({name: us + more for name, us, more in zip(metering.accounts, spent, offset, strict=False)})

    def follow(self, expression: str) -> None:
        """From now on, trace each change of this integer expression, and the bytes that each step allocates.

        The expression is evaluated after each step, and counts as 0 if it raises an exception.
        """
        self._ask(protocol.FOLLOW, f"lambda: int({expression}\n)")
        self._followed = expression

    def peek(self, expression: str) -> Any:
        """Evaluate an expression in main.py's globals, and return its value by way of JSON.

        It runs in a fork of the interpreter, so it cannot change anything in the firmware's memory.
        """
        return self._ask(protocol.PEEK, f"({expression}\n)")

    # These methods exchange orders and messages with the board's process.

    def _after(self, ms: float) -> int:
        return self.now_us + round(ms * 1000)

    def _schedule(self, time_us: int, code: int) -> None:
        if time_us < self.now_us:
            raise ValueError(f"An edge at {time_us} us is in the past: it is {self.now_us} us now.")
        bisect.insort(self._edges, (time_us, code), lo=self._edges_used, key=itemgetter(0))
        self._edges_changed = True

    def _send_edges(self, used: int) -> None:
        del self._edges[:used]
        self._edges_used, self._edges_changed = 0, False
        batch = [struct.pack(protocol.EDGE, *divmod(at, 1_000_000), code) for at, code in self._edges[: protocol.BATCH]]
        self._send(protocol.EDGES, payload=b"".join(batch))

    def _run(self, ms: float, flags: int) -> int | None:
        if self.exited:
            self.now_us = self._after(ms)
            return None
        until_us, errors_before = self._after(ms), self._counters.handler_errors
        while True:
            if self._edges_changed:
                self._send_edges(self._edges_used)
            self._send(protocol.RUN, until_us, flags | protocol.HEAP_LOCKED * self._heap_locked)
            _, self.now_us, state, self._edges_used, payload = self._await(protocol.PAUSED)
            counts = array("l", payload)
            self._counters.add(counts)
            if state != protocol.SOFT_RESETTING:
                break
            self._start_again()
        self.asleep = bool(counts[protocol.ASLEEP])
        self.ending = protocol.ENDINGS.get(state)
        if state in _FAILURES:
            raise FirmwareError(self._with_console(_FAILURES[state]))
        if self._counters.handler_errors > errors_before:
            raise FirmwareError(self._with_console("An interrupt handler raised an exception."))
        if not self.may_fail and _REPORT.search(self.console):
            raise FirmwareError(self._with_console("The firmware reported an error."))
        return state

    def _start_again(self) -> None:
        """After a soft reset, give the fresh interpreter the hardware's state and the expressions to evaluate."""
        for account, us in enumerate(array("l", self._await(protocol.ANSWER)[-1])):
            self._spent_offset[account] += us
        hardware_state = self._await(protocol.ANSWER)[-1]
        self._await(protocol.PAUSED)
        self._send(protocol.RESTART, payload=hardware_state)
        self._edges_changed = True
        if self._watched:
            self._watch(self._watched)
        if self._followed:
            self.follow(self._followed)

    def _watch(self, expression: str) -> None:
        self._ask(protocol.WATCH, f"lambda: bool({expression}\n)")
        self._watched = expression

    def _ask(self, order: int, source: str) -> Any:
        if len(source.encode()) > _LONGEST_EXPRESSION:
            raise ValueError(f"An expression may have at most {_LONGEST_EXPRESSION} bytes.")
        self._send(order, payload=source.encode())
        *_, good, answer = self._await(protocol.ANSWER)
        if not good:
            raise FirmwareError(self._with_console(f"{' '.join(source.split())} raised {answer.decode()}."))
        return json.loads(answer)

    def _send(self, order: int, time_us: int = 0, flags: int = 0, payload: bytes = b"") -> None:
        if self._last_words is not None:
            raise FirmwareError(self._with_console("The handheld is switched off."))
        try:
            self._link.send(order, time_us, flags, payload)
        except LinkDown as error:
            raise self._broken(str(error)) from None

    def _await(self, wanted: int) -> Message:
        try:
            while (message := self._link.receive(self.patience_s))[0] != wanted:
                self._observe(*message)
        except LinkDown as error:
            raise self._broken(str(error)) from None
        except PanelFault as error:
            raise self._broken(f"The panel refused the firmware: {error}.") from None
        return message

    def _observe(self, kind: int, time_us: int, duration: int, value: int, payload: bytes) -> None:
        window = None
        if kind in PANEL_MESSAGES:
            self._panel.receive(kind, time_us, value, payload)
            window = self._panel.window
            if self.first_picture_us is None and self._tracing and self._pictures and self.picture().getbbox():
                self.first_picture_us = time_us + duration
        elif kind == protocol.TONE:
            self.tones.append(Tone(time_us, value % (1 << protocol.DUTY_SHIFT)))
        elif kind == protocol.SEAT_LIGHTS:
            self.lights.append((time_us, bytes(payload)))
        elif kind == protocol.UNPLUGGED:
            self._panel = panel_for(self._parts)
            self._panel.replugged = True
        elif kind == protocol.MODULE:
            self._send(protocol.COPY, payload=metering.metered(payload))
        elif kind == protocol.HUNGRY:
            self._send_edges(protocol.BATCH)
        if self._tracing and kind < len(protocol.NAMES):
            self.trace.append(Event(time_us, "pixels" if window else protocol.NAMES[kind], duration, value, window))

    def _broken(self, problem: str) -> FirmwareError:
        self.close()
        return FirmwareError(self._with_console(problem))

    def _with_console(self, problem: str) -> str:
        console = self.console[-4000:].rstrip()
        return f"{problem} The console says:\n{console}" if console else problem


def _split(heap: int) -> list[int]:
    """Split a heap size into the chip's six areas, scaled for the 64-bit interpreter.

    If `heap` differs from the default, only the first area changes its size.
    """
    later = [area * costs.WIDE_PERCENT // 100 for area in costs.CHIP_AREAS[1:]]
    if heap < sum(later) + costs.NAME_TABLE_BYTES:
        raise ValueError(f"A heap of {heap} bytes is too small to split into the chip's areas; give areas=False.")
    return [heap - sum(later), *later]
