"""The position of every part of the case, as plain numbers."""

import math
from dataclasses import dataclass, replace

from zvonek_tools.boards import wiring, wiring_steps
from zvonek_tools.boards.model import Board
from zvonek_tools.case import sizes
from zvonek_tools.case.outlines import FULL, Outline
from zvonek_tools.case.sizes import Pair

WALL = 2.4  # This is the thickness of the shell, the floor and the lid.
RIB = 2  # This is the thickness of the inner walls.
GAP = 0.5  # This is the clearance round a bought part.
ENGRAVING = 0.6
SEAM = 26  # The top and bottom halves meet at this height.

POSTS = ((-31, 72), (31, 72), (31, -72), (-31, -72))
SMALL_CONNECTOR = (-52, -28)  # This lever connector holds one leg of the piezo's resistor.

# This is the height of the ESP32's circuit board, which lies face down on a pad with its pins up.
MODULE_Z = WALL + 3 + sizes.SHIELD
_BAY_END = 72  # This is the x of the battery bay's end nearest the head.
_DEEPEST_PORCH = 30
LEDGE = 3  # A ledge reaches this far over each side of the battery box.
LEAD = (12, 5)  # the stiff end of the battery box's lead: its length and thickness
LEAD_FROM_SIDE = 7
_NARROW_BOX = 52  # With a battery box narrower than this, the ledges may lie under the display's plugs.


@dataclass(frozen=True)
class Seat:
    index: int
    place: int
    centre: Pair

    @property
    def reading_angle(self) -> float:
        """The angle that turns writing to face this seat's player."""
        return math.degrees(math.atan2(self.centre[1], self.centre[0])) + 90


@dataclass(frozen=True)
class Bay:
    """The bay for the battery box, which goes in from below, switch down. Its coordinates do not include `shift`."""

    box: tuple[float, float, float]
    switch: Pair  # This is the switch's distance from the box's tail end, and from the nearer side.
    shift: float = 0  # The bay is moved this far sideways from the middle of the case.

    @property
    def size(self) -> Pair:
        return self.box[0] + 2 * GAP, self.box[1] + 2 * GAP

    @property
    def centre(self) -> Pair:
        return _BAY_END - self.size[0] / 2, 0

    @property
    def tail_end(self) -> float:
        return _BAY_END - self.size[0]

    @property
    def top(self) -> float:
        return WALL + self.box[2] + GAP

    @property
    def screws(self) -> list[Pair]:
        x, y = min(self.centre[0], max(22, self.tail_end + 8)), self.size[1] / 2 + 6.5
        return [(x, y), (x, -y), (_BAY_END + 6.5, -min(20, self.size[1] / 2 - 6))]


@dataclass(frozen=True)
class Layout:
    """A board with its own screen and buttons has a `device`, and no `panel`, `module` or `bay`."""

    board: Board
    outline: Outline
    seats: tuple[Seat, ...]  # Only the seats that get an arcade button are listed.
    button: sizes.Button
    menu: sizes.Button | None
    piezo: float | None
    panel: sizes.Panel | None = None
    module: sizes.Module | None = None
    bay: Bay | None = None
    device: sizes.Device | None = None
    name: str = ""  # This is engraved on the lid, unless it is empty.

    @property
    def turn(self) -> int:
        """How far the panel is turned anticlockwise, for its picture to stand upright."""
        return self.board.display.rotation

    @property
    def connectors(self) -> tuple[Pair, ...]:
        """The positions of the five-way lever connectors."""
        return self.outline.connectors[: len(wiring_steps.plan(self.board).connectors)]

    @property
    def has_piezo_resistor(self) -> bool:
        return wiring.has_piezo(self.board)

    @property
    def usb_x(self) -> float:
        """The x of the ESP32's USB socket, which is far enough inside for the porch to shelter the plug."""
        deepest = self.outline.tail_x + _DEEPEST_PORCH + RIB
        if not (self.module and self.bay):
            return deepest
        return min(deepest, self.bay.tail_end - RIB - 2 * GAP - self.module.length)

    @property
    def height(self) -> float:
        """The lowest height at which the parts that hang from the lid clear those that stand on the floor."""
        needs = [48, WALL + 2 + sizes.SPADE + self.button.depth]
        if self.bay and self.panel:
            needs.append(self.bay.top + 4 + self.button.depth - sizes.TERMINALS)
            under = MODULE_Z + sizes.PCB + sizes.JUMPER if self._pins_meet() else 0
            bay_top = self.bay.top + (LEDGE if self.bay.box[1] < _NARROW_BOX else 0)
            needs.append(max(under, bay_top) + sizes.JUMPER + sizes.PCB + self.panel.glass + sizes.COVER + WALL)
        return math.ceil(max(needs) + GAP)

    def _pins_meet(self) -> bool:
        """Whether the display's header hangs over the ESP32's."""
        if not (self.panel and self.module):
            return False
        angle = (self.panel.pins_angle + self.turn) % 360
        if angle in (0, 180):
            return angle == 180
        from_middle = min(self.panel.panel) / 2 - 6
        pins_end = self.usb_x + self.module.length - self.module.aerial
        return from_middle < self.module.width / 2 and -self.panel.pins * sizes.PIN_PITCH / 2 < pins_end - 1


def lay_out(board: Board, outline: Outline = FULL, name: str = "") -> Layout:
    buttons, keys = board.buttons, board.case
    wired = wiring.grounded(board)
    places = {part.seat: buttons.places[part.seat] for part in wired if part.seat is not None}
    seats = tuple(Seat(seat, place, outline.places[place]) for seat, place in places.items())
    has_menu = any(part.is_button and part.seat is None for part in wired)
    menu = sizes.Button(keys.menu_hole, sizes.MENU_DEPTH) if has_menu else None
    layout = Layout(board, outline, seats, sizes.button(board), menu, sizes.sounder(board), name=name)
    if board.display.built_in and len(buttons.seats) - len(seats) >= 2:
        return replace(layout, device=sizes.device(board), piezo=layout.piezo if layout.has_piezo_resistor else None)
    module = None if board.display.built_in else sizes.module(board)
    bay = Bay(keys.battery_box, keys.battery_switch)
    layout = replace(layout, panel=sizes.panel(board), module=module, bay=bay)
    return replace(layout, bay=replace(bay, shift=_shift_for_the_lead(layout, bay)))


def _shift_for_the_lead(layout: Layout, bay: Bay) -> float:
    """How far a narrow battery box must move sideways for its lead to pass beside the ESP32's holder."""
    if not layout.module or layout.usb_x + layout.module.length + 2 * GAP + RIB < bay.tail_end - LEAD[0]:
        return 0
    holders_side = layout.module.width / 2 + GAP + RIB
    return min(0, bay.box[1] / 2 - LEAD_FROM_SIDE - LEAD[1] / 2 - holders_side)
