"""The bought parts' dimensions. They come from makers' drawings, some at second hand: none was measured."""

import math
from dataclasses import dataclass, fields, replace

from zvonek_tools.boards.case_keys import SIDES
from zvonek_tools.boards.model import Board

Pair = tuple[float, float]

PCB = 1.6
PIN_PITCH = 2.54
JUMPER = 20  # This is the height of a header with a jumper's plug and the bend of its wire.
SPADE = 15  # A button's plug and the bend of its wire reach this far beyond the terminal.
TERMINALS = 8  # The terminals take up this much of a button's depth.
COVER = 1  # This is the thickness of the clear sheet over the glass.
SHIELD = 3.2  # This is the height of the ESP32's metal can, and of its USB socket.
USB_PLUG = (24, 12.5, 8)
CONNECTOR = (30, 19, 9)  # a five-way lever connector
SMALL_CONNECTOR = (19, 13)  # a two-way one, which is as high
LIGHT = (10, 4)  # a round WS2812 with its wires: diameter and thickness
BESIDE_SOCKETS = 17  # A display that carries the ESP32 needs this much room along both sides for plugs.
PIEZO_HEIGHT = 6.5
MENU_DEPTH = 24
SCREW = (3, 12)  # The shell and the battery door take countersunk screws of this diameter and length.
FOOT = 10  # This is the diameter of a stick-on rubber foot.


@dataclass(frozen=True)
class Button:
    hole: float
    depth: float  # from the case's face to the tips of the terminals

    @property
    def flange(self) -> float:
        return self.hole + 2.9

    @property
    def nut(self) -> float:
        return self.hole + 6


@dataclass(frozen=True)
class Panel:
    """A display module, seen with its picture upright at rotation 0. The [case] keys can correct its fields.

    Offsets are measured from the middle of its circuit board.
    """

    panel: Pair
    panel_pins: str
    glass: float
    window: Pair
    window_offset: Pair
    holes: Pair
    holes_offset: Pair
    hole: float
    pins: int
    guessed: bool = False

    @property
    def pins_angle(self) -> int:
        return 90 * SIDES.index(self.panel_pins)

    @property
    def centre(self) -> Pair:
        """The middle of the circuit board, from the middle of the window."""
        return -self.window_offset[0], -self.window_offset[1]

    @property
    def holes_centre(self) -> Pair:
        return self.centre[0] + self.holes_offset[0], self.centre[1] + self.holes_offset[1]

    @property
    def hole_centres(self) -> list[Pair]:
        x, y = self.holes_centre
        return [(x + right * self.holes[0] / 2, y + up * self.holes[1] / 2) for right in (-1, 1) for up in (-1, 1)]

    @property
    def boss(self) -> float:
        return self.hole + 2.4

    @property
    def glass_size(self) -> Pair:
        """The largest possible glass: the board's whole width, between the two pairs of holes."""
        if self.panel_pins in ("left", "right"):
            return self.holes[0] - self.boss - 0.4, self.panel[1]
        return self.panel[0], self.holes[1] - self.boss - 0.4

    @property
    def screw(self) -> tuple[int, int]:
        """The diameter and length of the display's screws. The tip goes at most 1.2 mm into the lid."""
        room = PCB + self.glass + COVER + 1.2
        return 3 if self.hole >= 3 else 2, max(length for length in (4, 5, 6, 8, 10, 12) if length <= room)


@dataclass(frozen=True)
class Module:
    """A board that carries the ESP32 and nothing else."""

    length: float
    width: float
    aerial: float  # This is the length of the aerial's end, which has no pins.
    sockets: tuple[float, ...] = (0,)  # These are the USB sockets' offsets across the board.


@dataclass(frozen=True)
class Device:
    """A board with its own screen and buttons, which lies on top of the case."""

    size: Pair
    thickness: float
    slot: Pair  # the size of each of two slots for its wires
    slot_centre: Pair  # This is the centre of one slot, and the other lies opposite.


_BUTTON_HOLES = {24: 24.3, 30: 30.5}

# The key is the picture's width, height and diagonal, and whether the ESP32 is on the same board.
_PANELS = {
    (320, 240, 2.8, False): Panel((86, 50), "right", 4, (57.6, 43.2), (-4.9, 0), (76.08, 44), (-1.96, 0), 3.2, 14),
    (320, 240, 2.8, True): Panel((86, 50), "right", 4, (57.6, 43.2), (-2.75, 0), (78, 42), (0, 0), 3.2, 0),
    (240, 240, 1.3, False): Panel((27.78, 39.22), "top", 1.6, (23.4, 23.4), (0, 1.58), (22.78, 34.22), (0, 0), 2, 7),
    (160, 128, 1.8, False): Panel((58, 34.5), "right", 2.5, (35.04, 28.03), (-2, 0), (52, 28.5), (0, 0), 3.2, 8),
    (128, 64, 0.96, False): Panel((27.5, 27.8), "top", 1.6, (21.74, 10.86), (0, 1.75), (23.5, 23.7), (0, 0), 2, 4),
    (128, 64, 1.3, False): Panel((35.4, 33.5), "top", 1.6, (29.42, 14.7), (0, 2.05), (30.4, 28.5), (0, 0), 2, 4),
}
_MODULES = {
    "esp32": Module(54.4, 28, aerial=6),
    "esp32s3": Module(69, 25.4, aerial=6.3, sockets=(-7, 7)),
    "esp32c3": Module(22.5, 18, aerial=1),
}


def button(board: Board) -> Button:
    return Button(board.case.button_hole or _BUTTON_HOLES[board.case.button], board.case.button_depth)


def sounder(board: Board) -> float | None:
    """The diameter of the piezo, or of the loudspeaker that a built-in amplifier takes."""
    return (board.case.piezo or (15 if board.speaker.built_in else 12.2)) if board.speaker else None


def visible_area(board: Board) -> Pair:
    display = board.display
    pixel = 25.4 * display.diagonal / math.hypot(display.width, display.height)
    return display.width * pixel, display.height * pixel


def panel(board: Board) -> Panel:
    display = board.display
    usual = _PANELS.get((display.width, display.height, display.diagonal, display.built_in)) or _guess(board)
    corrections = board.case.model_dump(include={field.name for field in fields(Panel)}, exclude_none=True)
    return replace(usual, **corrections, guessed=usual.guessed and not {"panel", "holes"} <= set(corrections))


def _guess(board: Board) -> Panel:
    width, height = visible_area(board)
    pins = 0 if board.display.built_in else 7
    if width == height:
        return Panel(
            (width + 5, height + 16), "top", 2, (width, height), (0, 0), (width, height + 11), (0, 0), 2, pins, True
        )
    return Panel(
        (width + 20, height + 8), "right", 2.5, (width, height), (0, 0), (width + 15, height + 3), (0, 0), 2, pins, True
    )


def module(board: Board) -> Module:
    usual = _MODULES[board.chip]
    length, width = board.case.esp32 or (usual.length, usual.width)
    return replace(usual, length=length, width=width)


def device(board: Board) -> Device:
    if board.display.height == 135:  # This is a T-Display, whose two rows of pins point down.
        size = board.case.panel or (51.5, 25.2)
        return Device(size, 6, slot=(36, 5), slot_centre=(0, size[1] / 2 - 1.2))
    size = board.case.panel or (54, 54)  # This is an M5Stack, whose wires leave by the sides.
    return Device(size, 17, slot=(5, 26), slot_centre=(size[0] / 2 + 9, 0))
