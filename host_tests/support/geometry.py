"""Finds what is clipped or covered on a screen, from what the firmware's own items paint."""

import io
import re
import zlib
from fnmatch import fnmatchcase
from itertools import combinations, product
from typing import NamedTuple

from zvonek.draw import OUTLINED, palette
from zvonek.draw.sprites import read_sprite
from zvonek_tools.build import art, layouts, texts
from zvonek_tools.game_list import NAMES

_COLOURS = {colour: name for name, colour in vars(palette).items() if name.isupper() and isinstance(colour, int)}
_FRAMES = ("Frame", "Prompt")  # These paint their colour inside an outline.
_TILE_BADGES = (
    "tick",
    "cross",
    "stopwatch",
    "options",
    "plus",
    "play",
    "hand",
    "again",
    "barred",
    "head_start_?",
    *NAMES,
)

# Each reason lists the (lower, upper) pairs that may overlap, as patterns of "Parent/Item:mark". Nothing else may.
INTENDED = {
    "the bell stands on the cards that are under it": [("Display/DeskBell:*", "Display/DeskBell:*")],
    "on the OLED, what is called out covers the cards' edges": [("Display/Card:*", "Display/DeskBell:*")],
    "everything in the garden stands on the lawn": [("Box/*:LAWN", "Box/*"), ("Box/*:LAWN", "Frame/*")],
    "the cottage is built of parts": list(
        product(("Box/Box:ROOF", "Box/Slab:*", "Box/Prop:*"), ("Box/Slab:WALL", "Box/Prop:*", "Box/Figure:*"))
    ),
    "the people of the tale move about the garden": [("*", "Display/Figure:*"), ("*", "Display/Prop:*")],
    "a notice lies on the garden for a moment": [
        ("*", "Display/Box:GOLD"),
        *(("*", f"Box/Picture:{name}") for name in ("notice.*", "jenicek", "dove", "cross")),
    ],
    "a card flies over the table": [("*", "Display/Picture:*_back")],
    "a badge is pinned to the corner of a card": [("*/Card:*", "*/Card:cross")],
    "the winner's poster has a crown": [("Box/Picture:*", "Box/Picture:crown")],
    "the round's winner lies over the table, but over no tag": [
        (f"{lower}:*", "Display/RoundWinner:*") for lower in ("Box/*", "Frame/*", "Prompt/*", "Display/[BCDFPR]*")
    ],
    "a banner for the grown-ups lies along one edge": [
        ("*", "Display/Box:WRONG"),
        ("*", "Box/Picture:note.not_saved"),
        ("*", "Box/Picture:note.hold_to_pause"),
    ],
    "a press shows at the screen's edge": [("*", "Display/Box:HEARD")],
    "a tile's picture lies on a light panel": [("Display/Tile:CARD", "Display/Tile:*")],
    "a tile has badges in its corners": [("Display/Tile:*", f"Display/Tile:{badge}") for badge in _TILE_BADGES],
    "a face lies on a light square, and a stack of cards in a dark one": [
        (f"Display/Tag:{ground}", "Display/Tag:*") for ground in ("CARD", "GOLD", "BACKGROUND")
    ],
    "a stack's top card covers the others, and on the OLED a stack underlines its tag": [
        ("Display/Tag:*", "Display/Tag:bar"),
        ("Display/Tag:bar", "Display/Tag:*"),
    ],
    "a long row of turned cards closes up": [("Frame/Row:*", "Frame/Row:*")],
    "a long row of crowns closes up": [("Display/CrownRow:crown", "Display/CrownRow:crown")],
    "a follower's face lies on a light square, in a frame": [
        (f"Display/Follower:{ground}", "Display/Follower:*") for ground in ("BACKGROUND", "box", "CARD")
    ],
    "the test card's frame meets at the corners": [("Display/Bar:bar", "Display/Bar:bar")],
}


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, other, margin=0):
        return all(
            self[axis] + margin <= other[axis] and other[axis] + other[axis + 2] <= self[axis] + self[axis + 2] - margin
            for axis in (0, 1)
        )

    def meets(self, other):
        return all(
            self[axis] < other[axis] + other[axis + 2] and other[axis] < self[axis] + self[axis + 2] for axis in (0, 1)
        )


class Mark(NamedTuple):
    name: str
    rect: Rect
    grounds: tuple  # These are the marks that this one is meant to lie on.

    def __str__(self):
        return f"{self.name} {list(self.rect)}"


def name_of(path):
    """Return the name of the picture or text in a file of the build, without its size or its slice's number."""
    return re.sub(r"(\.\d)?@\d+$", "", path.rpartition("/")[2])


def sprite_names(width, height):
    """Return the name of each picture and text on a panel of this size, by the checksum of its pixels."""
    layout, names = layouts.load(width, height), {}
    for path, content in (texts.drawn(layout) | art.drawn(layout)).items():
        stream = io.BytesIO(content)
        while stream.tell() < len(content) and not path.endswith("/plural") and not path.startswith("corner@"):
            names[zlib.crc32(read_sprite(stream).source[0])] = name_of(path)
        names[zlib.crc32(name_of(path).encode())] = name_of(path)  # A large picture has its name for pixels.
    return names


def misplaced(tree, size, names, mono):
    """Return a sentence for each item that sticks out of its place, or overlaps another by mistake."""
    faults, marks = [], []

    def visit(items, parent, room, grounds, outline):
        for kind, rect, painted, children in items:
            kind, rect = "Row" if kind.startswith("_") else kind, Rect(*rect)
            under, frame = grounds, outline
            if (painted or children) and not room.holds(rect):
                faults.append(f"{kind} {list(rect)} leaves its {parent} {list(room)}")
            for form, place, value in painted:
                what = names[value] if form == "sprite" else _COLOURS.get(value, "box") if form == "box" else form
                mark = Mark(f"{parent}/{kind}:{what}", Rect(*place), under)
                marks.append(mark)
                if not rect.holds(mark.rect):
                    faults.append(f"{mark} does not fit {list(rect)}")
                if frame and not frame.holds(mark.rect, 1):
                    faults.append(f"{mark} cuts the outline {list(frame)}")
                if kind == "DoveChoice":  # It hides the whole garden, and all that stands in it.
                    marks[:] = [other for other in marks if other is mark or not rect.holds(other.rect)]
                if form == "box" and (mark.rect == rect or kind in _FRAMES):
                    under = (*under, mark)
                    frame = rect if mono and value & OUTLINED else frame
            visit(children, kind, rect, under, frame)

    visit(tree, "Display", Rect(0, 0, *size), (), None)
    for lower, upper in combinations(marks, 2):
        if lower.rect.meets(upper.rect) and lower not in upper.grounds and not _intended(lower, upper):
            faults.append(f"{upper} overlaps {lower}")
    return faults


def _intended(lower, upper):
    cases = (case for cases in INTENDED.values() for case in cases)
    return any(fnmatchcase(lower.name, below) and fnmatchcase(upper.name, above) for below, above in cases)
