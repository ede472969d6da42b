"""A 128x64 OLED on I2C, in the commands that the SSD1306 and SH1106 share."""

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

# A transfer's first byte says what follows: 0x00 for commands, 0x40 for pixels.
_SETUP = (
    b"\x00\xe3\xe3"  # no operation, twice: a failed write may have left a command without its parameters
    b"\xa8\x3f\xd3\x00\x40\xda\x12"  # 64 rows, from the first, wired alternately
    b"\xa4\xa6"  # show the memory, not inverted
)
_UPRIGHT = b"\xa1\xc8"  # with the module's pins at the top
_UPSIDE_DOWN = b"\xa0\xc0"


class Oled(Panel):
    """On jumper wires a write fails now and then. Nothing more is sent until `recover` has set the panel up again."""

    SETUP: bytes  # the controller's own commands
    PUMP_OFF: bytes

    mono = True
    width = 128
    height = 64

    def __init__(self, config: dict[str, Any]) -> None:
        self._config = config
        # A byte takes nine clocks. The address, the first byte, the start and the stop take twenty.
        self.max_write = min(_MOST_BYTES, (config["hz"] // 1000 * _LONGEST_WRITE_US // 1000 - 20) // 9)
        self.i2c = I2C(config["i2c"], sda=Pin(config["sda"]), scl=Pin(config["scl"]), freq=config["hz"])
        self.address: int = config["address"]
        self._light = bytearray(b"\x00\x81\x00\xae")  # contrast, picture off or on
        transfer = memoryview(bytearray(b"\x40" + bytes(self.max_write)))
        self.transfers = [transfer[: 1 + length] for length in range(len(transfer))]  # slicing would allocate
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
        black = bytes(16)  # the panel's memory powers up as noise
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
        # A panel that is gone is tried only now and then, since each try may wait for the bus to time out.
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
        """A panel that lost its power between two writes has missed none, but it is back with its picture off."""
        if self._read_status() != self._expected_status:
            self.failed = True

    def _read_status(self) -> int:
        """Only ever compared with an earlier one, so a copy of the chip that tells nothing works too."""
        try:
            self.i2c.readfrom_mem_into(self.address, 0, self._status)
        except OSError:
            return -1
        return self._status[0] & _PICTURE_OFF
