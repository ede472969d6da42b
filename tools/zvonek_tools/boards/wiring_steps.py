"""Divides a board's wiring into steps of a few wires, and gives each wire a colour and the very pin that it goes to."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

from zvonek_tools.boards import wiring
from zvonek_tools.boards.headers import LEFT, RIGHT, Headers, Pin, headers
from zvonek_tools.boards.model import Board
from zvonek_tools.boards.wiring import GROUND, POWER, Grounded, Module
from zvonek_tools.seats import CSS_COLOURS
from zvonek_tools.words import Words

_WIRES_IN_A_STEP = 4
_FREE_ENTRIES = 4  # A five-way connector needs one of its entries for its own wire to GND.

_BLACK, _RED, _ORANGE, _BROWN = "#2b2b30", "#e2402f", "#f58a1f", "#96603a"
_SIGNAL_COLOURS = (_ORANGE, "#ffd23c", "#3fa34d", "#3f86e0", "#9a5bd8", "#ffffff")


@dataclass(frozen=True)
class Connector:
    """A five-way lever connector that shares GND."""

    number: int
    side: int

    @property
    def name(self) -> Words:
        return Words(f"Connector {self.number}", f"Svorka {self.number}")


@dataclass(frozen=True)
class Wire:
    start: Module | Grounded | Connector | Pin
    terminal: Words | None  # This says where on a part the wire starts.
    end: Pin | Connector
    colour: str = _BLACK

    @property
    def has_resistor(self) -> bool:
        """The piezo's resistor lies in its ground wire, where lever connectors can hold both of its legs."""
        return isinstance(self.end, Connector) and isinstance(self.start, Grounded) and not self.start.is_button


@dataclass(frozen=True)
class Step:
    title: Words
    wires: Sequence[Wire]


@dataclass(frozen=True)
class Plan:
    headers: Headers
    connectors: Sequence[Connector]
    steps: Sequence[Step]

    def describe(self, wire: Wire) -> Words:
        """The wire in a line of text, to tick off."""
        start, end = self._place(wire.start), self._place(wire.end)
        if wire.terminal:
            start = Words(f"{start.en}, {wire.terminal.en}", f"{start.cs}, {wire.terminal.cs}")
        if wire.has_resistor and isinstance(wire.end, Connector):
            ohms = wiring.PIEZO_RESISTOR_OHMS
            end = Words(
                f"the two-way connector, and from there the {ohms} Ohm resistor to {end.en}",
                f"dvojitá svorka, z ní rezistor {ohms} Ω do svorky {wire.end.number}",
            )
        return Words(f"{start.en} – {end.en}", f"{start.cs} – {end.cs}")

    def _place(self, thing: Module | Grounded | Connector | Pin) -> Words:
        if not isinstance(thing, Pin):
            return thing.name
        if not self.headers.is_in_order:
            return Words.same(thing.name)
        side = Words("left", "vlevo") if thing.side == LEFT else Words("right", "vpravo")
        return Words(
            f"{thing.name} ({side.en}, pin {thing.row + 1} from the top)",
            f"{thing.name} ({side.cs}, {thing.row + 1}. shora)",
        )


def plan(board: Board) -> Plan:
    pins, modules = headers(board), wiring.modules(board)
    parts = sorted(wiring.grounded(board), key=lambda part: _round_the_case(board, part))
    grounds: list[tuple[Module | Grounded, Words]] = [
        (module, terminal) for module in modules for pin, terminal in module.wires if pin == GROUND
    ]
    grounds += [(part, part.legs[1]) for part in parts]
    ground_wires, feeds = _share_ground(grounds, pins.named(GROUND), wiring.has_piezo(board))

    steps = []
    for module in modules:
        steps += _in_steps(module.name, list(_module_wires(module, pins, ground_wires)))
    signals = [Wire(part, part.legs[0], pins.named(wiring.gpio(part.pin))[0], _colour(part)) for part in parts]
    steps += _in_steps(Words("To the pins", "Vodiče k pinům"), signals)
    direct = [wire for wire in ground_wires if isinstance(wire.start, Grounded) and isinstance(wire.end, Pin)]
    steps += _in_steps(Words("Ground wires", "Zemnicí vodiče"), direct)
    for connector, feed in feeds.items():
        title = Words(f"Ground wires to connector {connector.number}", f"Zemnicí vodiče do svorky {connector.number}")
        steps.append(Step(title, [Wire(feed, None, connector), *(w for w in ground_wires if w.end == connector)]))
    return Plan(pins, list(feeds), steps)


def _round_the_case(board: Board, part: Grounded) -> float:
    """Order the parts clockwise, with the nose after the top row, so that each connector serves one side."""
    if part.seat is not None:
        return board.buttons.places[part.seat]
    return 2.5 if part.is_button else math.inf


def _colour(part: Grounded) -> str:
    if part.seat is not None:
        return CSS_COLOURS[part.seat]
    return _BROWN if part.is_button else _ORANGE


def _share_ground(
    grounds: list[tuple[Module | Grounded, Words]], pins: list[Pin], has_piezo: bool
) -> tuple[list[Wire], dict[Connector, Pin | Connector]]:
    """Return each ground wire, and what feeds each connector: a GND pin or, with too few, the connector before it."""
    count = max(int(has_piezo), math.ceil((len(grounds) - len(pins)) / (_FREE_ENTRIES - 1)))
    spare_count = max(0, len(pins) - count)
    spare, feeding = pins[:spare_count], pins[spare_count:]
    feeds: dict[Connector, Pin | Connector] = {Connector(at + 1, pin.side): pin for at, pin in enumerate(feeding)}
    while len(feeds) < count:
        last = list(feeds)[-1]
        feeds[Connector(last.number + 1, LEFT if last.side == RIGHT else RIGHT)] = last
    entries = [each for each in feeds for _ in range(_FREE_ENTRIES - (each in feeds.values()))]
    # A module's wire has a socket that fits a pin, so it goes to a pin even if a connector has room.
    direct = max(len(grounds) - len(entries), sum(isinstance(part, Module) for part, _ in grounds))
    ends: list[Pin | Connector] = [*spare[:direct], *entries]
    return [Wire(part, terminal, end) for (part, terminal), end in zip(grounds, ends, strict=False)], feeds


def _module_wires(module: Module, pins: Headers, ground_wires: list[Wire]) -> Iterator[Wire]:
    """The module's wires that go to pins. One that goes to a connector belongs to that connector's step."""
    colours = cycle(_SIGNAL_COLOURS)
    for name, terminal in module.wires:
        if name != GROUND:
            yield Wire(module, terminal, pins.named(name)[0], _RED if name == POWER else next(colours))
        else:
            yield from (
                wire
                for wire in ground_wires
                if (wire.start, wire.terminal) == (module, terminal) and isinstance(wire.end, Pin)
            )


def _in_steps(title: Words, wires: list[Wire]) -> list[Step]:
    return [Step(title, wires[at : at + _WIRES_IN_A_STEP]) for at in range(0, len(wires), _WIRES_IN_A_STEP)]
