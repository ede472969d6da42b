"""Draws each step of a board's wiring: the parts in a row at the top, and under them the board as it lies in the case.

The pictures are upright and narrow, so that their labels can be read on a phone.
"""

import textwrap

from zvonek_tools.boards import svg, wiring
from zvonek_tools.boards.headers import LEFT, RIGHT, Pin
from zvonek_tools.boards.model import Board
from zvonek_tools.boards.wiring import Grounded, Module
from zvonek_tools.boards.wiring_steps import Connector, Plan, Step, Wire, plan
from zvonek_tools.seats import CSS_COLOURS
from zvonek_tools.terminal import printable
from zvonek_tools.words import Language, Words

SIGNATURE = "<!-- Drawn by zvonek boards. -->"
WIDTH = 460

_FAINT, _METAL, _GOLD, _LEVER = "#a9b8b2", "#c3c8cf", "#ffc233", "#f58a1f"
_BOARD, _MODULE, _CLEAR = "#1d3b33", "#b8322a", "#e4ebee"

# These lengths are in the picture's pixels, with y running down.
_MIDDLE = WIDTH / 2
_PIN_X = 68  # Each header is this far from the middle.
_BOARD_X = _PIN_X + 12
_TERMINAL_Y = 108  # Every wire leaves its part at this height.
_BOARD_Y = 224  # By this height each wire has reached its own vertical lane beside the board.
_FIRST_ROW_Y = _BOARD_Y + 42
_ROW = 22
_LANE = 18  # This is the distance between two lanes, and between two entries of a connector.
_FIRST_LANE_X = _BOARD_X + 18
_CONNECTOR_HEIGHT = 44
_SHEET_COLUMNS = 3

_TO_THE_HEAD = Words("to the head", "k hlavě")
_TO_THE_TAIL = Words("USB, to the tail", "USB, k zadečku")
_PINS_UP = Words("ESP32, pins up", "ESP32 piny nahoru")
_OUT_OF_ORDER = Words("Go by the pins' labels, not by their order here.", "Řiďte se popisky pinů, ne jejich pořadím.")


def picture(wires: Plan, step: Step, language: Language) -> str:
    """One step as an SVG document."""
    return svg.document(WIDTH, _height(wires), _Drawing(wires, step, language).elements())


def sheet(board: Board) -> str:
    """All the steps side by side, in English, as an SVG document."""
    wires, title = plan(board), printable(board.title)
    cell_width, cell_height = WIDTH + 30, _height(wires) + 50
    parts = [svg.text(15, 34, title, 24, anchor="start")]
    if not wires.steps:
        parts.append(svg.text(15, 74, "It needs no wire.", 18, anchor="start"))
    for number, step in enumerate(wires.steps):
        row, column = divmod(number, _SHEET_COLUMNS)
        heading = svg.text(_MIDDLE, -10, f"{number + 1}. {step.title.en}", 20)
        drawing = _Drawing(wires, step, "en").elements()
        parts.append(f'<g transform="translate({15 + column * cell_width} {90 + row * cell_height})">')
        parts += [heading, drawing, "</g>"]
    rows = -(-len(wires.steps) // _SHEET_COLUMNS)
    width = max(_SHEET_COLUMNS * cell_width, 14 * len(title))
    return f"{SIGNATURE}\n{svg.document(width, 90 + rows * cell_height, ''.join(parts))}"


def _height(wires: Plan) -> int:
    return _last_row_y(wires) + 122


def _last_row_y(wires: Plan) -> int:
    return _FIRST_ROW_Y + _ROW * max(pin.row for pin in wires.headers.pins)


class _Drawing:
    def __init__(self, wires: Plan, step: Step, language: Language) -> None:
        self._plan, self._step, self._language = wires, step, language
        self._connector_y = _last_row_y(wires) + 36

    def elements(self) -> str:
        lanes = self._lanes()
        from_parts = sorted((wire for wire in lanes if not isinstance(wire.start, Pin)), key=lambda wire: lanes[wire])
        parts, terminals = self._parts(from_parts)
        wires = [self._wire(wire, terminals.get(wire), lane) for wire, lane in lanes.items()]
        return "".join([self._board(), *wires, parts, self._connectors(), self._pins()])

    def _lanes(self) -> dict[Wire, float]:
        """The x at which each wire runs down. A lower pin gets a lane further out, so that no two lanes cross."""
        lanes = {}
        for side in (LEFT, RIGHT):
            wires = [wire for wire in self._step.wires if wire.end.side == side]
            wires.sort(key=lambda wire: wire.end.row if isinstance(wire.end, Pin) else 0)
            for lane, wire in enumerate(wires):
                # The piezo's wire ends in the two-way connector, which stands beyond the five-way one.
                lanes[wire] = _lane_x(side, 6.5 if wire.has_resistor else lane)
        return lanes

    def _wire(self, wire: Wire, terminal_x: float | None, lane: float) -> str:
        if isinstance(wire.start, Pin):
            path = f"M{_pin_x(wire.start):g} {_pin_y(wire.start)}H{lane - 10 * wire.start.side:g}"
            path += f"q{10 * wire.start.side} 0 {10 * wire.start.side} 10"
        else:
            bend = (_TERMINAL_Y + _BOARD_Y) / 2
            path = f"M{terminal_x:g} {_TERMINAL_Y - 6}v6C{terminal_x:g} {bend:g} {lane:g} {bend:g} {lane:g} {_BOARD_Y}"
        if isinstance(wire.end, Pin):
            path += f"V{_pin_y(wire.end) - 10}q0 10 {-10 * wire.end.side} 10H{_pin_x(wire.end):g}"
        else:
            path += f"V{self._connector_y + 4}"
        return svg.line(path, "#ffffff", 11) + svg.line(path, svg.INK, 8) + svg.line(path, wire.colour, 5.5)

    def _parts(self, wires: list[Wire]) -> tuple[str, dict[Wire, float]]:
        """Draw the row of parts, and return the x at which each wire leaves its part."""
        module = wires[0].start
        if isinstance(module, Module) and all(wire.start == module for wire in wires):
            return self._module(module, wires)
        room = (WIDTH - 10) / len(wires)
        terminals = {wire: 5 + room * (at + 0.5) for at, wire in enumerate(wires)}
        return "".join(self._small_part(wire, x) for wire, x in terminals.items()), terminals

    def _module(self, module: Module, wires: list[Wire]) -> tuple[str, dict[Wire, float]]:
        """Draw a module with all its terminals in their order. The first is on the right, the side of the 3V3 pin."""
        names = [terminal for _, terminal in module.wires]
        xs = {name: _MIDDLE + 54 * ((len(names) - 1) / 2 - at) for at, name in enumerate(names)}
        terminals = {wire: xs[wire.terminal] for wire in wires if wire.terminal}
        width = max(54 * len(names) + 8, 200)
        parts = [svg.box(_MIDDLE - width / 2, 6, width, _TERMINAL_Y - 6, _MODULE)]
        parts.append(svg.text(_MIDDLE, 32, module.name[self._language], 19, "#ffffff"))
        for name, x in xs.items():
            is_used = x in terminals.values()
            lines = textwrap.wrap(name[self._language], 7, break_long_words=False, break_on_hyphens=False)
            parts.append(svg.lines(x, _TERMINAL_Y - 22, lines, 14, "#ffffff" if is_used else "#f0b9b4"))
            parts.append(_pad(x, _TERMINAL_Y - 9, is_used))
        return "".join(parts), terminals

    def _small_part(self, wire: Wire, x: float) -> str:
        part, y = wire.start, _TERMINAL_Y - 32
        assert not isinstance(part, Pin)
        label = textwrap.wrap(part.name[self._language], 11, break_long_words=False)
        if isinstance(part, Connector):
            shape, mark = _connector(x - 2 * _LANE, _TERMINAL_Y - _CONNECTOR_HEIGHT, 5, entries_up=False), ""
        elif isinstance(part, Grounded):
            colour = svg.INK if part.seat is None else CSS_COLOURS[part.seat]
            shape = f'<circle cx="{x:g}" cy="{y}" r="26" fill="{colour}" stroke="{svg.INK}" stroke-width="2"/>'
            if part.seat is not None:
                mark = svg.text(x, y + 10, str(part.seat + 1), 28)
            else:
                sign = "" if part.is_button else "+" if wire.terminal == part.legs[0] else "–"
                mark = svg.text(x, y + 10, sign, 28, "#ffffff")
        else:
            shape = svg.box(x - 38, y - 24, 76, 50, _MODULE)
            mark = svg.text(x, y + 12, wire.terminal[self._language] if wire.terminal else "", 14, "#ffffff")
        return shape + mark + svg.lines(x, y - 34, label, 16)

    def _board(self) -> str:
        bottom, language = _last_row_y(self._plan) + 34, self._language
        parts = [svg.box(_MIDDLE - _BOARD_X, _BOARD_Y, 2 * _BOARD_X, bottom - _BOARD_Y, _BOARD)]
        if not self._plan.headers.is_in_order:
            parts.append(svg.text(_MIDDLE, _BOARD_Y + 22, Words("Your board", "Vaše deska")[language], 16, "#ffffff"))
            parts.append(svg.text(_MIDDLE, _height(self._plan) - 4, _OUT_OF_ORDER[language], 15))
            return "".join(parts)
        count = len(self._plan.headers.pins)
        pin_count = Words(f"{count} pins", f"{count} pinů")[language]
        parts += [
            svg.upwards(_MIDDLE + 5, (_BOARD_Y + bottom) / 2, pin_count, 15, "#ffffff"),
            svg.text(_MIDDLE, _BOARD_Y + 21, _PINS_UP[language], 15, "#ffffff"),
            svg.text(_MIDDLE, _BOARD_Y - 7, _TO_THE_HEAD[language], 15),
            svg.box(_MIDDLE - 24, bottom - 16, 48, 28, _METAL),
            svg.text(_MIDDLE, bottom + 32, _TO_THE_TAIL[language], 15),
        ]
        return "".join(parts)

    def _pins(self) -> str:
        used = {end for wire in self._step.wires for end in (wire.start, wire.end)}
        parts = []
        for pin in self._plan.headers.pins:
            x, y, is_used = _pin_x(pin), _pin_y(pin), pin in used
            size, colour = (19, _GOLD) if is_used else (14, _FAINT)
            anchor = "start" if pin.side == LEFT else "end"
            label = pin.name.removeprefix("GPIO ")
            parts += [_pad(x, y, is_used), svg.text(x - 12 * pin.side, y + size // 3, label, size, colour, anchor)]
        return "".join(parts)

    def _connectors(self) -> str:
        """Draw the connector that stands on each side: the one that this step fills, or else the first."""
        ends = [wire.end for wire in self._step.wires if isinstance(wire.end, Connector)]
        shown = {each.side: each for each in [*reversed(self._plan.connectors), *ends]}
        y, parts = self._connector_y, []
        for side, connector in shown.items():
            left = min(_lane_x(side, 0), _lane_x(side, 4))
            parts.append(_connector(left, y, 5))
            parts.append(svg.text(_lane_x(side, 2), y + _CONNECTOR_HEIGHT + 18, connector.name[self._language], 16))
        parts += [self._resistor(wire.end.side) for wire in self._step.wires if wire.has_resistor]
        return "".join(parts)

    def _resistor(self, side: int) -> str:
        """The resistor arches from the two-way connector to the outermost entry of the five-way one."""
        inner, outer, y = _lane_x(side, 4), _lane_x(side, 5.5), self._connector_y
        label = f"{Words('resistor', 'rezistor')[self._language]} {wiring.PIEZO_RESISTOR_OHMS} Ω"
        return "".join(
            [
                svg.line(f"M{inner:g} {y + 4}V{y - 74}H{outer:g}V{y + 4}", "#7d848d", 2.5),
                svg.box(inner - 7, y - 56, 14, 36, "#e8cf9f"),
                *(
                    svg.line(f"M{inner - 6:g} {y - 48 + 8 * at}h12", colour, 3, cap="butt")
                    for at, colour in enumerate(("#e2402f", "#e2402f", "#96603a"))
                ),
                svg.upwards((inner + outer) / 2 + 5, y - 82, label, 16, anchor="start"),
                _connector(min(outer, _lane_x(side, 6.5)), y, 2),
            ]
        )


def _lane_x(side: int, lane: float) -> float:
    return _MIDDLE + side * (_FIRST_LANE_X + _LANE * lane)


def _pin_x(pin: Pin) -> float:
    return _MIDDLE + pin.side * _PIN_X


def _pin_y(pin: Pin) -> int:
    return _FIRST_ROW_Y + _ROW * pin.row


def _connector(first_entry_x: float, y: float, entries: int, entries_up: bool = True) -> str:
    body = svg.box(first_entry_x - _LANE / 2 - 2, y, _LANE * entries + 4, _CONNECTOR_HEIGHT, _CLEAR)
    lever_y = y + (8 if entries_up else 4)
    return body + "".join(svg.box(first_entry_x + _LANE * at - 6, lever_y, 12, 32, _LEVER) for at in range(entries))


def _pad(x: float, y: float, is_used: bool) -> str:
    return svg.box(x - 7, y - 7, 14, 14, _GOLD) if is_used else svg.box(x - 4, y - 4, 8, 8, _METAL)
