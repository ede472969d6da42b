"""One run of MicroPython's unix port, between two resets, with a console that behaves like an ESP32's.

The REPL, raw mode and raw paste are the interpreter's own. This module adds what the chip's UART driver does: Ctrl-C
interrupts running code and is plain input otherwise, other input waits in a small buffer, and output ends in CRLF.
"""

import json
import os
import re
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

from zvonek_tools.virtual import costs, interpreter

RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n"

_BOOT = Path(__file__).parent / "micropython" / "standin_boot.py"
_HEAP = costs.HEAP_BYTES
_INPUT_BUFFER = 260


class Repl:
    def __init__(self, flash_file, settings, *, raw):
        self.events, their_end = os.pipe()
        arguments = [flash_file, str(their_end), json.dumps(settings | {"raw": raw})]
        self._process = subprocess.Popen(
            [interpreter.find(), "-X", f"heapsize={_HEAP}", "-i", _BOOT, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
            pass_fds=[their_end],
            env=os.environ | {"HOME": str(flash_file.parent)},  # The REPL writes its history file into HOME.
        )
        os.close(their_end)
        self.output = self._process.stdout.fileno()
        self.raw = raw
        self.started = False
        self._booted = False
        self._running = True
        self._hiding_banner = False
        self._waiting = bytearray()
        self._tail = b""

    @property
    def is_at_raw_prompt(self):
        # A command has ended with its second Ctrl-D, and the host may act on that before the prompt itself arrives.
        return self.raw and (not self._running or self._tail.endswith(b"\x04\x04"))

    def stop(self):
        self._process.kill()
        self._process.communicate()
        os.close(self.events)

    def receive(self, data):
        for piece in re.findall(rb"[\x03\x04]|[^\x03\x04]+", data):
            if not self._running:
                self._type(piece)
                self._running = self.raw and piece == b"\x04"
            elif piece != b"\x03":
                self._waiting += piece[: _INPUT_BUFFER - len(self._waiting)]
            elif self.started:
                self._process.send_signal(signal.SIGINT)

    def next_event(self):
        """Return b"S" for start-up, b"M" as main.py starts, b"P" at the prompt, or b"R" for `machine.reset()`."""
        event = os.read(self.events, 1)
        self.started = True
        if event == b"P" and not self._booted:
            self._booted = True
            self._hiding_banner = self.raw
            self._type(b"\0\x01" if self.raw else b"\0")
            self._at_prompt()
        return event

    def transmit(self):
        """Return what the device sends, or None once the interpreter has exited, which is how it does a soft reset."""
        data = os.read(self.output, 4096)
        if not data:
            return None
        data = re.sub(rb"\r?\n", b"\r\n", data)
        if self._tail.endswith(b"\r") and data.startswith(b"\r\n"):
            data = data[1:]
        recent = self._tail + data
        self._tail = recent[-len(RAW_BANNER) - 1 :]
        if self._hiding_banner and self._booted:
            self._hiding_banner = RAW_BANNER not in recent
            return b"" if self._hiding_banner else recent[recent.index(RAW_BANNER) :]
        if RAW_BANNER in recent or b">>> " in recent:
            self.raw = recent.rfind(RAW_BANNER) > recent.rfind(b">>> ")
        if self._booted and self._running and recent.endswith(b"\x04>"):
            self._at_prompt()
        return data

    def _at_prompt(self):
        self._running = False
        waiting, self._waiting = bytes(self._waiting), bytearray()
        self.receive(waiting)

    def _type(self, data):
        with suppress(BrokenPipeError):  # The interpreter may just have exited for a soft reset.
            self._process.stdin.write(data)
