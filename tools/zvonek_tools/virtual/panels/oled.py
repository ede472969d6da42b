"""The SSD1306 and the SH1106 on I2C, on the usual 128x64 modules."""

from zvonek_tools.virtual.panels.panel import Panel, PanelFault, power_on_noise

CONTRAST, CHARGE_PUMP, MULTIPLEX, OFFSET, COM_PINS = 0x81, 0x8D, 0xA8, 0xD3, 0xDA
DC_DC = 0xAD
MODE, COLUMNS, PAGES = 0x20, 0x21, 0x22
HORIZONTAL, VERTICAL, PAGED = 0, 1, 2

# Each of these commands stores its one parameter, and is listed with its value at power-on. Those that `update` adds
# only tune the analogue circuits, so the model accepts them and ignores their values.
_REGISTERS = {MODE: PAGED, CONTRAST: 0x7F, CHARGE_PUMP: 0x10, MULTIPLEX: 63, OFFSET: 0, COM_PINS: 0x12}
_REGISTERS.update({0xD5: 0x80, 0xD9: 0x22, 0xDB: 0x20, 0xAD: 0})
_SH1106_REGISTERS = {CONTRAST: 0x80, DC_DC: 0x8B, MULTIPLEX: 63, OFFSET: 0, COM_PINS: 0x12}
_SH1106_REGISTERS.update({0xD5: 0x50, 0xD9: 0x22, 0xDB: 0x35})
# Each of these commands switches a feature off, and the next higher command switches it on.
_SEGMENT_REMAP, _ALL_ON, _INVERSE, _DISPLAY = 0xA0, 0xA4, 0xA6, 0xAE
_HARMLESS = (0x2E, 0xE3)  # "Stop scrolling" and "no operation" change nothing in the model.
_LIT, _DARK = b"\xff\xff", b"\x00\x00"


class Oled(Panel):
    """An SSD1306. Its picture is upright when the segments and the COM scan are both reversed.

    On a module that is mounted upside down, it is upright when neither is.
    """

    RAM_COLUMNS = 128  # The glass shows the middle 128 of the RAM's columns.
    REGISTERS = _REGISTERS

    def __init__(self, upside_down: bool) -> None:
        super().__init__(128, 64)
        self._upside_down = upside_down
        self._ram = power_on_noise(self.RAM_COLUMNS * 8)
        self._registers = dict(self.REGISTERS)
        self._switches = {_SEGMENT_REMAP: False, _ALL_ON: False, _INVERSE: False, _DISPLAY: False}
        self._scan_reversed = False
        self._start_line = self._column = self._page = 0
        self._columns, self._pages = (0, 127), (0, 7)
        self._pending: list[int] = []

    def receive(self, kind: int, at_us: int, value: int, payload: bytes) -> None:
        self.window = None
        at = 0
        while at < len(payload):
            control = payload[at]
            if control & 0x3F:
                raise PanelFault(f"0x{control:02X} is not a control byte")
            # A control byte with its top bit set applies to the next byte only, and otherwise to all the rest.
            end = at + 2 if control & 0x80 else len(payload)
            if control & 0x40:
                self._write(payload[at + 1 : end])
            else:
                for byte in payload[at + 1 : end]:
                    self._take(byte)
            at = end

    def brightness(self) -> int:
        if not (self._switches[_DISPLAY] and self._pumping()):
            return 0
        return max(1, (self._registers[CONTRAST] * 100 + 127) // 255)

    def frame(self) -> bytes:
        return b"".join([self._row(y if self._upside_down else 63 - y) for y in range(64)])

    def _pumping(self) -> bool:
        return bool(self._registers[CHARGE_PUMP] & 4)

    def _paged(self) -> bool:
        return self._registers[MODE] & 3 == PAGED

    def _row(self, line: int) -> bytes:
        """Return the pixels of one line of the glass. Lines are counted from COM0."""
        wiring, lines = self._registers[COM_PINS], (self._registers[MULTIPLEX] & 63) + 1
        # The COM pins are set to sequential, but the glass is wired for alternating ones, so its lines get interleaved.
        if not wiring & 0x10:
            line = line // 2 + line % 2 * 32
        if wiring & 0x20:
            line ^= 1 if wiring & 0x10 else 32
        if self._scan_reversed:
            line = lines - 1 - line
        line = (line + self._registers[OFFSET]) & 63
        if line >= lines:
            return _DARK * 128
        if self._switches[_ALL_ON]:
            return _LIT * 128
        line = (line + self._start_line) & 63
        start, bit = line // 8 * self.RAM_COLUMNS + (self.RAM_COLUMNS - 128) // 2, 1 << line % 8
        pixels = [_LIT if byte & bit else _DARK for byte in self._ram[start : start + 128]]
        if not self._upside_down:
            pixels.reverse()
        return b"".join(pixels)

    def _take(self, byte: int) -> None:
        self._pending.append(byte)
        command = self._pending[0]
        if len(self._pending) > (2 if command in (COLUMNS, PAGES) else int(command in self.REGISTERS)):
            parameters, self._pending = self._pending[1:], []
            self._obey(command, parameters)

    def _obey(self, command: int, parameters: list[int]) -> None:
        paged = self._paged()
        if command in self.REGISTERS:
            self._registers[command] = parameters[0]
        elif command & 0xFE in self._switches:
            self._switches[command & 0xFE] = bool(command & 1)
            self.inverted = self._switches[_INVERSE]
        elif command in (0xC0, 0xC8):
            self._scan_reversed = command == 0xC8
        elif 0x40 <= command < 0x80:
            self._start_line = command & 63
        elif command in (COLUMNS, PAGES):
            if paged and self.replugged:  # The firmware cannot know yet that the panel was reset, so this is no fault.
                return
            if paged or not parameters[0] <= parameters[1] < (128 if command == COLUMNS else 8):
                raise PanelFault(f"window {parameters} is out of range, or was set in page addressing mode")
            if command == COLUMNS:
                self._columns, self._column = (parameters[0], parameters[1]), parameters[0]
            else:
                self._pages, self._page = (parameters[0], parameters[1]), parameters[0]
        elif command < 0x20 or 0xB0 <= command < 0xB8:
            if not paged:
                raise PanelFault(f"command 0x{command:02X} is for page addressing mode only")
            if command >= 0xB0:
                self._page = command & 7
            else:
                self._column = (
                    self._column & 0x70 | command if command < 0x10 else self._column & 15 | (command & 7) << 4
                )
        elif command not in _HARMLESS:
            raise PanelFault(f"command 0x{command:02X} is unknown, or not modelled")

    def _write(self, data: bytes) -> None:
        mode = self._registers[MODE] & 3
        left, right = (0, 127) if mode == PAGED else self._columns
        top, bottom = (self._page, self._page) if mode == PAGED else self._pages
        self.window = (left, top * 8, right - left + 1, (bottom - top + 1) * 8)
        # The remap applies as data is written, and does not move what the RAM already holds.
        remapped = self._switches[_SEGMENT_REMAP]
        column, page = self._column, self._page
        for byte in data:
            self._ram[page * 128 + (127 - column if remapped else column)] = byte
            if mode == VERTICAL:
                page = page + 1 if page < bottom else top
                if page == top:
                    column = column + 1 if column < right else left
            else:
                column = column + 1 if column < right else left
                if column == left:
                    page = page + 1 if page < bottom else top
        self._column, self._page = column, page


class Sh1106(Oled):
    """An SH1106. Its RAM is wider than its glass, it has only page addressing, and its charge pump differs."""

    RAM_COLUMNS = 132
    REGISTERS = _SH1106_REGISTERS

    _aimed_at = 0

    def _pumping(self) -> bool:
        return bool(self._registers[DC_DC] & 1)

    def _take(self, byte: int) -> None:
        if not self._pending and byte in (MODE, COLUMNS, PAGES, CHARGE_PUMP, 0x2E):
            raise PanelFault(
                f"command 0x{byte:02X} is the SSD1306's; the SH1106 would take its parameters for commands"
            )
        super()._take(byte)

    def _obey(self, command: int, parameters: list[int]) -> None:
        if command == DC_DC and (self._switches[_DISPLAY] or parameters[0] & 0xFE != 0x8A):
            raise PanelFault("the converter is switched by 0x8A or 0x8B, and only while the picture is off")
        if 0x10 <= command < 0x20:
            self._column = self._aimed_at = self._column & 15 | (command & 15) << 4
        elif command < 0x10:
            self._column = self._aimed_at = self._column & 0xF0 | command
        elif not 0x30 <= command < 0x34:  # 0x30 to 0x33 set the charge pump's voltage, and are ignored.
            super()._obey(command, parameters)

    def _paged(self) -> bool:
        return True

    def _write(self, data: bytes) -> None:
        if self._column + len(data) > self.RAM_COLUMNS:
            raise PanelFault("pixels run past the end of a page, and the SH1106 does not go on to the next")
        # The SH1106 has no window, so report the rest of the page from the column that was last set.
        self.window = (self._aimed_at - 2, self._page * 8, 130 - self._aimed_at, 8)
        remapped = self._switches[_SEGMENT_REMAP]
        for byte in data:
            column = self.RAM_COLUMNS - 1 - self._column if remapped else self._column
            self._ram[self._page * self.RAM_COLUMNS + column] = byte
            self._column += 1
