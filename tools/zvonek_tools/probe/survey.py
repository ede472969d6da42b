"""Inspects the firmware's tree of display items.

This runs on MicroPython, in a fork of the interpreter that is then thrown away, so it is free to damage the tree.
"""

from binascii import crc32
from typing import Any


class Notebook:
    """A canvas larger than any screen. It lists what is painted: a kind, a rectangle, and a colour or checksum."""

    ROW_STEP = 1
    left = top = -1000
    right = bottom = 1000

    def __init__(self) -> None:
        self.marks: list[Any] = []

    def box(self, x: int, y: int, width: int, height: int, colour: int, over: int) -> None:
        self.marks.append(("box", (x, y, width, height), colour))

    def bar(self, x: int, y: int, width: int, height: int, over: int) -> None:
        self.marks.append(("bar", (x, y, width, height), 0))

    def sprite(self, sprite: Any, x: int, y: int, over: int) -> None:
        self.marks.append(("sprite", (x, y, sprite.width, sprite.height), crc32(sprite.source[0])))


class Checksums:
    """A panel that notes each strip's window and checksum."""

    def __init__(self) -> None:
        self.strips: list[Any] = []

    def window(self, x: int, y: int, width: int, height: int) -> None:
        self.strips.append([(x, y, width, height), 0])

    def write(self, pixels: bytes) -> None:
        self.strips[-1][1] = crc32(pixels, self.strips[-1][1])


def tree(parent: Any) -> list[Any]:
    """For each item: its class, its rectangle, what it paints itself, and the tree of its children."""
    items = []
    for item in parent.children:
        children = []
        if hasattr(item, "children"):
            children = tree(item)
            item.children = []
        notebook = Notebook()
        item.paint(notebook, parent.colour)
        items.append((type(item).__name__, (item.x, item.y, item.width, item.height), notebook.marks, children))
    return items


def repaint(display: Any) -> list[Any]:
    display.panel = panel = Checksums()
    display.invalidate_all()
    while display.pending:
        display.send_strip()
    return panel.strips
