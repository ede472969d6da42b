"""The Solomon SSD1306 OLED on I2C."""

from typing import Any

from zvonek.hw.panels.oled import Oled


class Ssd1306(Oled):
    SETUP = (
        b"\x20\x00"  # Use horizontal addressing, which fills a window page by page.
        b"\xd5\x80\xd9\xf1\xdb\x30"  # Set the clock, precharge period and deselect level for the charge pump.
        b"\x8d\x14"  # Turn the built-in charge pump on.
    )
    PUMP_OFF = b"\x00\x8d\x10"

    # These commands set the first and last column, and the first and last page.
    _window = bytearray(b"\x00\x21\x00\x00\x22\x00\x00")

    def window(self, x: int, y: int, width: int, height: int) -> None:
        window = self._window
        window[2] = x
        window[3] = x + width - 1
        window[5] = y >> 3
        window[6] = (y + height - 1) >> 3
        self.send(window)

    def write(self, pixels: bytes | bytearray | memoryview) -> None:
        # `writevto` would spare this copy, but on the ESP32 it allocates a buffer to join its parts.
        transfer = self.transfers[len(pixels)]
        transfer[1:] = pixels
        self.send(transfer)


def open_panel(config: dict[str, Any]) -> Oled:
    return Ssd1306(config)
