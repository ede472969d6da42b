"""Each bought part as a solid in its place, with its plugs and the bends of their wires."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from manifold3d import CrossSection, Manifold

from zvonek_tools.boards.model import I2cDisplay
from zvonek_tools.case import sizes
from zvonek_tools.case.bottom import POST_SCREW_Z, shifted
from zvonek_tools.case.layout import (
    ENGRAVING,
    GAP,
    LEAD,
    LEAD_FROM_SIDE,
    MODULE_Z,
    POSTS,
    SMALL_CONNECTOR,
    WALL,
    Bay,
    Layout,
    Seat,
)
from zvonek_tools.case.shapes import circle, grown, merged, prism, rectangle, turned, union
from zvonek_tools.case.sizes import JUMPER, PCB, PIN_PITCH, Pair
from zvonek_tools.seats import CSS_COLOURS

BLACK, METAL, PLUG, CARD = "#2b2b30", "#c3c8cf", "#e9a23b", "#fff6e0"
_BOARD, _GLASS, _CLEAR, _TABLE, _NUT, _BOX = "#1f7a5a", "#11161c", "#cfe8f2", "#143c4a", "#8a8f98", "#3f5f9e"
_FRUITS = ("#e8433a", "#7b4fb5", "#ffd23c", "#7cc46a", "#f08a2c")

Piece = tuple[Manifold, str]  # A piece is a solid and its colour.
Kind = Literal[
    "top",
    "bottom",
    "door",
    "button",
    "light",
    "menu",
    "display",
    "cover",
    "piezo",
    "esp32",
    "usb",
    "battery",
    "screws",
    "door screws",
    "feet",
    "device",
    "connectors",
]


@dataclass(frozen=True)
class Part:
    kind: Kind
    name: str
    pieces: list[Piece]
    keys: tuple[str, ...] = ()  # These keys of [case] decide the part's size.
    paint: tuple[Piece, ...] = ()  # These pieces appear only in pictures.

    @cached_property
    def solid(self) -> Manifold:
        return union(solid for solid, _ in self.pieces)


def components(layout: Layout) -> list[Part]:
    face = layout.height
    found = []
    for seat in layout.seats:
        pieces = _button(layout.button, seat.centre, face, CSS_COLOURS[seat.index])
        found.append(Part("button", f"button {seat.index + 1}", pieces, ("button_hole", "button_depth")))
        if layout.board.lights and not layout.board.lights.built_in:
            found.append(Part("light", f"light {seat.index + 1}", _light(layout.button, seat, face), ("button_hole",)))
    if layout.menu:
        pieces = _button(layout.menu, layout.outline.nose, face, BLACK)
        found.append(Part("menu", "the menu button", pieces, ("menu_hole",)))
    if layout.piezo:
        found.append(Part("piezo", "the piezo", _piezo(layout.piezo, layout.outline.cheek, face - WALL), ("piezo",)))
    if layout.panel:
        found += _display(layout, layout.panel)
    if layout.module:
        found += _esp32(layout.module, layout.usb_x + GAP)
    if layout.bay:
        found += _battery(layout.bay)
    if layout.device:
        found.append(_device(layout, layout.device))
    if layout.connectors:
        length, width, height = sizes.CONNECTOR
        connectors = merged(rectangle((length, width), at, 1) for at in layout.connectors)
        if layout.has_piezo_resistor:
            connectors += rectangle(sizes.SMALL_CONNECTOR, SMALL_CONNECTOR, 1)
        found.append(Part("connectors", "the lever connectors", [(prism(connectors, WALL, WALL + height), _CLEAR)]))
    found.append(Part("screws", "the screws", [(_screw(post, POST_SCREW_Z), METAL) for post in POSTS]))
    feet = merged(circle(sizes.FOOT, foot) for foot in layout.outline.feet)
    return [*found, Part("feet", "the feet", [(prism(feet, -2.4, ENGRAVING), _NUT)])]


def _button(button: sizes.Button, at: Pair, face: float, colour: str) -> list[Piece]:
    body, flange, cap = button.hole - 0.3, button.flange, 0.8 * button.hole
    base, tips = face - button.depth + sizes.TERMINALS, face - button.depth
    rim = [(body, base), (body, face), (flange, face), (flange, face + 2), (flange - 2.5, face + 3.4)]
    dome = [(cap, face + 3.4), (cap, face + 5.4), (cap - 1.5, face + 6.6), (0.6 * cap, face + 7.5), (1, face + 8)]
    nut = circle(button.nut, at) - circle(body, at)
    # The space for the plugs is round, because the terminals may end up at any angle.
    plugs = circle(min(16, 0.65 * button.hole), at)
    return [
        (turned(rim, at), colour),
        (turned(dome, at), colour),
        (prism(nut, face - WALL - 6, face - WALL), _NUT),
        (prism(plugs, tips - sizes.SPADE, base), PLUG),
    ]


def _light(button: sizes.Button, seat: Seat, face: float) -> list[Piece]:
    """A seat's light, which is taped to the button's body below the nut, on the player's side."""
    diameter, thickness = sizes.LIGHT
    disc = prism(circle(diameter, (0, face - WALL - 8 - diameter / 2)), button.hole / 2, button.hole / 2 + thickness)
    return [(disc.rotate((90, 0, seat.reading_angle)).translate((*seat.centre, 0)), CARD)]


def _piezo(diameter: float, at: Pair, underside: float) -> list[Piece]:
    back = underside - sizes.PIEZO_HEIGHT
    return [
        (prism(circle(diameter, at), back, underside), BLACK),
        (prism(rectangle((PIN_PITCH, 8), at), back - JUMPER, back), PLUG),
    ]


def _screw(at: Pair, head: float) -> Manifold:
    """A screw without its thread, which cuts into the plastic and would count as a collision."""
    return turned([(5.6, head + 0.3), (2.4, head + 1.9), (2.4, head + sizes.SCREW[1])], at)


def _at_edge(panel: sizes.Panel, size: Pair, inset: float) -> CrossSection:
    """A rectangle whose middle is `inset` inside the panel's edge with the pins.

    `size` is (across, along) that edge.
    """
    edge = panel.panel[panel.panel_pins in ("top", "bottom")] / 2
    return rectangle(size, (edge - inset, 0)).rotate(panel.pins_angle).translate(panel.centre)


def _display(layout: Layout, panel: sizes.Panel) -> list[Part]:
    underside = layout.height - WALL
    front = underside - sizes.COVER - panel.glass
    back = front - PCB
    board, glass = rectangle(panel.panel, panel.centre), rectangle(panel.glass_size, panel.holes_centre)
    heads = merged(circle(2 * panel.screw[0] - 0.4, centre) for centre in panel.hole_centres)
    pieces = [
        (prism(board, back, front), _BOARD),
        (prism(glass, front, underside - sizes.COVER), _GLASS),
        (prism(heads, back - 2, back), METAL),
    ]
    if panel.pins:
        header = _at_edge(panel, (PIN_PITCH, panel.pins * PIN_PITCH), 1.6)
        pieces.append((prism(header, back - JUMPER, back), PLUG))
        pieces.append((prism(grown(header, -0.6), front, front + 1.5), METAL))
        pieces.append((prism(grown(board, -8), back - 3, back), METAL))
    else:  # The ESP32 is on the display's back, with USB sockets at one end and other sockets along both sides.
        length, width, height = sizes.USB_PLUG
        sides = rectangle((0.65 * panel.panel[0], panel.panel[1] + 2 * sizes.BESIDE_SOCKETS), panel.centre) - board
        pieces.append((prism(grown(board, -7), back - 5, back), METAL))
        pieces.append((prism(sides, back - 5, back), PLUG))
        usb = _at_edge(panel, (length, 2 * width), -length / 2)
        pieces.append((prism(usb, back - 1.6 - height / 2, back - 1.6 + height / 2), PLUG))
    cover = [(prism(glass, underside - sizes.COVER, underside), _CLEAR)]
    keys = ("panel", "panel_pins", "window_offset", "holes")
    pieces, cover = (
        [(solid.rotate((0, 0, layout.turn)), colour) for solid, colour in each] for each in (pieces, cover)
    )
    picture = _game(layout, sizes.visible_area(layout.board), underside)
    return [Part("display", "the display", pieces, keys), Part("cover", "the clear cover", cover, keys, picture)]


def _game(layout: Layout, size: Pair, z: float) -> tuple[Piece, ...]:
    """A sketch of the screen in play: each seat's card, behind a tag of its colour."""
    width, height = size
    pieces = [(prism(rectangle((width + 2, height + 2)), z, z + 0.05), _TABLE)]
    for seat, place in enumerate(layout.board.buttons.places):
        column, up = (place - 1, 1) if place < 3 else (4 - place, -1)
        x = column * width / 3
        tag = rectangle((0.3 * width, 0.09 * height), (x, up * 0.445 * height), 0.3)
        card = rectangle((0.3 * width, 0.37 * height), (x, up * 0.2 * height), 0.03 * height)
        fruit = circle(0.2 * height, (x, up * 0.2 * height))
        pieces += [(prism(tag, z, z + 0.1), CSS_COLOURS[seat]), (prism(card, z, z + 0.1), CARD)]
        pieces.append((prism(fruit, z, z + 0.15), _FRUITS[seat % len(_FRUITS)]))
    if isinstance(layout.board.display, I2cDisplay):  # An OLED has no colours.
        return tuple((solid, _GLASS if colour in (_TABLE, CARD) else _CLEAR) for solid, colour in pieces)
    return tuple(pieces)


def _esp32(module: sizes.Module, end: float) -> list[Part]:
    back, low = MODULE_Z + PCB, MODULE_Z - sizes.SHIELD
    row = module.length - module.aerial
    rows = merged(
        rectangle((row - 2, PIN_PITCH), (end + row / 2, side * (module.width - PIN_PITCH) / 2)) for side in (-1, 1)
    )
    can = rectangle((0.35 * module.length, 16), (end + 0.7 * module.length, 0))
    sockets = merged(rectangle((6, 8), (end + 3, y)) for y in module.sockets)
    board = [
        (prism(rectangle((module.length, module.width), (end + module.length / 2, 0)), MODULE_Z, back), _BOARD),
        (prism(can + sockets, low, MODULE_Z), METAL),
        (prism(rows, back, back + JUMPER), PLUG),
    ]
    length, width, height = sizes.USB_PLUG
    middle = (low + MODULE_Z) / 2
    plugs = merged(rectangle((length, width), (end - length / 2, y), 2) for y in module.sockets)
    plug = prism(plugs, middle - height / 2, middle + height / 2)
    return [Part("esp32", "the ESP32", board, ("esp32",)), Part("usb", "the USB plug", [(plug, METAL)], ("esp32",))]


def _battery(bay: Bay) -> list[Part]:
    length, width, height = bay.box
    box = prism(rectangle((length, width), bay.centre, 1.5), WALL, WALL + height)
    x, y = bay.tail_end + GAP, bay.switch[1] - width / 2
    switch = prism(rectangle((4, 8), (x + bay.switch[0], y)), WALL - 1.5, WALL)
    lead = prism(rectangle(LEAD, (x - LEAD[0] / 2, LEAD_FROM_SIDE - width / 2)), WALL + 7, WALL + 12)
    # The skin under each hole is there to be pierced, so a screw is modelled on either side of it.
    skin = prism(rectangle((300, 300)), WALL + 0.2, WALL + 0.6)
    screws = [(shifted(_screw(screw, 0.1) - skin, bay), METAL) for screw in bay.screws]
    pieces = [(shifted(solid, bay), colour) for solid, colour in ((box, _BOX), (switch, CARD), (lead, PLUG))]
    return [
        Part("battery", "the battery box", pieces, ("battery_box", "battery_switch")),
        Part("door screws", "the door's screws", screws, ("battery_box",)),
    ]


def _device(layout: Layout, device: sizes.Device) -> Part:
    face = layout.height
    front = face + device.thickness
    plug = rectangle((device.slot[0] - 1.5, device.slot[1] - 1.5), device.slot_centre)
    pieces = [
        (prism(rectangle(device.size, corner=3), face, front), BLACK),
        (prism(plug + plug.rotate(180), face - JUMPER, face), PLUG),
    ]
    return Part("device", "the board", pieces, ("panel",), _game(layout, sizes.visible_area(layout.board), front))
