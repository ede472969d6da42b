"""What to buy for a board and how to join it. The terminal, the manual and the diagram all show this one list."""

from dataclasses import dataclass

from zvonek_tools.boards.chips import BOOT_PIN
from zvonek_tools.boards.model import Board, I2cDisplay, SpiDisplay
from zvonek_tools.seats import COLOUR_NAMES, PLACE_NAMES

GROUND, POWER = "GND", "3V3"
PIEZO_RESISTOR = "220 Ohm"  # in series: a magnetic buzzer looks like a piezo, and would overload the pin

# The pins of the common modules, in the order of their headers: (what is printed there, the board file's key).
_ST7789_HEADER = (
    *(("GND", GROUND), ("VCC", POWER), ("SCL", "sck"), ("SDA", "mosi")),
    *(("RES", "rst"), ("DC", "dc"), ("CS", "cs"), ("BLK", "light")),
)
_ILI934X_HEADER = (
    *(("VCC", POWER), ("GND", GROUND), ("CS", "cs"), ("RESET", "rst")),
    *(("DC", "dc"), ("SDI (MOSI)", "mosi"), ("SCK", "sck"), ("LED", "light")),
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
    resistor: bool = False  # a pull-up


def gpio(pin: int) -> str:
    return f"GPIO {pin}"


def modules(board: Board) -> list[Module]:
    display, battery = board.display, board.battery
    found = []
    if not display.built_in:
        found.append(Module("Display", _display_wires(display)))
        if isinstance(display, SpiDisplay):
            found += [Module("Other SPI device", ((gpio(pin), "CS"),)) for pin in display.deselect]
    if battery and not battery.built_in:
        switch = () if battery.enable is None else ((gpio(battery.enable), "enable"),)
        found.append(Module("Battery divider", ((gpio(battery.adc), "middle"), *switch, (GROUND, "bottom"))))
    return found


def _display_wires(display: SpiDisplay | I2cDisplay) -> tuple[tuple[str, str], ...]:
    header: tuple[tuple[str, str], ...]
    if isinstance(display, I2cDisplay):
        header = _OLED_HEADER if display.rst is None else (*_OLED_HEADER, ("RES", "rst"))
    else:
        header = _ST7789_HEADER if display.controller == "st7789" else _ILI934X_HEADER
    wires = []
    for terminal, key in header:
        if key in (GROUND, POWER):
            wires.append((key, terminal))
        elif getattr(display, key) is not None:
            wires.append((gpio(getattr(display, key)), terminal))
        else:  # an input left open would float
            wires.append((GROUND if key == "cs" else POWER, f"{terminal}, if any"))
    return tuple(wires)


def grounded(board: Board) -> list[Grounded]:
    buttons = board.buttons
    found = [
        Grounded(f"Button {seat + 1} ({COLOUR_NAMES[seat]})", pin, seat, resistor=pin in buttons.pulled_up)
        for seat, pin in enumerate(buttons.seats)
        if pin not in buttons.built_in
    ]
    if buttons.menu is not None and buttons.menu not in (BOOT_PIN, *buttons.built_in):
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


def parts(board: Board) -> list[tuple[int, str]]:
    """The shopping list, as (how many, what)."""
    display, battery, extras = board.display, board.battery, grounded(board)
    colours = [COLOUR_NAMES[part.seat] for part in extras if part.seat is not None]
    needed = "optional" if _built_in_seats(board) >= 2 else "one for each player"
    bus = "SPI" if isinstance(display, SpiDisplay) else "I2C"
    size = f"{display.diagonal:g}-inch {display.width}x{display.height}"
    listed = [
        (1, board.module),
        (1, "USB cable that carries data"),
        (int(not display.built_in), f"{size} {display.controller.upper()} display module, {bus}"),
        (len(colours), f"push button, normally open ({needed}): {', '.join(colours)}"),
        (sum(part.is_button and part.seat is None for part in extras), "small push button for the menu (optional)"),
        (sum(not part.is_button for part in extras), "passive piezo (optional); not an active buzzer"),
        (sum(not part.is_button for part in extras), f"{PIEZO_RESISTOR} resistor, for the piezo"),
        (sum(part.resistor for part in extras), "10 kOhm resistor"),
    ]
    if battery and battery.built_in:
        listed.append((1, "3.7 V lithium cell with the board's plug (optional); check its polarity"))
    elif battery:
        upper = f"{100 * (battery.divider - 1):g} kOhm"
        listed.append((1, f"battery divider: {upper} from the cell's + to the middle, 100 kOhm on to the bottom"))
    listed.append((len(wires(board)), "jumper wire, with a breadboard to share GND"))
    return [(count, what) for count, what in listed if count]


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
    if buttons.menu == BOOT_PIN:
        found.append("The board's BOOT button is the menu button.")
    return found


def advice(board: Board) -> list[str]:
    """What the list of wires cannot say."""
    extras, found = grounded(board), []
    if any(part.is_button for part in extras):
        found.append(
            "A long lead picks up spikes. Give each button a ground wire of its own, twisted with its lead, and for a "
            f"lead over about 30 cm add a pull-up: 4.7 kOhm from its pin to {POWER}."
        )
    if not all(part.is_button for part in extras):
        found.append(f"The {PIEZO_RESISTOR} resistor protects the pin if your piezo turns out to be a magnetic buzzer.")
    return found


def _built_in_seats(board: Board) -> int:
    return sum(pin in board.buttons.built_in for pin in board.buttons.seats)
