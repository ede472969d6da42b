"""Checks a board's pins against its chip, so that a wrong pin is found before anything is wired."""

from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from zvonek_tools.boards.chips import CHIPS, Chip, spi_hz
from zvonek_tools.boards.model import Board, SpiDisplay
from zvonek_tools.errors import ZvonekError
from zvonek_tools.tomlfile import either, shown


class _Role(Enum):
    OUTPUT = auto()
    BUTTON = auto()
    ANALOGUE = auto()


class _Use(NamedTuple):
    key: str
    pin: int
    role: _Role


def check_pins(board: Board, path: Path) -> tuple[str, ...]:
    """Raise ZvonekError with all the faults at once, or return the warnings."""
    chip = CHIPS[board.chip]
    uses = _uses(board)
    faults = [*_pin_faults(board, chip, uses)] or [*_speed_faults(board, chip)]
    if faults:
        raise ZvonekError("\n".join(f"{path}: {fault}" for fault in dict.fromkeys(faults)))
    return tuple(f"{path}: {warning}" for warning in _warnings(board, chip, uses))


def _uses(board: Board) -> list[_Use]:
    display = board.display
    signals = ("sck", "mosi", "dc", "cs", "rst", "light") if isinstance(display, SpiDisplay) else ("sda", "scl", "rst")
    uses = [(f"display.{signal}", getattr(display, signal), _Role.OUTPUT) for signal in signals]
    if isinstance(display, SpiDisplay):
        uses += [("display.deselect", pin, _Role.OUTPUT) for pin in display.deselect]
    uses += [("buttons.seats", pin, _Role.BUTTON) for pin in board.buttons.seats]
    uses.append(("buttons.menu", board.buttons.menu, _Role.BUTTON))
    if board.speaker:
        uses.append(("speaker.pin", board.speaker.pin, _Role.OUTPUT))
    if board.lights:
        uses.append(("lights.pin", board.lights.pin, _Role.OUTPUT))
    if board.battery:
        uses.append(("battery.adc", board.battery.adc, _Role.ANALOGUE))
        uses.append(("battery.enable", board.battery.enable, _Role.OUTPUT))
    return [_Use(key, pin, role) for key, pin, role in uses if pin is not None]


def _free_pin(chip: Chip, uses: list[_Use], role: _Role) -> str:
    """The end of an error message, which suggests pins that would pass every check."""
    free = (
        chip.pins - chip.reserved.keys() - chip.strapping - chip.octal_memory - chip.serial - {use.pin for use in uses}
    )
    free = free & chip.analogue if role is _Role.ANALOGUE else free - chip.input_only
    return f"a free pin, such as {either(sorted(free)[:3])}" if free else "another pin"


def _pin_faults(board: Board, chip: Chip, uses: list[_Use]) -> Iterator[str]:
    owners: dict[int, str] = {}
    for key, pin, role in uses:
        where = f"{key}: GPIO {shown(pin)}"
        move = f"Move it to {_free_pin(chip, uses, role)}"
        if pin not in chip.pins:
            yield f"{where} does not exist on the {chip.title}. {move}."
        elif pin in chip.reserved:
            yield f"{where} is reserved for {chip.reserved[pin]}. {move}."
        elif pin in owners:
            yield f"{where} is used twice: {owners[pin]} already has it. {move}."
        elif role is _Role.OUTPUT and pin in chip.input_only:
            yield f"{where} is input-only, and this needs an output. {move}."
        elif role is _Role.ANALOGUE and pin not in chip.analogue:
            yield f"{where} cannot measure a voltage. {move}."
        elif role is _Role.BUTTON and pin in chip.input_only and pin not in board.buttons.pulled_up:
            yield (
                f"{where} has no pull-up, so its button would press itself. {move}; "
                f"or wire 10 kOhm from it to 3V3 and list it under [buttons], as pulled_up = [{pin}]."
            )
        owners.setdefault(pin, key)
    for key, pins in (("built_in", board.buttons.built_in), ("pulled_up", board.buttons.pulled_up)):
        for pin in pins:
            if pin not in chip.pins:
                yield f"buttons.{key}: GPIO {shown(pin)} does not exist on the {chip.title}. List buttons' pins only."


def _speed_faults(board: Board, chip: Chip) -> Iterator[str]:
    display = board.display
    if not isinstance(display, SpiDisplay) or (display.sck, display.mosi) in chip.spi_buses:
        return
    if display.hz > spi_hz(chip.routed_spi_mhz):
        own_pins = ", or ".join(f"sck = {sck} and mosi = {mosi}" for sck, mosi in chip.spi_buses)
        yield (
            f"display.mhz: GPIO {display.sck} and {display.mosi} cannot carry {display.hz / 1e6:g} MHz. "
            f"Write mhz = {chip.routed_spi_mhz}, or use {own_pins}."
        )


def _warnings(board: Board, chip: Chip, uses: list[_Use]) -> Iterator[str]:
    harmless = chip.harmless_strapping | {("buttons.menu", chip.boot_pin)}
    miso = board.display.miso if isinstance(board.display, SpiDisplay) else None
    for key, pin, role in uses:
        where = f"{key}: GPIO {pin}"
        prefer = f"Prefer {_free_pin(chip, uses, role)}."
        if pin in chip.strapping and (key, pin) not in harmless and not _built_in(board, key, pin):
            yield f"{where} is a strapping pin: the chip reads it at reset, and may not start or flash. {prefer}"
        if pin in chip.octal_memory:
            yield f"{where} is taken on modules with octal PSRAM, such as the N8R8 and N16R8. {prefer}"
        if role is _Role.BUTTON and pin in chip.serial:
            yield f"{where} is also a serial console's, which a button would disturb. {prefer}"
        if pin == miso:
            yield f"{where} is also display.miso. Zvonek reads nothing from the display: leave its MISO or SDO unwired."
        if role is _Role.BUTTON and board.battery and pin in chip.disturbed_by_adc:
            yield f"{where} can show a false press while the battery is measured. {prefer}"


def _built_in(board: Board, key: str, pin: int) -> bool:
    """Whether the board's maker wired this pin, in which case the board is known to boot with it."""
    section = key.partition(".")[0]
    return pin in board.buttons.built_in if section == "buttons" else bool(getattr(board, section).built_in)
