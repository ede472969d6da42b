"""Draws a board's wiring: buttons on the left, modules on the right, and no wire crossing another."""

import re
from typing import Any, Literal
from xml.sax.saxutils import escape

import schemdraw
from schemdraw import elements

from zvonek_tools.boards import wiring
from zvonek_tools.boards.model import Board
from zvonek_tools.seats import CSS_COLOURS
from zvonek_tools.terminal import printable

SIGNATURE = "<!-- Drawn by zvonek boards. -->"

_INK, _SIGNAL, _FAINT = "#222222", "#1f62a8", "#666666"
_WIRE_COLOURS = {wiring.GROUND: _INK, wiring.POWER: "#d0281c"}
_FONT = "Helvetica, Arial, sans-serif"
_BOARD_FILL, _MODULE_FILL = "#e4ebee", "#fff6e0"

# These x positions run left to right, in schemdraw's units of half an inch. Rows run down from y = 0.
_RAIL = -7.5
_PART_LEFT, _PART_RIGHT = -6.5, -4.5
_BOARD_LEFT, _BOARD_RIGHT = 0, 5.5
_MODULE_LEFT, _MODULE_RIGHT = 9, 13.5
_PART_ROW, _MODULE_ROW = 1.5, 0.8
# Each button's place is an offset from the middle of the screen.
_PLACES = ((-1.9, 1.2), (0, 1.6), (1.9, 1.2), (1.9, -1.2), (0, -1.6), (-1.9, -1.2))
_FOOTNOTES = (
    "Go by the names printed beside the pins, not by their order here.",
    "GPIO 4 may be marked D4, G4, IO4 or just 4. Any GND pin will do.",
    "Run a ground wire beside each button's lead, and join the grounds at the board.",
)

Point = tuple[float, float]
_Side = Literal["left", "center", "right"]


def draw(board: Board) -> str:
    """The diagram as an SVG document."""
    sheet = schemdraw.Drawing(canvas="svg", show=False, fontsize=13, color=_INK)
    modules, grounded = wiring.modules(board), wiring.grounded(board)
    left_end = _draw_grounded(sheet, grounded)
    right_end = _draw_modules(sheet, modules)
    bottom = min(left_end, right_end, -2) - 0.8
    _box(sheet, (_BOARD_LEFT, 1.6), (_BOARD_RIGHT, bottom), _BOARD_FILL)
    _text(sheet, ((_BOARD_LEFT + _BOARD_RIGHT) / 2, 1), "Your board", fontsize=16)
    seating_y = right_end - 4.4 if modules else -2.2
    _draw_seating(sheet, board, ((_MODULE_LEFT + _MODULE_RIGHT) / 2, seating_y))
    for line, footnote in enumerate(_FOOTNOTES):
        _text(sheet, (_RAIL, bottom - 0.9 - 0.6 * line), footnote, halign="left", color=_FAINT)
    return _framed(sheet.get_imagedata("svg").decode(), board.title)


def _draw_grounded(sheet: Any, parts: list[wiring.Grounded]) -> float:
    """Draw each part between its pin and a common ground rail. Returns the lowest row's y."""
    y = 0.0
    rows = []
    for part in parts:
        y -= 1.2 * part.resistor
        rows.append(y)
        _terminal(sheet, (_BOARD_LEFT, y), wiring.gpio(part.pin), "left")
        if part.is_button:
            _wire(sheet, (_PART_RIGHT, y), (_BOARD_LEFT, y), _SIGNAL)
            _between(sheet, elements.Button, (_PART_LEFT, y), (_PART_RIGHT, y))
        else:
            _between(sheet, elements.Crystal, (_PART_LEFT, y), (_PART_RIGHT, y))
            _between(sheet, elements.ResistorIEC, (_PART_RIGHT + 1.5, y), (_BOARD_LEFT, y))
            _wire(sheet, (_PART_RIGHT, y), (_PART_RIGHT + 1.5, y), _SIGNAL)
            _text(sheet, (-1.5, y + 0.5), wiring.PIEZO_RESISTOR)
            _text(sheet, (_PART_RIGHT - 0.55, y + 0.3), "+")
        if part.seat is not None:
            _cap(sheet, ((_PART_LEFT + _PART_RIGHT) / 2, y + 0.72), part.seat, 0.28)
        _text(sheet, (_PART_RIGHT - 0.1, y + 0.3), part.name, halign="left")
        if part.resistor:
            sheet.add(elements.Dot().at((-0.6, y)).color(_SIGNAL))
            _wire(sheet, (-0.6, y), (-0.6, y + 1), _SIGNAL)
            _between(sheet, elements.ResistorIEC, (-0.6, y + 1), (-2.6, y + 1))
            _text(sheet, (-1.6, y + 1.5), "10 kOhm")
            _text(sheet, (-2.7, y + 1), wiring.POWER, halign="right", color=_WIRE_COLOURS[wiring.POWER])
        _wire(sheet, (_RAIL, y), (_PART_LEFT, y), _INK)
        y -= _PART_ROW
    if parts:
        for row in rows[1:]:
            sheet.add(elements.Dot().at((_RAIL, row)))
        _wire(sheet, (_RAIL, rows[0]), (_RAIL, y), _INK)
        _wire(sheet, (_RAIL, y), (_BOARD_LEFT, y), _INK)
        _terminal(sheet, (_BOARD_LEFT, y), wiring.GROUND, "left")
    return y


def _draw_modules(sheet: Any, modules: list[wiring.Module]) -> float:
    """Each module is a box with a straight wire to each terminal. Returns the lowest row's y."""
    y = top = 0.0
    for module in modules:
        for row, (pin, terminal) in enumerate(module.wires):
            y = top - row * _MODULE_ROW
            _wire(sheet, (_BOARD_RIGHT, y), (_MODULE_LEFT, y), _WIRE_COLOURS.get(pin, _SIGNAL))
            _terminal(sheet, (_BOARD_RIGHT, y), pin, "right")
            _terminal(sheet, (_MODULE_LEFT, y), terminal, "left")
        _box(sheet, (_MODULE_LEFT, top + 1.6), (_MODULE_RIGHT, y - 0.6), _MODULE_FILL)
        _text(sheet, ((_MODULE_LEFT + _MODULE_RIGHT) / 2, top + 1), module.name, fontsize=16)
        top = y - 2.6
    return y


def _draw_seating(sheet: Any, board: Board, centre: Point) -> None:
    x, y = centre
    _text(sheet, (x, y + 2.9), "Where the buttons sit", fontsize=16)
    _box(sheet, (x - 1.2, y + 0.85), (x + 1.2, y - 0.85), _MODULE_FILL)
    _text(sheet, centre, "screen")
    for seat, (pin, place) in enumerate(zip(board.buttons.seats, board.buttons.places, strict=True)):
        right, up = _PLACES[place]
        _cap(sheet, (x + right, y + up), seat, 0.42)
        if pin in board.buttons.built_in:
            _text(sheet, (x + right, y + up + (0.7 if up > 0 else -0.7)), "built in", color=_FAINT)


def _between(sheet: Any, symbol: Any, start: Point, end: Point) -> None:
    sheet.add(symbol().endpoints(start, end))


def _wire(sheet: Any, start: Point, end: Point, colour: str) -> None:
    sheet.add(elements.Line().endpoints(start, end).color(colour))


def _terminal(sheet: Any, at: Point, name: str, edge: _Side) -> None:
    """A pin on a box's left or right edge, named inside the box."""
    sheet.add(elements.Dot(open=True, radius=0.11).at(at))
    _text(sheet, (at[0] + (0.3 if edge == "left" else -0.3), at[1]), name, halign=edge)


def _cap(sheet: Any, at: Point, seat: int, radius: float) -> None:
    sheet.add(elements.Dot(radius=radius).at(at).fill(CSS_COLOURS[seat]).linewidth(1))
    _text(sheet, at, str(seat + 1))


def _box(sheet: Any, corner: Point, opposite: Point, fill: str) -> None:
    sheet.add(elements.Rect(corner, opposite).at((0, 0)).theta(0).fill(fill).zorder(0))


def _text(sheet: Any, at: Point, text: str, halign: _Side = "center", **style: Any) -> None:
    # schemdraw sets text slightly up and to the right, so the position compensates.
    label = elements.Label().at((at[0] - 0.1, at[1] - 0.08)).theta(0).zorder(9)
    sheet.add(label.label(text, loc="top", ofst=0, halign=halign, valign="center", font=_FONT, **style))


def _framed(drawing: str, title: str) -> str:
    """Add a white background and the title. The title is added here because schemdraw would parse it as markup."""
    root, _, body = drawing.partition(">")
    left, top, width, height = map(float, re.findall(r'viewBox="([^"]*)"', root)[0].split())
    heading = printable(title)
    left, top, width, height = left - 16, top - 56, max(width, 12 * len(heading)) + 32, height + 72
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" '
        f'viewBox="{left} {top} {width} {height}">'
        f'<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="white" />'
        f'<text x="{left + 20}" y="{top + 34}" font-family="{_FONT}" font-size="20" fill="{_INK}">{{}}</text>{body}'
    )
    # Rounding makes the numbers the same on every machine.
    document = re.sub(r"-?\d+\.\d+(e-\d+)?", lambda number: f"{round(float(number[0]), 2) + 0.0:g}", document)
    return f"{SIGNATURE}\n{document.replace('{}', escape(heading), 1)}\n"
