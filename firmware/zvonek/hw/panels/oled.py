"""The driver for a 128x64 OLED on I2C, as far as the SSD1306 and the SH1106 share their commands."""

from time import sleep_ms, ticks_diff, ticks_ms
from typing import Any

from machine import I2C, Pin
from micropython import const

from zvonek.hw.panels.panel import Panel

_LONGEST_WRITE_US = const(2800)
_MOST_BYTES = const(64)
_CHECK_MS = const(500)
_TRIES_AT_START = const(3)
_PICTURE_ON = const(0x00)  # These two are values of the status byte.
_PICTURE_OFF = const(0x40)

# A transfer starts with a control byte: 0x00 if commands follow, and 0x40 if pixels do.
_SETUP = (
    b"\x00\xe3\xe3"  # Send two NOPs, since a failed write may have left a command waiting for its parameters.
    b"\xa8\x3f\xd3\x00\x40\xda\x12"  # Scan 64 rows with no offset, with the COM pins wired alternately.
    b"\xa4\xa6"  # Show the RAM's contents, not inverted.
)
_UPRIGHT = b"\xa1\xc8"  # Upright means that the module's pins are at the top.
_UPSIDE_DOWN = b"\xa0\xc0"


class Oled(Panel):
    """On jumper wires a write fails now and then. Nothing more is sent until `recover` has set the panel up again."""

    SETUP: bytes  # A subclass gives the set-up commands that only its controller has.
    PUMP_OFF: bytes

    mono = True
    width = 128
    height = 64

    def __init__(self, config: dict[str, Any]) -> None:
        self._config = config
        # A byte takes nine clocks. The address, the control byte, and the start and stop conditions take twenty.
        self.max_write = min(_MOST_BYTES, (config["hz"] // 1000 * _LONGEST_WRITE_US // 1000 - 20) // 9)
        self.i2c = I2C(config["i2c"], sda=Pin(config["sda"]), scl=Pin(config["scl"]), freq=config["hz"])
        self.address: int = config["address"]
        self._light = bytearray(b"\x00\x81\x00\xae")  # The last two bytes are the contrast, and display off or on.
        transfer = memoryview(bytearray(b"\x40" + bytes(self.max_write)))
        # There is a ready view of each length, because slicing during a race would allocate.
        self.transfers = [transfer[: 1 + length] for length in range(len(transfer))]
        self._setup = _SETUP + self.SETUP + (_UPSIDE_DOWN if config["rotation"] else _UPRIGHT)
        self.failed = self._gone = False
        self._checked_at = ticks_ms()
        self._status = bytearray(1)
        self._expected_status = _PICTURE_ON

    def start(self) -> None:
        config = self._config
        if config["rst"] is not None:
            reset = Pin(config["rst"], Pin.OUT, value=0)
            sleep_ms(1)
            reset.value(1)
            sleep_ms(1)
        for _ in range(_TRIES_AT_START):
            self._start_once()
            if not self.failed:
                return
        raise OSError(
            "No OLED answers at address 0x%02X. Check its power, SDA on GPIO %d, SCL on GPIO %d, and display.address."
            % (config["address"], config["sda"], config["scl"])
        )

    def _start_once(self) -> None:
        self.failed = False
        self._expected_status = self._read_status()
        self.wake()
        self.light(0)
        black = bytes(16)  # The panel's RAM holds noise after power-up, so clear it.
        self.window(0, 0, self.width, self.height)
        for _ in range(self.width * self.height // 8 // len(black)):
            self.write(black)

    def light(self, percent: int) -> None:
        self._light[2] = percent * 255 // 100
        self._light[3] = 0xAF if percent else 0xAE
        self._check()
        self._send_light()

    def sleep(self) -> None:
        self.light(0)
        self.send(self.PUMP_OFF)

    def wake(self) -> None:
        self.send(self._setup)

    def recover(self) -> bool:
        # A panel that stays unreachable is retried only every _CHECK_MS, since each try may wait for a bus timeout.
        due = ticks_diff(ticks_ms(), self._checked_at) >= _CHECK_MS
        if not due and (self._gone or not self.failed):
            return False
        self._checked_at = ticks_ms()
        self._check()
        if not self.failed:
            return False
        self.failed = False
        self.wake()
        self._send_light()
        self._gone = self.failed
        return not self.failed

    def send(self, transfer: bytes | bytearray | memoryview) -> None:
        if not self.failed:
            try:
                self.i2c.writeto(self.address, transfer)
            except OSError:
                self.failed = True

    def _send_light(self) -> None:
        self.send(self._light)
        self._expected_status = self._read_status()

    def _check(self) -> None:
        """Detect a panel that lost power between two writes. No write fails then, but its status says "display off"."""
        if self._read_status() != self._expected_status:
            self.failed = True

    def _read_status(self) -> int:
        """Return the status byte's "display off" bit, or -1 if the read fails.

        It is only compared with an earlier reading, so a clone controller with no meaningful status works too.
        """
        try:
            self.i2c.readfrom_mem_into(self.address, 0, self._status)
        except OSError:
            return -1
        return self._status[0] & _PICTURE_OFF
