"""What each chip's pins and SPI peripheral can do."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

_SPI_SOURCE_HZ = 80_000_000


@dataclass(frozen=True)
class Chip:
    title: str
    pins: frozenset[int]
    reserved: Mapping[int, str]  # These pins are unavailable, and each maps to what uses it.
    strapping: frozenset[int]  # The chip reads these pins at reset.
    input_only: frozenset[int]  # These pins have no internal pull-up either.
    analogue: frozenset[int]
    spi_buses: Mapping[tuple[int, int], int]  # This maps the native (SCK, MOSI) pins of each SPI bus to its number.
    routed_spi_mhz: float  # This is the fastest SPI clock on pins that go through the GPIO matrix.
    cpu_mhz: int = 240  # This is the fastest CPU clock. Every chip boots at 160 MHz.
    usb_frame_register: int | None = None  # This register counts the host's frames on the chip's own USB port.
    disturbed_by_adc: frozenset[int] = frozenset()
    octal_memory: frozenset[int] = frozenset()  # Modules with octal PSRAM use these pins.
    # These pins carry a second console, unless the module has only the chip's own USB port.
    serial: frozenset[int] = frozenset()
    boot_pin: int = 0  # Development boards have their BOOT button on this pin.
    # These (key, pin) uses of a strapping pin cannot stop the chip from booting.
    harmless_strapping: frozenset[tuple[str, int]] = frozenset()

    def spi_bus(self, sck: int, mosi: int) -> int:
        return self.spi_buses.get((sck, mosi), 1)


def spi_hz(mhz: float) -> int:
    """The SPI clock in Hz for a requested speed. The chip can only divide 80 MHz by a whole number.

    The 1% tolerance lets a rounded request, such as 26.6 or 13.3, select 80/3 or 80/6 MHz.
    """
    return _SPI_SOURCE_HZ // math.ceil(_SPI_SOURCE_HZ / (mhz * 1.01e6))


_FLASH = "the flash memory"
_CONSOLE = "the serial console (REPL)"
_ESP32_LOW_POWER = frozenset({0, 2, 4, *range(12, 16), *range(25, 28), *range(32, 40)})

CHIPS = {
    "esp32": Chip(
        title="ESP32",
        pins=frozenset(range(40)) - {20, 24, 28, 29, 30, 31},
        reserved=dict.fromkeys(range(6, 12), _FLASH) | dict.fromkeys((1, 3), _CONSOLE),
        strapping=frozenset({0, 2, 5, 12, 15}),
        input_only=frozenset(range(34, 40)),
        analogue=_ESP32_LOW_POWER,
        spi_buses={(18, 23): 2, (14, 13): 1},
        routed_spi_mhz=26.67,
        disturbed_by_adc=frozenset({36, 39}),
        # GPIO 5 only sets the SDIO slave's timing.
        harmless_strapping=frozenset({("display.cs", 5), ("buttons.seats", 5)}),
    ),
    "esp32s3": Chip(
        title="ESP32-S3",
        pins=frozenset(range(49)) - {22, 23, 24, 25},
        reserved=dict.fromkeys(range(26, 33), _FLASH)
        | dict.fromkeys((19, 20), "USB and its console (REPL)")
        | dict.fromkeys((43, 44), _CONSOLE),
        strapping=frozenset({0, 3, 45, 46}),
        input_only=frozenset(),
        analogue=frozenset(range(1, 21)),
        spi_buses={(12, 11): 1},
        routed_spi_mhz=40,
        usb_frame_register=0x6008_0808,  # DSTS of the OTG core, which MicroPython uses
        octal_memory=frozenset(range(33, 38)),
    ),
    "esp32c3": Chip(
        title="ESP32-C3",
        pins=frozenset(range(22)),
        reserved=dict.fromkeys(range(11, 18), _FLASH) | dict.fromkeys((18, 19), "USB and its console (REPL)"),
        strapping=frozenset({2, 8, 9}),
        input_only=frozenset(),
        analogue=frozenset(range(5)),
        spi_buses={(6, 7): 1},
        routed_spi_mhz=40,
        cpu_mhz=160,
        usb_frame_register=0x6004_3024,  # FRAM_NUM of the USB Serial/JTAG controller
        serial=frozenset({20, 21}),
        boot_pin=9,
        # A display input leaves GPIO 8 at its idle level, and GPIO 2 does not select the boot mode.
        harmless_strapping=frozenset({("display.dc", 8), ("display.cs", 8), ("display.light", 2)}),
    ),
}
