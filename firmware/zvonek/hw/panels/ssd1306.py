"""The Solomon SSD1306 OLED on I2C."""

from typing import Any

from zvonek.hw.panels.oled import Oled


class Ssd1306(Oled):
    SETUP = (
        b"\x20\x00"  # fill a window page by page
        b"\xd5\x80\xd9\xf1\xdb\x30"  # clock, precharge and deselect level, for the built-in charge pump
        b"\x8d\x14"  # charge pump on
    )
    PUMP_OFF = b"\x00\x8d\x10"

    _window = bytearray(b"\x00\x21\x00\x00\x22\x00\x00")  # first and last column, first and last page

    def window(self, x: int, y: int, width: int, height: int) -> None:
        window = self._window
        window[2] = x
        window[3] = x + width - 1
        window[5] = y >> 3
        window[6] = (y + height - 1) >> 3
        self.send(window)

    def write(self, pixels: bytes | bytearray | memoryview) -> None:
        transfer = self.transfers[len(pixels)]  # no `writevto`: the ESP32's joins its parts in the heap
        transfer[1:] = pixels
        self.send(transfer)


def open_panel(config: dict[str, Any]) -> Oled:
    return Ssd1306(config)
