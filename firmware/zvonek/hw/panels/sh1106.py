"""The Sino Wealth SH1106 OLED on I2C. It has no address windows, so each page of eight rows is addressed separately."""

from typing import Any

from micropython import const

from zvonek.hw.panels.oled import Oled

_FIRST_COLUMN = const(2)  # The 128 visible columns lie in the middle of the controller's 132.


class Sh1106(Oled):
    SETUP = (
        b"\xae"  # Turn the display off, since the DC-DC converter may be switched only then.
        b"\xd5\x80\xd9\x1f\xdb\x40"  # Set the clock, the precharge period and the deselect level.
        b"\x32\xad\x8b"  # Turn the DC-DC converter on, at 8 V.
    )
    PUMP_OFF = b"\x00\xad\x8a"

    _aim = bytearray(4)  # These commands set the page, and the low and high nibbles of the column.

    def window(self, x: int, y: int, width: int, height: int) -> None:
        self._aim[2] = (x + _FIRST_COLUMN) & 15
        self._aim[3] = 0x10 | (x + _FIRST_COLUMN) >> 4
        self._next_page = y >> 3
        self._columns = width
        self._room = 0  # This many of the window's columns are still to be written in the current page.

    def write(self, pixels: bytes | bytearray | memoryview) -> None:
        done = 0
        while done < len(pixels):
            if not self._room:
                self.aim_at_next_page()
            count = min(self._room, len(pixels) - done)
            transfer = self.transfers[count]
            for index in range(count):  # Copy byte by byte, because a slice of `pixels` would allocate.
                transfer[1 + index] = pixels[done + index]
            self.send(transfer)
            self._room -= count
            done += count

    def aim_at_next_page(self) -> None:
        self._aim[1] = 0xB0 | self._next_page
        self.send(self._aim)
        self._next_page += 1
        self._room = self._columns


def open_panel(config: dict[str, Any]) -> Oled:
    return Sh1106(config)
