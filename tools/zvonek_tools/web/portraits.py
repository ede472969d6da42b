"""A small picture of each board, for the page's board chooser.

It is drawn from the board file, with every screen at the same scale. A board whose appearance cannot be derived from
its file has a drawing of its own in `portraits/`.
"""

import math
from pathlib import Path

from zvonek_tools import boards
from zvonek_tools.boards import Board
from zvonek_tools.boards.model import I2cDisplay
from zvonek_tools.build import drawings
from zvonek_tools.seats import CSS_COLOURS

_DRAWINGS = Path(__file__).resolve().parent / "portraits"
_INK, _METAL, _GOLD = "#3B2416", "#DCE6EE", "#FFC233"
_UNITS_PER_INCH = 34  # The whole picture is 160 by 120 units.
_LARGEST_INCHES = 2.9


def draw(board: Board) -> bytes:
    own = _DRAWINGS / f"{board.name}.svg"
    if board.name in boards.names() and own.is_file() and board == boards.load(board.name):
        parts = [own.read_text("utf-8")]
    elif board.display.built_in:
        parts = [_screen(board, 80, 48, "#2B2F36"), _buttons(board)]
    else:
        parts = [_wires(), _development_board(board), _screen(board, 105, 48, "#2F6FC4"), _buttons(board)]
    bell = drawings.colour_files()["bell"].read_text("utf-8")
    bell = '<symbol id="bell"' + bell.partition("<svg")[2]  # This drops the XML declaration that Inkscape writes.
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 120" stroke="{_INK}" stroke-width="1.5">'
        f"{bell.replace('</svg>', '</symbol>')}{''.join(parts)}</svg>"
    ).encode()


def _area(x: float, y: float, width: float, height: float) -> str:
    """The SVG attributes of a rectangle that is centred on (x, y)."""
    return f'x="{x - width / 2:.1f}" y="{y - height / 2:.1f}" width="{width:.1f}" height="{height:.1f}"'


def _box(x: float, y: float, width: float, height: float, fill: str, radius: float = 2) -> str:
    return f'<rect {_area(x, y, width, height)} rx="{radius}" fill="{fill}"/>'


def _wires() -> str:
    colours = ("#EE3B3B", _INK, _GOLD, "#3FA34D")
    return "".join(
        f'<path d="M38 {30 + 8 * row}C56 {26 + 8 * row} 60 {42 + 4 * row} 100 {42 + 4 * row}" '
        f'fill="none" stroke="{colour}" stroke-width="2.2"/>'
        for row, colour in enumerate(colours)
    )


def _development_board(board: Board) -> str:
    pins = "".join(
        f'<path d="M{x} 21v56" stroke="{_GOLD}" stroke-width="3" stroke-dasharray="2.5 2"/>' for x in (8, 38)
    )
    name = board.chip.removeprefix("esp").removeprefix("32").upper() or "32"
    label = f'<text x="23" y="41" font-family="sans-serif" font-size="10" font-weight="bold" fill="{_INK}" '
    label += f'text-anchor="middle" stroke="none">{name}</text>'
    return (
        _box(23, 48, 38, 68, "#2B2F36", 4) + pins + _box(23, 37, 21, 24, _METAL) + label + _box(23, 80, 12, 9, _METAL)
    )


def _screen(board: Board, x: float, y: float, backing: str) -> str:
    display = board.display
    scale = min(display.diagonal, _LARGEST_INCHES) * _UNITS_PER_INCH / math.hypot(display.width, display.height)
    width, height = display.width * scale, display.height * scale
    side = 0.8 * height
    is_oled = isinstance(display, I2cDisplay)
    look = ' style="filter:grayscale(1) brightness(1.4)"' if is_oled else ""
    return (
        _box(x, y, width + 14, height + 16, backing, 4)
        + _box(x, y, width, height, "#000" if is_oled else "#143C4A", 1)
        + f'<use href="#bell" {_area(x, y, side, side)}{look}/>'
    )


def _buttons(board: Board) -> str:
    count = len(board.buttons.seats)
    return "".join(
        f'<circle cx="{80 + 21 * (seat - (count - 1) / 2):g}" cy="104" r="8" fill="{CSS_COLOURS[seat]}"/>'
        for seat in range(count)
    )
