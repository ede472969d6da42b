"""The whole handheld, put together, and the check that everything fits."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from manifold3d import Manifold

from zvonek_tools.boards.model import Board
from zvonek_tools.case import bottom, top
from zvonek_tools.case.components import BLACK, CARD, Part, components
from zvonek_tools.case.layout import ENGRAVING, Layout, lay_out
from zvonek_tools.case.outlines import FULL, Outline
from zvonek_tools.case.shapes import circle, merged, prism, rectangle
from zvonek_tools.errors import ZvonekError
from zvonek_tools.tomlfile import either

RED, _DARK, _DOOR = "#e2402f", "#5d5d6a", "#858593"
_TOUCHING = 0.01  # Solids that only touch overlap by at most this many cubic millimetres.


@dataclass(frozen=True)
class Assembly:
    layout: Layout
    parts: list[Part]  # This has the printed and the bought parts, each in its assembled position.

    @cached_property
    def printable(self) -> dict[str, Manifold]:
        """Each printed part by name, lying as it is printed."""
        solids = {part.kind: part.solid for part in self.parts if part.kind in ("top", "bottom", "door")}
        turn = (0, 0, self.layout.outline.turn_on_the_bed)
        found = {
            "test-piece": top.trial_piece(self.layout).rotate((180, 0, 0)),
            "top": solids["top"].translate((0, 0, -self.layout.height)).rotate((180, 0, 0)).rotate(turn),
            "bottom": solids["bottom"].rotate(turn),
        }
        return {**found, "battery-door": solids["door"]} if "door" in solids else found


def assemble(board: Board, outline: Outline = FULL, name: str = "") -> Assembly:
    """Raises ZvonekError if the board's parts do not fit."""
    layout = lay_out(board, outline, name)
    _check_sizes(layout)
    groove = layout.height - ENGRAVING
    lines = prism(top.engraving(layout), groove, groove + 0.4), BLACK
    brand = prism(bottom.engraving(), 0.2, ENGRAVING), CARD
    parts = [
        Part("top", "the top", [(top.top(layout), RED)], paint=(lines,)),
        Part("bottom", "the bottom", [(bottom.bottom(layout), _DARK)], ("battery_box", "esp32"), (brand,)),
    ]
    if layout.bay:
        cells = prism(bottom.door_engraving(layout.bay), 0.2, ENGRAVING), CARD
        parts.append(Part("door", "the battery door", [(bottom.door(layout.bay), _DOOR)], ("battery_box",), (cells,)))
    parts += components(layout)
    if clashes := collisions(parts):
        first, second = clashes[0]
        raise _misfit(
            layout, f"{second.name} and {first.name} would collide", *second.keys, *first.keys, too_large=True
        )
    for part in parts:
        if part.kind in ("top", "bottom", "door") and len(part.solid.decompose()) != 1:
            raise _misfit(layout, f"{part.name} would fall into pieces", *layout.board.case.model_fields_set)
    return Assembly(layout, parts)


def collisions(parts: list[Part]) -> list[tuple[Part, Part]]:
    return [(a, b) for a, b in combinations(parts, 2) if (a.solid ^ b.solid).volume() > _TOUCHING]


def _check_sizes(layout: Layout) -> None:
    """Refuse the impossible dimensions that the collision check would miss."""
    if panel := layout.panel:
        board = rectangle(panel.panel, panel.centre)
        holes = merged(circle(panel.hole, centre) for centre in panel.hole_centres)
        bosses = merged(circle(panel.boss, centre) for centre in panel.hole_centres)
        if (holes - board).area() > _TOUCHING:
            raise _misfit(layout, "the display's holes lie outside its board", "panel", "holes", "holes_offset")
        if (rectangle(panel.window) - board).area() > _TOUCHING:
            raise _misfit(layout, "the window lies outside the display's board", "panel", "window", "window_offset")
        if (bosses ^ top.window(panel)).area() > _TOUCHING:
            raise _misfit(layout, "the display's screws lie in its window", "window", "window_offset", "holes")
        nuts = merged(circle(layout.button.nut, seat.centre) for seat in layout.seats)
        if (bosses.rotate(layout.turn) ^ nuts).area() > _TOUCHING:
            raise _misfit(layout, "the display would reach the buttons", "holes", "holes_offset", too_large=True)
    if (bay := layout.bay) and (min(bay.box[:2]) < 30 or bay.switch[0] > bay.box[0] or bay.switch[1] > bay.box[1] / 2):
        raise _misfit(
            layout,
            "the battery box is under 30 mm long or wide, or its switch lies beyond it",
            "battery_box",
            "battery_switch",
        )
    if layout.usb_x < layout.outline.tail_x + 17:
        raise _misfit(
            layout, "the ESP32 and the battery box are too long, end to end", "esp32", "battery_box", too_large=True
        )


def _misfit(layout: Layout, fault: str, *keys: str, too_large: bool = False) -> ZvonekError:
    """The error for parts that do not fit. It prefers to name keys that the file sets, since the defaults fit."""
    given = set(keys) & layout.board.case.model_fields_set
    cures = []
    if layout.panel and layout.panel.guessed and {"panel", "holes"} & set(keys):
        cures.append(
            f"The display's size is a guess from diagonal = {layout.board.display.diagonal:g} under [display]. "
            "Check that, or measure the display and give panel and holes under [case]"
        )
    if given or not cures:
        cures.append(f"Check {either(sorted(given or set(keys)))} under [case], in millimetres")
    last_resort = ", or use a smaller part" if too_large else ""
    return ZvonekError(f"{layout.board.name}: the case cannot be made, as {fault}. {'. '.join(cures)}{last_resort}.")
