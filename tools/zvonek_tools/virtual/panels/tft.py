"""The ST7735, ST7789, ILI9341 and ILI9342, which share the MIPI display command set."""

from typing import Any

from zvonek_tools.virtual import protocol
from zvonek_tools.virtual.panels.panel import Panel, PanelFault, power_on_noise

RAM_SIZES = {"st7789": (240, 320), "ili9341": (240, 320), "ili9342": (320, 240)}
# An ST7735's RAM size is fixed by the module's wiring. Modules are known by the colour of their protective film's tab.
ST7735_RAM_SIZES = {"green": (132, 162), "red": (128, 160), "black": (128, 160)}

SWRESET, SLPIN, SLPOUT, INVOFF, INVON, DISPOFF, DISPON = 0x01, 0x10, 0x11, 0x20, 0x21, 0x28, 0x29
CASET, RASET, RAMWR, MADCTL, COLMOD, RAMWRC = 0x2A, 0x2B, 0x2C, 0x36, 0x3A, 0x3C
MY, MX, MV, BGR = 0x80, 0x40, 0x20, 0x08
# On an ST7789, the command that sets an ILI9341's voltage is LCMCTRL. Each of its bits that differs from the default
# flips a bit of MADCTL. The lowest reverses the scan of the rows, which looks the same as MY.
LCMCTRL, _USUAL_LCMCTRL = 0xC0, 0x2C
_FLIPPED_BY_LCMCTRL = ((0x40, MY), (0x20, BGR), (0x08, MX), (0x02, MV), (0x01, MY))

_PARAMETERS = {CASET: 4, RASET: 4, MADCTL: 1, COLMOD: 1, LCMCTRL: 1}
_NOT_MODELLED = {0x12: "partial mode", 0x37: "scrolling", 0x39: "idle mode"}
_SHORTEST_RESET_US = 10
# After a reset, SLPIN or SLPOUT, no command may come for this long. The ST7735 needs _SETTLING_US instead.
_BUSY_US = 5_000
_SETTLING_US = 120_000  # After a reset, SLPIN or SLPOUT, the sleep mode may not change for this long.


class Tft(Panel):
    """A colour panel. Its RAM is stored in the glass's orientation, so a correct driver's rows are quick to copy."""

    def __init__(self, glass: dict[str, Any], always_lit: bool) -> None:
        super().__init__(glass["width"], glass["height"])
        self._upright: int = glass["madctl"]
        self._needs_inversion: bool = glass["inverted"]
        self._left: int = glass["offset"][0]
        self._top: int = glass["offset"][1]
        self._light_on_low: bool = glass["light_on_low"] and not always_lit
        self._has_lcmctrl: bool = glass["controller"] == "st7789"
        st7735 = glass["controller"] == "st7735"
        self._size = ST7735_RAM_SIZES[glass["tab"]] if st7735 else RAM_SIZES[glass["controller"]]
        self._busy_us = _SETTLING_US if st7735 else _BUSY_US
        self._stride = self._extent(self._upright)[0] * 2
        self._ram = power_on_noise(self._size[0] * self._size[1] * 2)
        self._duty = 65535 if always_lit else 0
        self._reset_since: int | None = None
        self._hard_reset(-_SETTLING_US)

    def receive(self, kind: int, at_us: int, value: int, payload: bytes) -> None:
        self.window = None
        if kind == protocol.LIGHT:
            self._duty = value
        elif kind == protocol.RESET:
            self._reset_line(at_us, value)
        elif self._reset_since is not None:
            return
        elif kind == protocol.COMMAND:
            for command in payload:
                self._obey(command, at_us)
        elif self._command in (RAMWR, RAMWRC):
            x, y = self._columns[0], self._rows[0]
            self.window = (x - self._left, y - self._top, self._columns[1] - x + 1, self._rows[1] - y + 1)
            self._write(payload)
        elif self._command in _PARAMETERS:
            self._take_parameters(payload)

    def brightness(self) -> int:
        duty = 65535 - self._duty if self._light_on_low else self._duty
        if self._asleep or not self._on or self._reset_since is not None or not duty:
            return 0
        return max(1, (duty * 100 + 32767) // 65535)

    def frame(self) -> bytes:
        start = self._top * self._stride + self._left * 2
        rows = range(start, start + self.height * self._stride, self._stride)
        return b"".join([bytes(self._ram[row : row + self.width * 2]) for row in rows])

    def _reset_line(self, at_us: int, level: int) -> None:
        if not level:
            self._reset_since = at_us
        elif self._reset_since is not None:
            if at_us - self._reset_since >= _SHORTEST_RESET_US:
                self._hard_reset(at_us)
            self._reset_since = None

    def _hard_reset(self, at_us: int) -> None:
        self._sent_madctl = self._flipped = 0
        self._set_madctl()
        self._pixel_size = 3  # A pixel has 18 bits, in three bytes, until COLMOD says otherwise.
        self._soft_reset(at_us)

    def _soft_reset(self, at_us: int) -> None:
        self._asleep = True
        self._on = False
        self.inverted = self._needs_inversion
        columns, rows = self._extent(self._madctl)
        self._columns, self._rows = (0, columns - 1), (0, rows - 1)
        self._x = self._y = self._command = 0
        self._pending = b""
        self._disturbed = (at_us, "a reset")

    def _obey(self, command: int, at_us: int) -> None:
        since, cause = self._disturbed
        changes_sleep = command == (SLPOUT if self._asleep else SLPIN)
        wait = _SETTLING_US if changes_sleep else self._busy_us
        if at_us - since < wait:
            raise PanelFault(f"command 0x{command:02X} came {at_us - since} us after {cause}; it needs {wait}")
        if command in _NOT_MODELLED:
            raise PanelFault(f"{_NOT_MODELLED[command]} is not modelled")
        self._command = command
        self._pending = b""
        if command == RAMWR:
            self._x, self._y = self._columns[0], self._rows[0]
        elif command == SWRESET:
            self._soft_reset(at_us)
        elif changes_sleep:
            self._asleep = command == SLPIN
            self._disturbed = (at_us, "sleep in" if self._asleep else "sleep out")
        elif command in (INVOFF, INVON):
            self.inverted = (command == INVON) != self._needs_inversion
        elif command in (DISPOFF, DISPON):
            self._on = command == DISPON

    def _take_parameters(self, payload: bytes) -> None:
        self._pending = given = self._pending + payload
        command = self._command
        if len(given) < _PARAMETERS[command]:
            return
        self._command = 0
        if command == MADCTL:
            self._sent_madctl = given[0]
            self._set_madctl()
        elif command == LCMCTRL:
            self._flipped = 0
            for bit, flipped in _FLIPPED_BY_LCMCTRL:
                if self._has_lcmctrl and (given[0] ^ _USUAL_LCMCTRL) & bit:
                    self._flipped ^= flipped
            self._set_madctl()
        elif command == COLMOD:
            if given[0] & 7 not in (5, 6):
                raise PanelFault(f"pixel format 0x{given[0]:02X} is neither 16 nor 18 bits")
            self._pixel_size = 2 if given[0] & 7 == 5 else 3
        else:
            span = (given[0] << 8 | given[1], given[2] << 8 | given[3])
            if span[0] > span[1]:
                raise PanelFault(f"a window runs backwards, from {span[0]} to {span[1]}")
            if command == CASET:
                self._columns = span
            else:
                self._rows = span

    def _set_madctl(self) -> None:
        self._madctl = self._sent_madctl ^ self._flipped
        self.swapped = bool((self._madctl ^ self._upright) & BGR)

    def _extent(self, madctl: int) -> tuple[int, int]:
        return (self._size[1], self._size[0]) if madctl & MV else self._size

    def _write(self, payload: bytes) -> None:
        data = self._pending + payload
        whole = len(data) - len(data) % self._pixel_size
        self._pending = data[whole:]
        pixels = data[:whole] if self._pixel_size == 2 else _from_18_bits(data[:whole])
        columns, rows = self._extent(self._madctl)
        left, right = self._columns
        upright = not (self._madctl ^ self._upright) & (MY | MX | MV)
        x, y, done = self._x, self._y, 0
        while done < len(pixels):
            count = min(right + 1 - x, (len(pixels) - done) // 2)
            inside = min(count, columns - x)  # Pixels that fall outside the RAM are ignored.
            if y < rows and inside > 0:
                if upright:
                    at = y * self._stride + x * 2
                    self._ram[at : at + inside * 2] = pixels[done : done + inside * 2]
                else:
                    self._write_turned(x, y, pixels[done : done + inside * 2])
            done += max(count, 0) * 2
            x += count
            if x > right:
                x = left
                y = y + 1 if y < self._rows[1] else self._rows[0]
        self._x, self._y = x, y

    def _write_turned(self, x: int, y: int, pixels: bytes) -> None:
        mirrored = self._madctl ^ self._upright
        for i in range(len(pixels) // 2):
            column, row = (y, x + i) if self._madctl & MV else (x + i, y)
            if mirrored & MX:
                column = self._size[0] - 1 - column
            if mirrored & MY:
                row = self._size[1] - 1 - row
            at = column * self._stride + row * 2 if self._upright & MV else row * self._stride + column * 2
            self._ram[at : at + 2] = pixels[i * 2 : i * 2 + 2]


def _from_18_bits(data: bytes) -> bytes:
    pixels = bytearray()
    for i in range(0, len(data), 3):
        pixels.append(data[i] & 0xF8 | data[i + 1] >> 5)
        pixels.append(data[i + 1] << 3 & 0xE0 | data[i + 2] >> 3)
    return bytes(pixels)
