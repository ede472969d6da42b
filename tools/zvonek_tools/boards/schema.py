"""The keys of a board file, section by section. docs/board-files.md describes them for users."""

from dataclasses import replace
from pathlib import Path
from typing import Literal

from zvonek_tools.boards.chips import CHIPS, Chip, spi_hz
from zvonek_tools.boards.controllers import CONTROLLERS
from zvonek_tools.boards.model import Battery, Board, Buttons, I2cDisplay, Speaker, SpiDisplay
from zvonek_tools.boards.pins import check_pins
from zvonek_tools.boards.table import Table, either, read_toml
from zvonek_tools.seats import PLACE_NAMES

_ANY_DISPLAY = ("driver", "width", "height", "diagonal", "built_in", "rotation", "rst")
_SPI_ONLY = ("mhz", "sck", "mosi", "dc", "cs", "light", "deselect", "offset", "mirror", "invert", "colour_order")
_I2C_ONLY = ("khz", "sda", "scl", "address")
KEYS = {
    "": ("title", "module", "chip", "display", "buttons", "speaker", "battery"),
    "display": _ANY_DISPLAY + _SPI_ONLY + _I2C_ONLY,
    "buttons": ("seats", "places", "menu", "built_in", "pulled_up"),
    "speaker": ("pin", "built_in"),
    "battery": ("adc", "enable", "divider", "built_in"),
}

# What modules print beside their pins, and what other drivers call things.
_OTHER_NAMES = {
    "sck": ("scl", "clk", "sclk"),
    "mosi": ("sda", "din", "sdi"),
    "dc": ("rs", "a0"),
    "rst": ("res", "reset"),
    "light": ("bl", "blk", "led", "backlight"),
    "mhz": ("hz", "khz", "speed", "freq", "baudrate"),
}
_SPI_HINTS = {other: f"Did you mean {key}?" for key, others in _OTHER_NAMES.items() for other in others}
_I2C_HINTS = dict.fromkeys(_SPI_ONLY, "It is for SPI displays, and the ssd1306 is on I2C: delete it.") | {
    "sck": "Did you mean scl?",
    **dict.fromkeys(("hz", "mhz", "speed", "freq"), "Did you mean khz?"),
}

# By the number of buttons: spread round the table, so that two players face each other.
_USUAL_PLACES = {2: (1, 4), 3: (0, 2, 4), 4: (0, 2, 3, 5), 5: (0, 1, 2, 3, 5), 6: (0, 1, 2, 3, 4, 5)}
_INVERT: tuple[bool | Literal["auto"], ...] = (True, False, "auto")


def read_board(path: Path) -> Board:
    root = _checked(Table(path, "", read_toml(path)), "")
    chip = root.choice("chip", list(CHIPS))
    board = Board(
        name=path.stem,
        title=root.text("title", path.stem),
        module=root.text("module", f"{CHIPS[chip].title} board"),
        chip=chip,
        display=_display(root.table("display"), CHIPS[chip]),
        buttons=_buttons(_checked(root.table("buttons"), "buttons")),
        speaker=_speaker(_checked(root.table("speaker"), "speaker")) if "speaker" in root else None,
        battery=_battery(_checked(root.table("battery"), "battery")) if "battery" in root else None,
    )
    return replace(board, warnings=check_pins(board, path))


def _checked(table: Table, section: str) -> Table:
    table.allow_only(KEYS[section], _misplaced(section))
    return table


def _misplaced(section: str) -> dict[str, str]:
    """The cure for each key that is right, but under another heading."""
    return {
        key: f"It belongs under [{home}]." if home else "It belongs at the top, above the first [section]."
        for home, keys in KEYS.items()
        if home != section
        for key in keys
    }


def _display(table: Table, chip: Chip) -> SpiDisplay | I2cDisplay:
    if "driver" not in table:
        _checked(table, "display")  # a misspelling says more than "missing" does
    driver = table.choice("driver", [*CONTROLLERS, "ssd1306"])
    if driver in CONTROLLERS:
        table.allow_only(_ANY_DISPLAY + _SPI_ONLY, _misplaced("display") | _SPI_HINTS)
        return _spi_display(table, driver, chip)
    table.allow_only(_ANY_DISPLAY + _I2C_ONLY, _misplaced("display") | _I2C_HINTS)
    return _i2c_display(table, driver)


def _spi_display(table: Table, driver: str, chip: Chip) -> SpiDisplay:
    controller = CONTROLLERS[driver]
    size = width, height = _size(table, driver, list(controller.glasses))
    madctl = controller.madctl(
        size,
        rotation=table.choice("rotation", (0, 90, 180, 270) if width == height else (0, 180), default=0),
        mirror=table.flag("mirror"),
        colour_order=table.choice("colour_order", ("rgb", "bgr"), default=controller.colour_order),
    )
    sck, mosi = table.pin("sck"), table.pin("mosi")
    display = SpiDisplay(
        controller=driver,
        width=width,
        height=height,
        diagonal=_diagonal(table),
        built_in=table.flag("built_in"),
        hz=spi_hz(table.number("mhz", 8, 40, "the bus speed in MHz")),
        spi=chip.spi_bus(sck, mosi),
        sck=sck,
        mosi=mosi,
        dc=table.pin("dc"),
        cs=table.optional_pin("cs"),
        rst=table.optional_pin("rst"),
        light=table.optional_pin("light"),
        deselect=table.integers("deselect", "[4]", default=()),
        offset=_offset(table, controller.usual_offset(size, madctl), controller.spare(size, madctl)),
        madctl=madctl,
        invert=table.choice("invert", _INVERT, default=controller.inverted),
    )
    if display.rst is None and display.invert == "auto":
        table.refuse("invert", "That reads the reset pin: add rst, or write true or false.")
    if display.rst is None and display.cs is None:
        table.fail("rst", "is missing. A display with no cs needs it to get in step with the bus: add one of them.")
    return display


def _i2c_display(table: Table, driver: str) -> I2cDisplay:
    width, height = _size(table, driver, [(128, 64)])
    return I2cDisplay(
        controller=driver,
        width=width,
        height=height,
        diagonal=_diagonal(table),
        built_in=table.flag("built_in"),
        hz=round(1000 * table.number("khz", 100, 400, "the bus speed in kHz")),
        sda=table.pin("sda"),
        scl=table.pin("scl"),
        rst=table.optional_pin("rst"),
        address=_address(table),
        rotation=table.choice("rotation", (0, 180), default=0),
    )


def _size(table: Table, driver: str, sizes: list[tuple[int, int]]) -> tuple[int, int]:
    cure = f"The {driver} driver takes width x height of {either(f'{w}x{h}' for w, h in sizes)}."
    widths = [width for width, _ in sizes]
    width = table.choice("width", widths, cure=cure)
    return width, table.choice("height", [h for w, h in sizes if w == width], cure=cure)


def _diagonal(table: Table) -> float:
    return table.number("diagonal", 0.5, 10, "the display's size in inches")


def _address(table: Table) -> int:
    cure = "Write 0x3C (for a module marked 0x78) or 0x3D (marked 0x7A)."
    return table.choice("address", (0x3C, 0x3D), default=0x3C, cure=cure)


def _offset(table: Table, usual: tuple[int, int], largest: tuple[int, int]) -> tuple[int, int]:
    offset = table.integers("offset", str(list(usual)), default=usual)
    if len(offset) != 2 or not all(0 <= value <= limit for value, limit in zip(offset, largest, strict=True)):
        table.refuse(
            "offset",
            f"At this size and rotation it is [x, y] from [0, 0] to {list(largest)}. "
            f"Delete the line to get the usual {list(usual)}.",
        )
    return offset[0], offset[1]


def _buttons(table: Table) -> Buttons:
    seats = table.integers("seats", "[4, 13, 14]")
    if len(seats) not in _USUAL_PLACES:
        table.refuse("seats", "List two to six pins, one for each player's button.")
    return Buttons(
        seats=seats,
        places=_places(table, len(seats)) if "places" in table else _USUAL_PLACES[len(seats)],
        menu=table.optional_pin("menu"),
        built_in=table.integers("built_in", "[35, 0]", default=()),
        pulled_up=table.integers("pulled_up", "[35]", default=()),
    )


def _places(table: Table, seats: int) -> tuple[int, ...]:
    places = tuple(PLACE_NAMES.index(name) for name in table.choices("places", PLACE_NAMES))
    if len(places) != seats:
        table.fail("places", f"has {len(places)} entries for {seats} seats. Give one for each, or delete the line.")
    lowest = places.index(min(places))
    if list(places[lowest:] + places[:lowest]) != sorted(set(places)):
        table.fail(
            "places",
            f"must go once round clockwise. Follow this order, from any start: {', '.join(PLACE_NAMES)}.",
        )
    return places


def _speaker(table: Table) -> Speaker:
    return Speaker(pin=table.pin("pin"), built_in=table.flag("built_in"))


def _battery(table: Table) -> Battery:
    return Battery(
        adc=table.pin("adc"),
        enable=table.optional_pin("enable"),
        divider=table.number("divider", 1.5, 10, "the battery's voltage over the pin's"),
        built_in=table.flag("built_in"),
    )
