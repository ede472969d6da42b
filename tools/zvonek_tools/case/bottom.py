"""The bottom half, with its legs, the ESP32's holder, the USB porch and the battery bay; and the bay's door."""

from manifold3d import CrossSection, Manifold

from zvonek_tools.case import lettering, shell, sizes
from zvonek_tools.case.layout import (
    ENGRAVING,
    GAP,
    LEDGE,
    MODULE_Z,
    POSTS,
    RIB,
    SEAM,
    WALL,
    Bay,
    Layout,
)
from zvonek_tools.case.shapes import circle, grown, merged, prism, prism_along_x, rectangle, stroke, turned, union
from zvonek_tools.case.sizes import Pair
from zvonek_tools.case.top import pilot

LONGEST_BRIDGE = 14
POST_SCREW_Z = SEAM - 5  # This is the height of the top face of a post screw's head.
_PORCH = (32, 21)
_DOOR_PLAY = 0.3
_EAR = 10
_FOUR_CELLS = 58  # A box for four AA cells is at least this wide.


def bottom(layout: Layout) -> Manifold:
    outline, height = layout.outline, layout.height
    additions = [shell.lower_half(outline, height), _legs(outline.legs) - shell.solid(outline, height, WALL / 2)]
    additions += [prism(circle(11, post), 1, SEAM) for post in POSTS]
    cuts = [_screw_hole(post, POST_SCREW_Z, SEAM) for post in POSTS]
    cuts.append(prism(engraving(), -1, ENGRAVING))
    cuts.append(prism(merged(circle(sizes.FOOT + 1, foot) for foot in outline.feet), -1, ENGRAVING))
    if layout.bay:
        additions += [shifted(_bay_walls(layout.bay), layout.bay), _porch(layout)]
        cuts += [shifted(_bay_opening(layout.bay), layout.bay), _porch_openings(layout)]
    if layout.module:
        additions.append(_holder(layout.module, layout.usb_x))
    return union(additions) - union(cuts)


def engraving() -> CrossSection:
    return lettering.text("Zvonek", 11).translate((-6, 0)).mirror((1, 0)).translate((-12, -57))


def _legs(places: tuple[Pair, ...]) -> Manifold:
    shapes = (circle(20, (x, y)) + circle(15, (0.8 * x, 0.8 * y)) for x, y in places)
    return union(shell.pebble(shape.hull(), 0, 11, 2.5, 7) for shape in shapes)


def _screw_hole(at: Pair, head: float, end: float) -> Manifold:
    """A counterbore from below, a countersink for the head, and a clearance hole for the thread."""
    return turned([(6.6, -1), (6.6, head), (3.4, head + 1.7), (3.4, end + 1)], at)


def _holder(module: sizes.Module, usb_x: float) -> Manifold:
    """The ESP32's holder: a fence, and pads under the USB socket and the metal can that leave its buttons free."""
    middle = usb_x + GAP + module.length / 2
    room = rectangle((module.length + 2 * GAP, module.width + GAP), (middle, 0))
    fence = (grown(room, RIB) - room) ^ rectangle((module.length + 2 * RIB, 200), (middle + RIB, 0))
    can = rectangle((0.35 * module.length, 14), (middle + 0.2 * module.length, 0))
    sockets = merged(rectangle((5, 7), (usb_x + 3, y)) for y in module.sockets)
    return prism(fence, 1, MODULE_Z + sizes.PCB + 2) + prism(can + sockets, 1, MODULE_Z - sizes.SHIELD)


def _arch(width: float, low: float, high: float) -> CrossSection:
    """An opening whose shoulders slope, so that only a short bridge is left at the top."""
    side, flat = width / 2, min(width, LONGEST_BRIDGE - 2) / 2
    shoulder = high - 1.02 * (side - flat)
    return CrossSection([[(-side, low), (side, low), (side, shoulder), (flat, high), (-flat, high), (-side, shoulder)]])


def _porch(layout: Layout) -> Manifold:
    """The recess that shelters the USB plug. It is open below and behind for fingers, and walled off from the wires."""
    block = prism_along_x(_arch(_PORCH[0], 0, _PORCH[1]).offset(RIB, quality=8), layout.outline.tail_x, layout.usb_x)
    return block ^ shell.solid(layout.outline, layout.height, WALL / 2)


def _porch_openings(layout: Layout) -> Manifold:
    back = layout.usb_x - RIB
    sockets = layout.module.sockets if layout.module else (0,)
    spread = max(sockets) - min(sockets)
    usb = _arch(max(18, spread + 14), WALL, 14 + spread / 3)
    lead = prism(rectangle((13, 2 * RIB + 2), (back - 7, -_PORCH[0] / 2 - RIB / 2)), WALL + 0.1, WALL + 9.5)
    inside = prism_along_x(_arch(_PORCH[0], -1, _PORCH[1]), layout.outline.tail_x - 1, back)
    lead ^= shell.cavity(layout.outline, layout.height)
    # The tail is flattened a little, so that the outer edge of the porch's roof is a straight bridge.
    flat = prism_along_x(rectangle((60, 2 * SEAM + 1)), layout.outline.tail_x - 1, layout.outline.tail_x + 0.3)
    return union([inside, flat, prism_along_x(usb, back - 1, layout.usb_x + 0.1), lead])


def shifted(solid: Manifold, bay: Bay) -> Manifold:
    return solid.translate((0, bay.shift, 0))


def _ears(bay: Bay, width: float) -> CrossSection:
    """The tabs that reach from the battery door to each of its screws."""
    *sides, (x, y) = bay.screws
    return stroke(sides, width) + stroke([(bay.centre[0], y), (x, y)], width)


def _bay_walls(bay: Bay) -> Manifold:
    """The battery bay's walls, with sloping ledges that hold the box. Both tail corners are open for the box's lead."""
    room = rectangle(bay.size, bay.centre)
    side = bay.size[1] / 2
    inner = min(10, side - 11)
    corners = merged(rectangle((2 * RIB + 1, side - inner), (bay.tail_end, y * (side + inner) / 2)) for y in (-1, 1))
    ledge = CrossSection(
        [
            [
                (side + 1, bay.top - 1),
                (side + 1, bay.top + LEDGE),
                (side - LEDGE + 0.1, bay.top + LEDGE),
                (side, bay.top),
            ]
        ]
    )
    ledges = prism_along_x(ledge + ledge.mirror((1, 0)), bay.tail_end + 4, bay.tail_end + bay.size[0] - 4)
    walls = prism(grown(room, RIB) - room - corners, 1, bay.top + LEDGE)
    return union([walls, ledges, prism(_ears(bay, _EAR + 2 * RIB) - room, 1, sizes.SCREW[1] + 2)])


def _bay_opening(bay: Bay) -> Manifold:
    """The battery bay's opening.

    Each screw pierces a thin skin, which lets the printer bridge the hole in one piece.
    """
    pilots = merged(circle(pilot(sizes.SCREW[0]), screw) for screw in bay.screws)
    opening = prism(rectangle(bay.size, bay.centre), -1, WALL + 1) + prism(_ears(bay, _EAR), -1, WALL + 0.2)
    return opening + prism(pilots, WALL + 0.6, sizes.SCREW[1] + 3)


def door_engraving(bay: Bay) -> CrossSection:
    """The label "4 × AA". A smaller box gets no label, because its cells are unknown."""
    if bay.box[1] < _FOUR_CELLS:
        return CrossSection()
    return lettering.text("4 × AA", 7).mirror((1, 0)).rotate(90).translate((bay.centre[0] + 8, 0))


def door(bay: Bay) -> Manifold:
    """The battery door in its assembled position. It has two windows, because the switch's corner differs by box."""
    whole = grown(rectangle(bay.size, bay.centre) + _ears(bay, _EAR), -_DOOR_PLAY)
    x, y = bay.tail_end + GAP + bay.switch[0], bay.box[1] / 2 - bay.switch[1]
    windows = merged(rectangle((14, 18), (x, side * y), corner=3) for side in (-1, 1))
    holes = union(_screw_hole(screw, 0.1, WALL) for screw in bay.screws)
    return shifted(prism(whole - windows, 0, WALL) - holes - prism(door_engraving(bay), -1, ENGRAVING), bay)
