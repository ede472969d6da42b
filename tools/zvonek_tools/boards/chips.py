"""What each chip's pins and SPI peripheral can do."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

_SPI_SOURCE_HZ = 80_000_000


@dataclass(frozen=True)
class Chip:
    title: str
    pins: frozenset[int]
    reserved: Mapping[int, str]  # pin: what it serves
    strapping: frozenset[int]  # read at reset
    input_only: frozenset[int]  # these have no pull-up either
    analogue: frozenset[int]
    waking: frozenset[int]  # can end a light sleep
    spi_buses: Mapping[tuple[int, int], int]  # (SCK, MOSI): the bus whose own pins they are
    routed_spi_mhz: float  # the limit on any other pins
    cpu_mhz: int = 240  # its fastest clock; each starts at 160
    usb_frame_register: int | None = None  # counts a computer's frames on the chip's own USB port
    naps: bool = False  # it has no ext0 to wake it, so it sleeps in short naps and looks at the button in between
    disturbed_by_adc: frozenset[int] = frozenset()
    octal_memory: frozenset[int] = frozenset()  # taken on some modules only
    serial: frozenset[int] = frozenset()  # a second console, which a module with only the chip's own USB leaves free
    boot_pin: int = 0  # development boards have their BOOT button here
    harmless_strapping: frozenset[tuple[str, int]] = frozenset()  # (key, pin): uses that cannot hinder a start

    def spi_bus(self, sck: int, mosi: int) -> int:
        return self.spi_buses.get((sck, mosi), 1)


def spi_hz(mhz: float) -> int:
    """The clock for a wish in MHz. The chip divides 80 MHz by a whole number; 26.6 or 13.3 mean the exact third."""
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
        waking=_ESP32_LOW_POWER,
        spi_buses={(18, 23): 2, (14, 13): 1},
        routed_spi_mhz=26.67,
        disturbed_by_adc=frozenset({36, 39}),
        harmless_strapping=frozenset({("display.cs", 5), ("buttons.seats", 5)}),  # it only times an SDIO slave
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
        waking=frozenset(range(22)),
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
        waking=frozenset(range(22)),
        spi_buses={(6, 7): 1},
        routed_spi_mhz=40,
        cpu_mhz=160,
        usb_frame_register=0x6004_3024,  # FRAM_NUM of the USB Serial/JTAG controller
        naps=True,
        serial=frozenset({20, 21}),
        boot_pin=9,
        # An input of the panel leaves GPIO 8 at its resting level, and GPIO 2 does not choose how the chip starts.
        harmless_strapping=frozenset({("display.dc", 8), ("display.cs", 8), ("display.light", 2)}),
    ),
}
