"""A board's parts, and which of the board's pins each one needs."""

from dataclasses import dataclass

from zvonek_tools.boards.model import Board, I2cDisplay, SpiDisplay
from zvonek_tools.seats import COLOUR_NAMES, CZECH_COLOUR_NAMES
from zvonek_tools.words import Words

GROUND, POWER = "GND", "3V3"
# The resistor is in series, because a magnetic buzzer looks like a piezo and would overload the pin.
PIEZO_RESISTOR_OHMS = 220
_LEGS = Words("one leg", "jeden vývod"), Words("other leg", "druhý vývod")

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

    name: Words
    wires: tuple[tuple[str, Words], ...]  # (the board's pin, the module's terminal)


@dataclass(frozen=True)
class Grounded:
    """A part with two legs, between a pin and ground."""

    name: Words
    pin: int
    seat: int | None = None
    is_button: bool = True
    needs_pull_up: bool = False

    @property
    def legs(self) -> tuple[Words, Words]:
        """The leg that goes to the pin, and the one that goes to ground."""
        return _LEGS if self.is_button else (Words("plus leg", "vývod plus"), Words("minus leg", "vývod minus"))


def gpio(pin: int) -> str:
    return f"GPIO {pin}"


def modules(board: Board) -> list[Module]:
    display, battery = board.display, board.battery
    found = []
    if not display.built_in:
        found.append(Module(Words("Display", "Displej"), _display_wires(display)))
        if isinstance(display, SpiDisplay):
            name = Words("Other SPI device", "Další zařízení SPI")
            found += [Module(name, ((gpio(pin), Words.same("CS")),)) for pin in display.deselect]
    if board.lights and not board.lights.built_in:
        terminals = ((gpio(board.lights.pin), "DIN"), (POWER, "+"), (GROUND, "GND"))
        name = Words("Light of button 1", "Světýlko tlačítka 1")
        found.append(Module(name, tuple((pin, Words.same(terminal)) for pin, terminal in terminals)))
    if battery and not battery.built_in:
        switch = () if battery.enable is None else ((gpio(battery.enable), Words("enable", "spínač")),)
        middle, bottom = (gpio(battery.adc), Words("middle", "střed")), (GROUND, Words("bottom", "spodek"))
        found.append(Module(Words("Battery divider", "Dělič u baterie"), (middle, *switch, bottom)))
    for part in grounded(board):
        if part.needs_pull_up:
            legs = (POWER, _LEGS[0]), (gpio(part.pin), _LEGS[1])
            found.append(Module(Words("10 kOhm resistor", "Rezistor 10 kΩ"), legs))
    return found


def _display_wires(display: SpiDisplay | I2cDisplay) -> tuple[tuple[str, Words], ...]:
    header: tuple[tuple[str, str], ...]
    if isinstance(display, I2cDisplay):
        header = _OLED_HEADER if display.rst is None else (*_OLED_HEADER, ("RES", "rst"))
    else:
        header = {"st7789": _ST7789_HEADER, "st7735": _ST7735_HEADER}.get(display.controller, _ILI934X_HEADER)
    wires = []
    for terminal, key in header:
        if key in (GROUND, POWER):
            wires.append((key, Words.same(terminal)))
        elif getattr(display, key) is not None:
            wires.append((gpio(getattr(display, key)), Words.same(terminal)))
        else:  # An unconnected input would float, so it is tied to a rail.
            wires.append((GROUND if key == "cs" else POWER, Words(f"{terminal}, if any", f"{terminal}, je-li")))
    return tuple(wires)


def grounded(board: Board) -> list[Grounded]:
    buttons = board.buttons
    found = [
        Grounded(_button_name(seat), pin, seat, needs_pull_up=pin in buttons.pulled_up)
        for seat, pin in enumerate(buttons.seats)
        if pin not in buttons.built_in
    ]
    on_no_header = buttons.menu == board.boot_pin and board.display.built_in
    if buttons.menu is not None and buttons.menu not in buttons.built_in and not on_no_header:
        name = Words("Menu button (nose)", "Tlačítko menu (nos)")
        found.append(Grounded(name, buttons.menu, needs_pull_up=buttons.menu in buttons.pulled_up))
    if board.speaker and not board.speaker.built_in:
        found.append(Grounded(Words("Piezo", "Piezoměnič"), board.speaker.pin, is_button=False))
    return found


def has_piezo(board: Board) -> bool:
    """Whether the builder wires a piezo, which always comes with its resistor."""
    return not all(part.is_button for part in grounded(board))


def _button_name(seat: int) -> Words:
    return Words(f"Button {seat + 1} ({COLOUR_NAMES[seat]})", f"Tlačítko {seat + 1} ({CZECH_COLOUR_NAMES[seat]})")


def wires(board: Board) -> list[tuple[str, str, str]]:
    """Every wire, as (the board's pin, the part, where on the part), in English."""
    rows = [(pin, module.name.en, terminal.en) for module in modules(board) for pin, terminal in module.wires]
    for part in grounded(board):
        first, second = (leg.en for leg in part.legs)
        second += "" if part.is_button else f", through {PIEZO_RESISTOR_OHMS} Ohm"
        rows += [(gpio(part.pin), part.name.en, first), (GROUND, part.name.en, second)]
    return rows
