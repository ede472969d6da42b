"""Where each pin is on the ESP32's board."""

from dataclasses import dataclass

from zvonek_tools.boards import wiring
from zvonek_tools.boards.model import Board
from zvonek_tools.boards.wiring import GROUND

LEFT, RIGHT = -1, 1

# These are the left and the right header as the makers draw them: seen from the chip's side, with USB at the bottom.
# A number is a GPIO.
_USUAL = {
    "esp32": (  # ESP32-DevKitC, with 38 pins
        "3V3 EN 36 39 34 35 32 33 25 26 27 14 12 GND 13 D2 D3 CMD 5V",
        "GND 23 22 TX RX 21 GND 19 18 5 17 16 4 0 2 15 D1 D0 CLK",
    ),
    "esp32s3": (  # ESP32-S3-DevKitC-1
        "3V3 3V3 RST 4 5 6 7 15 16 17 18 8 3 46 9 10 11 12 13 14 5V GND",
        "GND TX RX 1 2 42 41 40 39 38 37 36 35 0 45 48 47 21 20 19 GND GND",
    ),
    "esp32c3": ("0 1 2 3 4 3V3 GND 5V", "21 20 10 9 8 7 6 5"),  # ESP32-C3 SuperMini
}


@dataclass(frozen=True)
class Pin:
    name: str  # "GPIO 4", "GND" and so on
    side: int
    row: int  # This counts from 0, at the end that is furthest from the USB socket.


@dataclass(frozen=True)
class Headers:
    """The pins as the builder sees them in the case, where the board lies face down with its pins up."""

    pins: tuple[Pin, ...]
    is_in_order: bool  # If False, we do not know the board, and only the pins that are used are listed.

    def named(self, name: str) -> list[Pin]:
        return [pin for pin in self.pins if pin.name == name]


def headers(board: Board) -> Headers:
    used = list(dict.fromkeys([GROUND, *(pin for pin, _, _ in wiring.wires(board))]))
    right, left = (_names(header) for header in _USUAL[board.chip])  # Turning the board over swaps its sides.
    is_usual = not board.display.built_in and set(used) <= {*left, *right}
    if not is_usual:
        half = (len(used) + 1) // 2
        left, right = used[:half], used[half:]
    pins = [Pin(name, side, row) for side, names in ((LEFT, left), (RIGHT, right)) for row, name in enumerate(names)]
    return Headers(tuple(pins), is_usual)


def _names(header: str) -> list[str]:
    return [wiring.gpio(int(label)) if label.isdecimal() else label for label in header.split()]
