"""The Solomon SSD1306 OLED on I2C."""

from time import sleep_ms, ticks_diff, ticks_ms
from typing import Any

from machine import I2C, Pin
from micropython import const

from zvonek.hw.panel import Panel

_LONGEST_WRITE_US = const(2800)
_MOST_BYTES = const(64)
_CHECK_MS = const(500)
_TRIES_AT_START = const(3)

# A transfer's first byte says what follows: 0x00 for commands, 0x40 for pixels.
_SETUP = (
    b"\x00\xe3\xe3"  # no operation, twice: a failed write may have left a command without its parameters
    b"\x20\x00"  # fill a window page by page
    b"\xa8\x3f\xd3\x00\x40\xda\x12"  # 64 rows, from the first, wired alternately
    b"\xd5\x80\xd9\xf1\xdb\x30"  # clock, precharge and deselect level, for the built-in charge pump
    b"\xa4\xa6"  # show the memory, not inverted
    b"\x8d\x14"  # charge pump on
)
_UPRIGHT = b"\xa1\xc8"  # with the module's pins at the top
_UPSIDE_DOWN = b"\xa0\xc0"
_PUMP_OFF = b"\x00\x8d\x10"
_NOTHING = b"\x00\xe3"


class Ssd1306(Panel):
    """On jumper wires a write fails now and then. Nothing more is sent until `recover` has set the panel up again."""

    mono = True
    width = 128
    height = 64

    def __init__(self, i2c: I2C, hz: int, address: int, rotation: int) -> None:
        # A byte takes nine clocks. The address, the first byte, the start and the stop take twenty.
        self.max_write = min(_MOST_BYTES, (hz // 1000 * _LONGEST_WRITE_US // 1000 - 20) // 9)
        self.i2c = i2c
        self.address = address
        self._window = bytearray(b"\x00\x21\x00\x00\x22\x00\x00")  # first and last column, first and last page
        self._light = bytearray(b"\x00\x81\x00\xae")  # contrast, picture off or on
        transfer = memoryview(bytearray(b"\x40" + bytes(self.max_write)))
        self._transfers = [transfer[: 1 + length] for length in range(len(transfer))]  # slicing would allocate
        self._setup = _SETUP + (_UPSIDE_DOWN if rotation else _UPRIGHT)
        self.failed = self._gone = False
        self._checked_at = ticks_ms()
        self.wake()
        self.light(0)

        black = bytes(16)  # the panel's memory powers up as noise
        self.window(0, 0, self.width, self.height)
        for _ in range(self.width * self.height // 8 // len(black)):
            self.write(black)

    def window(self, x: int, y: int, width: int, height: int) -> None:
        window = self._window
        window[2] = x
        window[3] = x + width - 1
        window[5] = y >> 3
        window[6] = (y + height - 1) >> 3
        self._send(window)

    def write(self, pixels: bytes | bytearray | memoryview) -> None:
        transfer = self._transfers[len(pixels)]  # no `writevto`: the ESP32's joins its parts in the heap
        transfer[1:] = pixels
        self._send(transfer)

    def light(self, percent: int) -> None:
        self._light[2] = percent * 255 // 100
        self._light[3] = 0xAF if percent else 0xAE
        self._send(self._light)

    def sleep(self) -> None:
        self.light(0)
        self._send(_PUMP_OFF)

    def wake(self) -> None:
        self._send(self._setup)

    def recover(self) -> bool:
        # A panel that is gone is tried only now and then, since each try may wait for the bus to time out.
        due = ticks_diff(ticks_ms(), self._checked_at) >= _CHECK_MS
        if not due and (self._gone or not self.failed):
            return False
        self._checked_at = ticks_ms()
        self._send(_NOTHING)  # or a still picture would hide that the panel was unplugged
        if not self.failed:
            return False
        self.failed = False
        self.wake()
        self._send(self._light)
        self._gone = self.failed
        return not self.failed

    def _send(self, transfer: bytes | bytearray | memoryview) -> None:
        if not self.failed:
            try:
                self.i2c.writeto(self.address, transfer)
            except OSError:
                self.failed = True


def open_panel(config: dict[str, Any]) -> Ssd1306:
    if config["rst"] is not None:
        reset = Pin(config["rst"], Pin.OUT, value=0)
        sleep_ms(1)
        reset.value(1)
        sleep_ms(1)
    i2c = I2C(config["i2c"], sda=Pin(config["sda"]), scl=Pin(config["scl"]), freq=config["hz"])
    for _ in range(_TRIES_AT_START):
        panel = Ssd1306(i2c, config["hz"], config["address"], config["rotation"])
        if not panel.failed:
            return panel
    raise OSError(
        "No OLED answers at address 0x%02X. Check its power, SDA on GPIO %d, SCL on GPIO %d, and display.address."
        % (config["address"], config["sda"], config["scl"])
    )
