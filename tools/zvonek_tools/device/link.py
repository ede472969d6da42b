"""MicroPython's raw REPL through mpremote, with a timeout on every wait for the device."""

import re
import secrets
import struct
import time
from contextlib import suppress
from typing import Any, Self

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from zvonek_tools.device import ports
from zvonek_tools.device.console import say
from zvonek_tools.device.patience import Patience
from zvonek_tools.errors import ZvonekError

# Time limits, in seconds.
SAVE_TIME = 2.0  # Ctrl-C makes the firmware save its game, and a second Ctrl-C would cut that short.
KNOCK_TIME = 1.0  # This is the wait after a second Ctrl-C, which is needed when an IRQ handler swallows the first.
DRUM_TIME = 0.05  # A booting chip gets Ctrl-C this often, to stop its program before the program can disable Ctrl-C.
BOOT_TIME = 3.0
ANSWER_TIME = 10.0
_POLL_TIME = 0.02

# Our scripts start each line with this. Only such a line counts as progress, since anything on the device may print.
ANSWER = "=> "
_BANNER = b"raw REPL; CTRL-B to exit\r\n"
# The pause lets the host close the port before the chip resets.
_RESET = b"import machine, time\ntime.sleep_ms(100)\nmachine.reset()\x04"
_LINE_FAULTS = (OSError, TransportError, struct.error)  # mpremote raises struct.error when a read comes back short.


class NoAnswer(ZvonekError):
    """The port opens, but no MicroPython answers on it."""


class ScriptFailed(ZvonekError):
    """Code raised an exception on the device."""

    def __init__(self, traceback: str) -> None:
        super().__init__(f"The device reported an error:\n{traceback.strip()}")
        self.last_line = traceback.strip().rpartition("\n")[2]


class _TimedPort:
    """A serial port that times out when there is no progress. mpremote's own timeouts restart on any stray byte."""

    def __init__(self, port: Any) -> None:
        self._port = port
        self.patience = Patience(0)

    def write(self, data: bytes) -> Any:
        # A write shows progress, because mpremote waits for the device to accept the previous one.
        self.patience.renew()
        return self._port.write(data)

    def read(self, size: int) -> bytes:
        """Block until `size` bytes arrive. mpremote expects that, and reads a pty without checking for waiting data."""
        data = b""
        while len(data) < size:
            if self.patience.ran_out():
                raise TimeoutError
            data += self._port.read(size - len(data))
        return data

    def __getattr__(self, name: str) -> Any:
        if self.patience.ran_out():
            raise TimeoutError
        return getattr(self._port, name)


class Link:
    """Stops the device's program, runs code in a fresh interpreter, and restarts the device at the end of `with`."""

    def __init__(self, port: str, *, booting: bool = False) -> None:
        self.port = port
        try:
            self._transport = SerialTransport(port, timeout=_POLL_TIME)
        except (TransportError, ValueError):
            raise ZvonekError(ports.why_closed(port)) from None
        self._serial = self._transport.serial
        self._timed = self._transport.serial = _TimedPort(self._serial)
        self._at_prompt = False
        self._restarted = False
        try:
            self._serial.write_timeout = ANSWER_TIME
            self._break_in(booting)
            self._soft_reset()
        except BaseException as error:
            self._close()
            if isinstance(error, _LINE_FAULTS):
                raise self._lost() from error
            raise
        self._at_prompt = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.restart()
        finally:
            self._close()

    def run(self, source: str, seconds: float = 0) -> str:
        """Run code and return what it printed. `seconds` extends the usual timeout, for code that takes long."""
        patience = self._timed.patience = Patience(ANSWER_TIME + seconds)
        printed = bytearray()

        def hear(byte: bytes) -> None:
            printed.extend(byte)
            if printed.endswith(f"\n{ANSWER}".encode()):
                patience.renew()

        self._at_prompt = False
        try:
            _, traceback = self._transport.exec_raw(source, timeout=None, data_consumer=hear)
        except _LINE_FAULTS as error:
            raise self._lost() from error
        self._at_prompt = True
        if traceback:
            raise ScriptFailed(_text(traceback))
        return _text(printed.removesuffix(b"\x04"))

    def restart(self) -> None:
        """Reset the chip, so that it runs main.py. This ends the link."""
        if self._restarted:
            return
        self._restarted = True
        with suppress(*_LINE_FAULTS):  # A chip's own USB port disappears when the chip resets.
            if self._at_prompt or self._knock(KNOCK_TIME):
                self._release_lines()
                # This skips the paste handshake, because a chip's own USB port may not answer once DTR is off.
                self._serial.write(_RESET)
                self._listen(b"OK", KNOCK_TIME)

    def last_words(self) -> str:
        """Return what the program printed if it stopped right after `restart`, or else an empty string."""
        with suppress(*_LINE_FAULTS):
            if heard := self._listen(b"\n>>> ", BOOT_TIME):
                after_rom = re.split(r"entry 0x\w+\n", _text(heard))[-1]
                return after_rom.rpartition("MicroPython ")[0].strip()
        return ""

    def _break_in(self, booting: bool) -> None:
        self._serial.reset_input_buffer()
        if not booting:
            if self._knock(SAVE_TIME) or self._knock(KNOCK_TIME):
                return
            say(f"{self.port} does not answer. Resetting the board, in case it is asleep.")
            self._pulse_reset()
        if not self._keep_knocking():
            raise NoAnswer(
                f"Nothing answers on {self.port}. If the handheld is asleep, wake it or press its reset button "
                "(EN or RST), and try again. A new board needs `zvonek flash` first."
            )

    def _soft_reset(self) -> None:
        """Free the heap and the pins of the program that was running. In the raw REPL this skips main.py."""
        self._serial.write(b"\x04")
        if self._listen(b"soft reboot\r\n", ANSWER_TIME) and self._listen(_BANNER, BOOT_TIME):
            return
        if not self._keep_knocking():
            raise self._lost()
        say("The device's start-up had to be interrupted. If it has a boot.py, the games start only once that ends.")

    def _release_lines(self) -> None:
        """Release RTS and DTR while the firmware is stopped, instead of leaving that to the closing of the port.

        The lines change one at a time. DTR alone pulls GPIO 0 low, which presses the menu button, and RTS alone resets
        the chip.
        """
        with suppress(OSError):  # Not every port has RTS and DTR.
            self._serial.rts = False
            self._serial.dtr = False

    def _pulse_reset(self) -> None:
        """RTS pulls the chip's EN pin low, as long as DTR is off."""
        self._release_lines()  # Without this, a C3 or S3 that is in its bootloader would stay there.
        with suppress(OSError):
            for level in (True, False):
                self._serial.rts = level
                self._serial.dtr = False  # Windows' own USB driver sends a change of RTS only together with DTR.
                time.sleep(0.1)

    def _keep_knocking(self) -> bool:
        return any(self._knock(DRUM_TIME) for _ in range(round(BOOT_TIME / DRUM_TIME)))

    def _knock(self, seconds: float) -> bool:
        self._serial.write(b"\r\x03\r\x01")  # Ctrl-C stops the program, and Ctrl-A asks for the raw REPL.
        if not self._listen(_BANNER, seconds):
            return False
        # Earlier attempts may still be in the device's buffer, and each prints a banner. A unique token marks their
        # end.
        token = secrets.token_hex(4).encode()
        self._serial.write(b"print('%s')\x04" % token)
        return bool(self._listen(token, ANSWER_TIME) and self._listen(b"\x04\x04", ANSWER_TIME))

    def _listen(self, ending: bytes, seconds: float) -> bytes:
        """All that arrives up to `ending`, or nothing if that does not come in time."""
        patience = Patience(seconds)
        heard = bytearray()
        while not heard.endswith(ending):
            if patience.ran_out():
                return b""
            heard += self._serial.read(1)
        return bytes(heard)

    def _lost(self) -> ZvonekError:
        return ZvonekError(
            f"The device on {self.port} stopped answering. Check the cable, close any other program that uses the "
            "port, and run the command again. Saved settings and games are safe."
        )

    def _close(self) -> None:
        self._transport.serial = self._serial
        with suppress(OSError):
            self._transport.close()  # mpremote releases RTS and DTR in the order that does not reset the chip.
        self._serial.close()


def _text(output: bytes | bytearray) -> str:
    return output.decode("utf-8", "replace").replace("\r\n", "\n")
