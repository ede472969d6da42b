"""`machine.SPI` and `machine.I2C`, and the wires from them to the panel."""

import errno
from typing import Any

from zvonek_tools.virtual import costs, protocol
from zvonek_tools.virtual.micropython import clock, faults, gpio, log
from zvonek_tools.virtual.micropython.clock import pads
from zvonek_tools.virtual.micropython.gpio import pad_of
from zvonek_tools.virtual.micropython.log import Refusal, counts
from zvonek_tools.virtual.protocol import BUS_BYTES, BUS_WRITES, COMMAND, DATA, LONGEST_BUS_WRITE_US, UNHEARD

_APB_HZ = 80_000_000
# With `pictures=False`, a longer write is assumed to be pixels, and only its first byte is sent to the host.
_LONGEST_COMMAND = 32
_OLED_OFF, _OLED_ON = 0xAE, 0xAF
_OLED_SWITCHES = (_OLED_OFF, _OLED_ON)
_STATUS_OFF, _STATUS_ON = 0x46, 0x06
_DEFAULT: Any = object()

display: dict[str, Any] = {}  # This says how the panel is wired. It is empty if no panel is fitted.
# This is the value of `faults.unpluggings` when the OLED was switched on, or -1 while it is off. If the two differ, the
# OLED has lost its power since, and is off.
oled_lit_after = -1
least_divider = 2  # The fastest SPI clock that the panel can follow is 80 MHz divided by this.


class SPI:
    MSB, LSB = 0, 1

    def __init__(
        self,
        bus: int,
        baudrate: int = 500_000,
        *,
        polarity: int = 0,
        phase: int = 0,
        bits: int = 8,
        firstbit: int = 0,
        sck: Any = _DEFAULT,
        mosi: Any = _DEFAULT,
        miso: Any = _DEFAULT,
    ) -> None:
        if bus not in gpio.chip.spi:
            raise ValueError("SPI(%d) doesn't exist" % bus)
        if bits != 8 or firstbit != SPI.MSB:
            raise Refusal("the panels take eight bits, the highest first")
        native = gpio.chip.spi[bus]
        used = [_claim(usual if pin is _DEFAULT else pin) for pin, usual in zip((sck, mosi, miso), native)]
        if used[0] in gpio.chip.input_only or used[1] in gpio.chip.input_only:
            raise OSError("invalid configuration")
        slower = (_APB_HZ + baudrate - 1) // baudrate
        faster = max(1, slower - 1)
        self._divider = faster if _APB_HZ // faster - baudrate < baudrate - _APB_HZ // slower else slower
        routed = any(pin not in (None, usual) for pin, usual in zip(used, native))
        if self._divider < 3 and routed and not gpio.chip.fast_spi_anywhere:
            raise Refusal("SPI(%d) above 26.67 MHz needs SCK %d and MOSI %d" % (bus, native[0], native[1]))
        self._sck = self._mosi = self._dc = self._cs = None
        if "spi" in display and used[:2] == [display["sck"], display["mosi"]]:
            if self._divider < least_divider:
                raise Refusal("the panel cannot follow a clock of %d Hz" % (_APB_HZ // self._divider))
            # The panel samples on rising edges. With no CS to frame the bytes, the clock must also idle high.
            if polarity or (not phase and display["cs"] is not None):
                self._sck, self._mosi, self._dc = pads[used[0] or 0], pads[used[1] or 0], pads[display["dc"]]
            if display["cs"] is not None:
                self._cs = pads[display["cs"]]
        self._others = [pads[pin] for pin in display.get("deselect", ())]
        clock.spend(costs.SETUP)

    def deinit(self) -> None:
        self._divider = 0

    def write(self, data: Any) -> None:
        if not self._divider:
            raise OSError("transfer on deinitialized SPI")
        size = log.stage(data, 0)
        if not size:
            raise ValueError("buffer too short")
        pieces = (size - 1) // costs.SPI_PIECE_BYTES + 1 if size > 4 else 0
        overhead = (costs.SPI_WRITE + pieces * costs.SPI_DMA) // clock.instructions_per_us
        _send(self._reception(), size, overhead + (size * self._divider + 9) // 10)

    def _reception(self) -> int:
        for pad in self._others:
            if pad.level != 1:
                raise Refusal("pin %d selects another device on the panel's bus, and is not held high" % pad.gpio)
        if not (self._dc and self._sck and self._mosi) or self._sck.digital or self._mosi.digital:
            return UNHEARD
        if self._cs and self._cs.level:
            return UNHEARD
        if self._dc.level == gpio.FLOATING:
            raise Refusal("the panel's DC line, pin %d, is not driven" % self._dc.gpio)
        return DATA if self._dc.level else COMMAND


class I2C:
    def __init__(
        self, bus: int = 0, *, scl: Any = _DEFAULT, sda: Any = _DEFAULT, freq: int = 400_000, timeout: int = 0
    ) -> None:
        if bus not in gpio.chip.i2c:
            raise ValueError("I2C(%d) doesn't exist" % bus)
        if not 1000 <= freq <= 1_000_000:
            raise Refusal("I2C cannot run at %d Hz" % freq)
        used = [_claim(usual if pin is _DEFAULT else pin) for pin, usual in zip((scl, sda), gpio.chip.i2c[bus])]
        wired = "i2c" in display and used == [display["scl"], display["sda"]]
        self._address: int | None = display["address"] if wired else None
        self._khz = freq // 1000
        clock.spend(costs.SETUP)

    def scan(self) -> list[int]:
        for _ in range(0x08, 0x78):
            _send(UNHEARD, 0, self._duration(0))
        return [] if self._address is None or faults.panel_unplugged else [self._address]

    def writeto(self, address: int, data: Any, stop: bool = True) -> int:
        global oled_lit_after
        size = self._transfer(address, log.stage(data, 0))
        if size > 1 and data[0] == 0 and data[-1] in _OLED_SWITCHES:
            oled_lit_after = faults.unpluggings if data[-1] == _OLED_ON else -1
        return size

    def readfrom_mem_into(self, address: int, register: int, status: Any) -> None:
        """Read an OLED's status byte. The model notices an on or off command only if it ended a `writeto`."""
        if register or len(status) != 1:
            raise Refusal("only an OLED's status byte can be read")
        answers = address == self._address and not faults.panel_unplugged
        _send(UNHEARD, 0, self._duration(3 if answers else 0))
        if not answers:
            raise OSError(errno.ENODEV)
        status[0] = _STATUS_ON if oled_lit_after == faults.unpluggings else _STATUS_OFF

    def writevto(self, address: int, vector: Any, stop: bool = True) -> int:
        size = 0
        for data in vector:
            size += log.stage(data, size)
        if len(vector) > 1:
            bytearray(size)  # Allocate as the ESP32's driver does, which joins the parts in the heap.
        return self._transfer(address, size)

    def _transfer(self, address: int, size: int) -> int:
        if address != self._address or faults.panel_unplugged or faults.i2c_fails_once:
            faults.i2c_fails_once = False
            _send(UNHEARD, 0, self._duration(0))
            raise OSError(errno.ENODEV)
        _send(protocol.I2C, size, self._duration(size))
        return size

    def _duration(self, size: int) -> int:
        """Return a write's time in us: nine clocks for each byte and for the address, and two for start and stop."""
        return clock.microseconds(costs.I2C_WRITE) + ((size + 1) * 9 + 2) * 1000 // self._khz


def _claim(pin: Any) -> int | None:
    if pin is None:
        return None
    pad = pad_of(pin)
    pad.lend()
    return pad.gpio


def _send(kind: int, size: int, duration: int) -> None:
    counts[BUS_BYTES] += size
    counts[BUS_WRITES] += 1
    if duration > counts[LONGEST_BUS_WRITE_US]:
        counts[LONGEST_BUS_WRITE_US] = duration
    clock.note(kind, duration, size, size if log.pictures or size <= _LONGEST_COMMAND else 1)
    clock.untraced_stall(kind, duration)
