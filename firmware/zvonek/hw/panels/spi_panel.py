"""A colour panel on SPI, in the commands that the ST77xx and ILI934x share."""

from time import sleep_ms
from typing import Any

from machine import SPI, Pin
from micropython import const

from zvonek.hw.panels.backlight import Backlight
from zvonek.hw.panels.panel import Panel

_NOTHING = const(0x00)
_RESET = const(0x01)
_SLEEP = const(0x10)
_WAKE = const(0x11)
_INVERSION_OFF = const(0x20)
_INVERSION_ON = const(0x21)
_PICTURE_OFF = const(0x28)
_PICTURE_ON = const(0x29)
_COLUMNS = const(0x2A)
_ROWS = const(0x2B)
_PIXELS = const(0x2C)
_ORIENTATION = const(0x36)
_PIXEL_FORMAT = const(0x3A)
_16_BITS = const(0x55)

_SETTLE_MS = const(120)  # the customary wait after a reset, and after going to sleep
_WAKING_MS = const(10)  # it takes commands after 5, and its voltages settle while the first picture is sent
_LONGEST_WRITE_US = const(850)


class SpiPanel(Panel):
    def __init__(self, config: dict[str, Any], tuning: tuple[bytes, ...], waking_ms: int = _WAKING_MS) -> None:
        """`tuning` has the controller's own commands, each followed by its parameters."""
        self.width: int = config["width"]
        self.height: int = config["height"]
        self.max_write: int = config["hz"] // 1000 * _LONGEST_WRITE_US // 16_000 * 2
        self._left, self._top = config["offset"]
        self._waking_ms = waking_ms
        self._command = bytearray(1)
        self._span = bytearray(4)
        self._columns = self._rows = -1

        self._backlight = None if config["light"] is None else Backlight(config["light"], config["light_on_low"])
        self._invert: bool | str = config["invert"]
        for other_device in config["deselect"]:
            _output(other_device, 1)
        self._reset = _output(config["rst"], 1)
        self._select = _output(config["cs"], 1)
        self._set_data = Pin(config["dc"], Pin.OUT, value=1).value
        spi = SPI(
            config["spi"],
            baudrate=config["hz"],
            polarity=config["polarity"],
            phase=config["polarity"],  # modes 0 and 3 both suit a panel that reads on the rising edge
            sck=Pin(config["sck"]),
            mosi=Pin(config["mosi"]),
            miso=None,
        )
        self.write = spi.write  # type: ignore[method-assign, assignment]
        self._setup = tuning + (bytes((_PIXEL_FORMAT, _16_BITS)), bytes((_ORIENTATION, config["madctl"])))

    def start(self) -> None:
        if self._backlight:
            self._backlight.light(0)
        self.wake()
        black_row = bytes(2 * self.width)  # the panel's memory powers up as noise
        self.window(0, 0, self.width, self.height)
        for _ in range(self.height):
            self.write(black_row)

    def window(self, x: int, y: int, width: int, height: int) -> None:
        self._reselect()
        self._columns = self._send_span(_COLUMNS, self._left + x, width, self._columns)
        self._rows = self._send_span(_ROWS, self._top + y, height, self._rows)
        self._send(_PIXELS)

    def light(self, percent: int) -> None:
        self._send(_PICTURE_ON if percent else _PICTURE_OFF)  # all that a lamp wired to 3V3 leaves us
        if self._backlight:
            self._backlight.light(percent)

    def sleep(self) -> None:
        self.light(0)
        self._send(_SLEEP)
        sleep_ms(_SETTLE_MS)
        if self._backlight:
            self._backlight.hold(True)

    def wake(self) -> None:
        """Start from a reset, which keeps the pixels: floating pins may have sent the panel anything."""
        if self._backlight:
            self._backlight.hold(False)
        is_inverted = self._is_inverted()
        self._reselect()
        if self._reset:
            self._reset.value(0)
            self._send(_NOTHING)  # unheard, but the clock takes its resting level only with the first write
            sleep_ms(1)
            self._reset.value(1)
        else:
            self._send(_RESET)
        sleep_ms(_SETTLE_MS)
        self._send(_WAKE)
        sleep_ms(self._waking_ms)
        for command in self._setup:
            self._send(command[0])
            if len(command) > 1:
                self.write(command[1:])
        self._send(_INVERSION_ON if is_inverted else _INVERSION_OFF)
        self._columns = self._rows = -1

    def _is_inverted(self) -> bool:
        """M5Stack's inverted panels pull their reset line up. Testing for that may reset the panel."""
        if self._invert == "auto" and self._reset:
            self._reset.init(Pin.IN, Pin.PULL_DOWN)
            sleep_ms(1)
            self._invert = bool(self._reset.value())
            self._reset.init(Pin.OUT, value=1)
        return bool(self._invert)

    def _reselect(self) -> None:
        """A pulse on CS restarts the panel's count of bits, so a glitch on the clock spoils one window at most."""
        if self._select:
            self._select.value(1)
            self._select.value(0)

    def _send(self, command: int) -> None:
        self._command[0] = command
        self._set_data(0)
        self.write(self._command)
        self._set_data(1)

    def _send_span(self, command: int, first: int, length: int, current: int) -> int:
        """Set the window's columns or rows, unless they are the `current` ones. Returns the new `current`."""
        last = first + length - 1
        wanted = first << 16 | last
        if wanted != current:
            span = self._span
            span[0] = first >> 8
            span[1] = first & 0xFF
            span[2] = last >> 8
            span[3] = last & 0xFF
            self._send(command)
            self.write(span)
        return wanted


def _output(pin: int | None, level: int) -> Pin | None:
    return None if pin is None else Pin(pin, Pin.OUT, value=level)
