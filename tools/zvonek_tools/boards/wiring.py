"""How to join a board's parts. The terminal, the manual and the diagram all show this one list."""

from dataclasses import dataclass

from zvonek_tools.boards.model import Board, I2cDisplay, SpiDisplay
from zvonek_tools.seats import COLOUR_NAMES, PLACE_NAMES

GROUND, POWER = "GND", "3V3"
# The resistor is in series, because a magnetic buzzer looks like a piezo and would overload the pin.
PIEZO_RESISTOR = "220 Ohm"

# The pins of the common modules, in the order of their headers: (what is printed there, the board file's key).
_ST7789_HEADER = (
    *(("GND", GROUND), ("VCC", POWER), ("SCL", "sck"), ("SDA", "mosi")),
    *(("RES", "rst"), ("DC", "dc"), ("CS", "cs"), ("BLK", "light")),
)
_ILI934X_HEADER = (
    *(("VCC", POWER), ("GND", GROUND), ("CS", "cs"), ("RESET", "rst")),
    *(("DC", "dc"), ("SDI (MOSI)", "mosi"), ("SCK", "sck"), ("LED", "light")),
)
_ST7735_HEADER = (
    *(("VCC", POWER), ("GND", GROUND), ("CS", "cs"), ("RESET", "rst")),
    *(("A0 (DC)", "dc"), ("SDA", "mosi"), ("SCK", "sck"), ("LED", "light")),
)
_OLED_HEADER = (("GND", GROUND), ("VCC", POWER), ("SCL", "scl"), ("SDA", "sda"))


@dataclass(frozen=True)
class Module:
    """A part with named terminals."""

    name: str
    wires: tuple[tuple[str, str], ...]  # (the board's pin, the module's terminal)


@dataclass(frozen=True)
class Grounded:
    """A part with two legs, between a pin and ground."""

    name: str
    pin: int
    seat: int | None = None
    is_button: bool = True
    resistor: bool = False  # This is True if the pin needs an external pull-up.


def gpio(pin: int) -> str:
    return f"GPIO {pin}"


def modules(board: Board) -> list[Module]:
    display, battery = board.display, board.battery
    found = []
    if not display.built_in:
        found.append(Module("Display", _display_wires(display)))
        if isinstance(display, SpiDisplay):
            found += [Module("Other SPI device", ((gpio(pin), "CS"),)) for pin in display.deselect]
    if board.lights and not board.lights.built_in:
        found.append(Module("Light of button 1", ((gpio(board.lights.pin), "DIN"), (POWER, "+"), (GROUND, "GND"))))
    if battery and not battery.built_in:
        switch = () if battery.enable is None else ((gpio(battery.enable), "enable"),)
        found.append(Module("Battery divider", ((gpio(battery.adc), "middle"), *switch, (GROUND, "bottom"))))
    return found


def _display_wires(display: SpiDisplay | I2cDisplay) -> tuple[tuple[str, str], ...]:
    header: tuple[tuple[str, str], ...]
    if isinstance(display, I2cDisplay):
        header = _OLED_HEADER if display.rst is None else (*_OLED_HEADER, ("RES", "rst"))
    else:
        header = {"st7789": _ST7789_HEADER, "st7735": _ST7735_HEADER}.get(display.controller, _ILI934X_HEADER)
    wires = []
    for terminal, key in header:
        if key in (GROUND, POWER):
            wires.append((key, terminal))
        elif getattr(display, key) is not None:
            wires.append((gpio(getattr(display, key)), terminal))
        else:  # An unconnected input would float, so it is tied to a rail.
            wires.append((GROUND if key == "cs" else POWER, f"{terminal}, if any"))
    return tuple(wires)


def grounded(board: Board) -> list[Grounded]:
    buttons = board.buttons
    found = [
        Grounded(f"Button {seat + 1} ({COLOUR_NAMES[seat]})", pin, seat, resistor=pin in buttons.pulled_up)
        for seat, pin in enumerate(buttons.seats)
        if pin not in buttons.built_in
    ]
    on_no_header = buttons.menu == board.boot_pin and board.display.built_in
    if buttons.menu is not None and buttons.menu not in buttons.built_in and not on_no_header:
        found.append(Grounded("Menu button", buttons.menu, resistor=buttons.menu in buttons.pulled_up))
    if board.speaker and not board.speaker.built_in:
        found.append(Grounded("Piezo", board.speaker.pin, is_button=False))
    return found


def wires(board: Board) -> list[tuple[str, str, str]]:
    """Every wire, as (the board's pin, the part, where on the part)."""
    rows = [(pin, module.name, terminal) for module in modules(board) for pin, terminal in module.wires]
    for part in grounded(board):
        first, second = ("one leg", "other leg") if part.is_button else (f"+, through {PIEZO_RESISTOR}", "-")
        rows += [(gpio(part.pin), part.name, first), (GROUND, part.name, second)]
        if part.resistor:
            rows.append((POWER, "10 kOhm resistor", f"its other end to {gpio(part.pin)}"))
    return rows


def notes(board: Board) -> list[str]:
    """What is on the board already, and where each player sits."""
    buttons = board.buttons
    found = []
    if _built_in_seats(board) >= 2 and board.display.built_in:
        found.append(f"Its {_built_in_seats(board)} built-in buttons play with no wiring: every wire here is optional.")
    seats = [
        f"{seat + 1} {PLACE_NAMES[place]}" + (" (built in)" if pin in buttons.built_in else "")
        for seat, (pin, place) in enumerate(zip(buttons.seats, buttons.places, strict=True))
    ]
    found.append(f"The buttons sit round the screen: {', '.join(seats)}.")
    if buttons.menu == board.boot_pin:
        found.append("The board's BOOT button is the menu button." + _second_menu_button(board))
    return [*found, *board.notes]


def advice(board: Board) -> list[str]:
    """Wiring advice that does not fit in the list of wires."""
    extras, found = grounded(board), []
    if any(part.is_button for part in extras):
        found.append(
            "A long lead picks up spikes. Give each button a ground wire of its own, twisted with its lead, and for a "
            f"lead over about 30 cm add a pull-up: 4.7 kOhm from its pin to {POWER}."
        )
    if not all(part.is_button for part in extras):
        found.append(f"The {PIEZO_RESISTOR} resistor protects the pin if your piezo turns out to be a magnetic buzzer.")
    if board.lights and not board.lights.built_in:
        found.append(
            "Chain one WS2812 for each button, in their order: DOUT of each to DIN of the next, and + and GND to all. "
            f"If blue is dim, take + from 5V in place of {POWER}."
        )
    return found


def _second_menu_button(board: Board) -> str:
    if board.display.built_in:
        return ""
    advice = f" A case needs a second one on {gpio(board.boot_pin)}; do not hold it while you switch on."
    return advice + (" A 30-pin DevKit lacks that pin: there, set menu to a free one." * (board.chip == "esp32"))


def _built_in_seats(board: Board) -> int:
    return sum(pin in board.buttons.built_in for pin in board.buttons.seats)
