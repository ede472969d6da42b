"""The interpreter's process, and the pipes to it."""

import json
import os
import selectors
import signal
import struct
import subprocess
from pathlib import Path
from typing import Any

from zvonek_tools import paths
from zvonek_tools.virtual import costs, interpreter, protocol

# The interpreter gets this much heap for the board's own code, beside the firmware's areas. It is more than enough, and
# `heap.confine` fills what is left so that the firmware cannot use it.
_BOARD_BYTES = 760_000
_ENDING_S = 1
_IMPORT_ROOT = Path(__file__).resolve().parents[2]
# The start-up script reserves the firmware's heap areas as lists, before it imports anything. That puts them at the low
# end of the heap, where each allocation starts its search.
_START = """import sys
areas = [[None] * int(words) for words in sys.argv[3:]]
sys.path.extend(sys.argv[1:3])
from zvonek_tools.virtual.micropython.headless import main
main(areas)"""
_HEADER = struct.Struct(protocol.HEADER)

Message = tuple[int, int, int, int, bytes]  # kind, time in microseconds, duration, value, payload


class LinkDown(Exception):
    """The interpreter died or hangs."""


class Link:
    def __init__(self, job: dict[str, Any], console: Path) -> None:
        program = interpreter.find()
        self._received = b""
        self._taken = 0
        their_orders, self._orders = os.pipe()
        self._messages, their_messages = os.pipe()
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._messages, selectors.EVENT_READ)
        text = json.dumps({**job, "orders": their_orders, "messages": their_messages}, ensure_ascii=False)
        console.with_name("job.json").write_text(text, encoding="utf-8")
        heap_size = sum(job["areas"]) * 33 // 32 + _BOARD_BYTES
        rooms = [job["areas"][0] - costs.NAME_TABLE_BYTES, *job["areas"][1:]]
        # Each list covers whole 32-byte heap blocks, plus the four words that it keeps when it is cleared.
        words = [str(room // 32 * 4 + 4) for room in rooms]
        with console.open("wb") as output:
            self._process = subprocess.Popen(
                [program, "-X", f"heapsize={heap_size}", "-c", _START, _IMPORT_ROOT, paths.LIB, *words],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                cwd=console.parent,
                env={**os.environ, "MICROPYPATH": ".frozen"},
                pass_fds=(their_orders, their_messages),
                process_group=0,  # A group of its own lets `close` kill the interpreter's forks too.
            )
        os.close(their_orders)
        os.close(their_messages)

    def send(self, order: int, time_us: int = 0, flags: int = 0, payload: bytes = b"") -> None:
        message = struct.pack(protocol.ORDER, order, *divmod(time_us, 1_000_000), flags, len(payload)) + payload
        try:
            os.write(self._orders, message)
        except BrokenPipeError:
            raise LinkDown("The interpreter has died.") from None

    def receive(self, patience_s: float) -> Message:
        kind, second, us, duration, value, size = _HEADER.unpack(self._take(_HEADER.size, patience_s))
        return kind, second * 1_000_000 + us, duration, value, self._take(size, patience_s) if size else b""

    def close(self) -> None:
        self._selector.close()
        os.close(self._orders)
        os.close(self._messages)
        try:
            self._process.wait(_ENDING_S)  # Its fork sees the closed pipes and ends, so no orphan is left behind.
        except subprocess.TimeoutExpired:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def _take(self, size: int, patience_s: float) -> bytes:
        while len(self._received) - self._taken < size:
            if not self._selector.select(patience_s):
                raise LinkDown(f"The firmware hangs: no sign of life for {patience_s:g} s.")
            if not (more := os.read(self._messages, 65_536)):
                raise LinkDown("The interpreter has died.")
            self._received, self._taken = self._received[self._taken :] + more, 0
        self._taken += size
        return self._received[self._taken - size : self._taken]
