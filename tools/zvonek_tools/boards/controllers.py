"""The geometry of the colour display controllers: turns a rotation into MADCTL bits and a memory offset."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

# The bits of MADCTL, the register that says how the bus's pixels fill the controller's memory.
_FLIP_ROWS, _FLIP_COLUMNS, _EXCHANGE, BGR = 0x80, 0x40, 0x20, 0x08

Pair = tuple[int, int]


@dataclass(frozen=True)
class Controller:
    module: str  # This names the driver in zvonek.hw.panels.
    memory: Pair  # columns, rows
    # This maps a picture size to MADCTL at rotation 0 and the position of the glass's corner in memory.
    glasses: Mapping[Pair, tuple[int, Pair]]
    inverted: bool  # This says whether most modules with this controller need their colours inverted.
    colour_order: str
    fastest_mhz: float = 40

    def madctl(self, size: Pair, rotation: int, mirror: bool, colour_order: str) -> int:
        bits = self.glasses[size][0]
        for _ in range(rotation // 90):  # A quarter turn clockwise is a transposition and a mirroring.
            bits ^= _EXCHANGE
            bits ^= _FLIP_COLUMNS if bits & _EXCHANGE else _FLIP_ROWS
        if mirror:
            bits ^= _FLIP_ROWS if bits & _EXCHANGE else _FLIP_COLUMNS
        return bits | (BGR if colour_order == "bgr" else 0)

    def spare(self, size: Pair, madctl: int) -> Pair:
        """How much wider and higher the memory is than the picture, which is also the largest valid offset."""
        width, height = self.memory[::-1] if madctl & _EXCHANGE else self.memory
        return width - size[0], height - size[1]

    def usual_offset(self, size: Pair, madctl: int) -> Pair:
        """Where the glass begins in memory. Flipping an axis moves the unused memory to the opposite side."""
        column, row = self.glasses[size][1]
        spare = self.spare(size, madctl)
        spare_columns, spare_rows = spare[::-1] if madctl & _EXCHANGE else spare
        if madctl & _FLIP_COLUMNS:
            column = spare_columns - column
        if madctl & _FLIP_ROWS:
            row = spare_rows - row
        return (row, column) if madctl & _EXCHANGE else (column, row)


def in_memory(direction: Pair, madctl: int) -> Pair:
    """The direction in the controller's memory, as (columns, rows), that a direction of the picture takes."""
    columns, rows = direction[::-1] if madctl & _EXCHANGE else direction
    return -columns if madctl & _FLIP_COLUMNS else columns, -rows if madctl & _FLIP_ROWS else rows


OLEDS = ("ssd1306", "sh1106")
CONTROLLERS = {
    "st7789": Controller(
        module="st7789",
        memory=(240, 320),
        glasses={
            (240, 240): (0, (0, 0)),
            (320, 240): (_EXCHANGE | _FLIP_COLUMNS, (0, 0)),
            (240, 135): (_EXCHANGE | _FLIP_COLUMNS, (52, 40)),
        },
        inverted=True,
        colour_order="rgb",
    ),
    "ili9341": Controller(
        module="ili9341",
        memory=(240, 320),
        glasses={(320, 240): (_EXCHANGE, (0, 0))},
        inverted=False,
        colour_order="bgr",
    ),
    "ili9342": Controller(
        module="ili9341",
        memory=(320, 240),
        glasses={(320, 240): (0, (0, 0))},
        inverted=False,
        colour_order="bgr",
    ),
    "st7735": Controller(
        module="st7735",
        memory=(128, 160),
        glasses={(160, 128): (_EXCHANGE | _FLIP_ROWS, (0, 0))},
        inverted=False,
        colour_order="rgb",
        fastest_mhz=26.67,
    ),
}

# The ST7735 comes with three kinds of glass, known by the colour of the tab on the protective film.
ST7735_TABS = {
    "black": CONTROLLERS["st7735"],
    "red": replace(CONTROLLERS["st7735"], colour_order="bgr"),
    "green": replace(
        CONTROLLERS["st7735"],
        memory=(132, 162),
        glasses={(160, 128): (_EXCHANGE | _FLIP_ROWS, (2, 1))},
        colour_order="bgr",
    ),
}
