"""The driver for a colour panel on SPI, as far as the ST77xx and the ILI934x share their commands."""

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

_SETTLE_MS = const(120)  # This is the customary wait after a reset, and after the sleep command.
_WAKING_MS = const(10)  # The panel takes commands 5 ms after waking. Its voltages settle during the first picture.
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
            phase=config["polarity"],  # The panel samples on the rising edge, so SPI modes 0 and 3 both work.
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
        black_row = bytes(2 * self.width)  # The panel's RAM holds noise after power-up, so clear it.
        self.window(0, 0, self.width, self.height)
        for _ in range(self.height):
            self.write(black_row)

    def window(self, x: int, y: int, width: int, height: int) -> None:
        self._reselect()
        self._columns = self._send_span(_COLUMNS, self._left + x, width, self._columns)
        self._rows = self._send_span(_ROWS, self._top + y, height, self._rows)
        self._send(_PIXELS)

    def light(self, percent: int) -> None:
        # With a backlight wired to 3V3, this command is the only way to blank the screen.
        self._send(_PICTURE_ON if percent else _PICTURE_OFF)
        if self._backlight:
            self._backlight.light(percent)

    def sleep(self) -> None:
        self.light(0)
        self._send(_SLEEP)
        sleep_ms(_SETTLE_MS)
        if self._backlight:
            self._backlight.hold(True)

    def wake(self) -> None:
        """Reset the panel and set it up again, since floating pins may have sent it anything. Its RAM survives that."""
        if self._backlight:
            self._backlight.hold(False)
        is_inverted = self._is_inverted()
        self._reselect()
        if self._reset:
            self._reset.value(0)
            # The panel ignores this during its reset, but SCK takes its idle level only with the first write.
            self._send(_NOTHING)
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
        """Return whether the panel needs its colours inverted.

        With "auto", this senses the pull-up that M5Stack's inverted panels have on the reset line, which may reset
        them.
        """
        if self._invert == "auto" and self._reset:
            self._reset.init(Pin.IN, Pin.PULL_DOWN)
            sleep_ms(1)
            self._invert = bool(self._reset.value())
            self._reset.init(Pin.OUT, value=1)
        return bool(self._invert)

    def _reselect(self) -> None:
        """Pulse CS to restart the panel's bit counter, so that a glitch on the clock spoils one window at most."""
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
