"""Keeps the panel in step with the tree of items, by sending the dirty rectangles one short strip at a time.

There is no frame buffer, because a whole frame would not fit the heap. No button IRQ handler runs during a framebuf
call or a bus write, so a strip is small enough that either takes under a millisecond.
"""

from array import array
from typing import Any

from micropython import const

from zvonek.draw.canvas import Canvas, Strip
from zvonek.hw.panels.panel import Panel

_MOST_REGIONS = const(40)
_MOST_SHAPES = const(17)  # The cache of strips is limited, because an animation can keep asking for new sizes.


class Patch:
    """An area of flat colour with child items on it. Later children are painted over earlier ones."""

    display: Any  # This is the `Display` at the root of the tree.
    colour: int
    children: list[Any]

    def paint(self, canvas: Canvas, over: int) -> None:
        top, bottom = canvas.top, canvas.bottom  # Assigning all four in one statement would allocate a tuple.
        left, right = canvas.left, canvas.right
        for item in self.children:
            if item.y < bottom and item.y + item.height > top and item.x < right and item.x + item.width > left:
                item.paint(canvas, over)


class Display(Patch):
    """The root of the tree."""

    def __init__(self, panel: Panel, canvas: Canvas) -> None:
        self.display = self
        self.panel = panel
        self.canvas = canvas
        self.width = panel.width
        self.height = panel.height
        self._pixels = canvas.most_pixels
        self.buffer = memoryview(bytearray(canvas.most_pixels * canvas.BITS // 8))
        # This is a stack of dirty rectangles, each as left, top, right and bottom.
        self._regions = array("H", bytes(8 * _MOST_REGIONS))
        self._strips: dict[int, Strip] = {}
        self._in_window = False  # True while the panel's address window still expects the rest of the topmost region.
        self.show(0, [])

    def show(self, colour: int, children: list[Any]) -> None:
        """Put another tree on the screen."""
        self.colour = colour
        self.children = children
        self._strips.clear()
        self.invalidate_all()

    def invalidate_all(self) -> None:
        self.pending = 0  # This many entries of `_regions` are in use. It is 0 when the panel is up to date.
        columns = self.canvas.COLUMNS
        for column in range(columns - 1, -1, -1):
            left = self.width * column // columns
            self.invalidate(left, 0, self.width * (column + 1) // columns - left, self.height)

    def invalidate(self, x: int, y: int, width: int, height: int) -> None:
        step = self.canvas.ROW_STEP
        top = y // step * step
        bottom = (y + height + step - 1) // step * step
        regions = self._regions
        for at in range(0, self.pending, 4):
            if (
                regions[at] <= x
                and regions[at + 1] <= top
                and regions[at + 2] >= x + width
                and regions[at + 3] >= bottom
            ):
                return
        if self.pending == len(regions):
            self.invalidate_all()
        elif width * step > self._pixels:
            self.invalidate(x, y, width // 2, height)
            self.invalidate(x + width // 2, y, width - width // 2, height)
        else:
            at = self.pending
            regions[at] = x
            regions[at + 1] = top
            regions[at + 2] = x + width
            regions[at + 3] = bottom
            self.pending = at + 4
            self._in_window = False

    def send_strip(self) -> None:
        """Paint and send one strip of the newest dirty rectangle. Call it only while `pending` is not 0."""
        at = self.pending - 4
        regions, canvas = self._regions, self.canvas
        x = regions[at]
        y = regions[at + 1]
        width = regions[at + 2] - x
        height = regions[at + 3] - y
        strip = self.strip(width, self.rows_for(width, height))
        canvas.aim(strip, x, y, self.colour)
        self.paint(canvas, self.colour)
        if not self._in_window:
            self.panel.window(x, y, width, height)
        self.write(strip)
        regions[at + 1] = canvas.bottom
        self._in_window = strip[3] < height
        if not self._in_window:
            self.pending = at

    def send_all(self) -> None:
        """Send every change now. The buttons are not polled meanwhile, so this is not for a race."""
        while self.pending:
            self.send_strip()

    def send(self, strip: Strip, x: int, y: int, item: Any) -> None:
        """Paint one item into a strip, and send it at once, ahead of the dirty rectangles.

        The item must have a `colour` and cover the whole strip, and no other item may lie on top of it there.
        """
        self.canvas.aim(strip, x, y, item.colour)
        item.paint(self.canvas, item.colour)
        self.window(x, y, strip[2], strip[3])
        self.write(strip)

    def window(self, x: int, y: int, width: int, height: int) -> None:
        """Set the panel's address window for a direct write. `send_strip` sets its own again afterwards."""
        self._in_window = False
        self.panel.window(x, y, width, height)

    def write(self, strip: Strip) -> None:
        # A `range` loop begins with a bytecode jump, so pending IRQ handlers run before every write, even the first.
        for index in range(len(strip[1])):
            self.panel.write(strip[1][index])

    def light(self, percent: int) -> None:
        self._in_window = False
        self.panel.light(percent)

    def most_rows(self, width: int) -> int:
        step = self.canvas.ROW_STEP
        return self._pixels // width // step * step

    def rows_for(self, width: int, height: int) -> int:
        """Return the height of the first strip, when a region is cut into the fewest strips of nearly equal height."""
        step = self.canvas.ROW_STEP
        count = (height - 1) // self.most_rows(width) + 1
        return (height // step + count - 1) // count * step

    def strip(self, width: int, rows: int) -> Strip:
        shape = width << 8 | rows
        # Strips are cached by size, since a FrameBuffer has a fixed width and making one allocates.
        if shape not in self._strips:
            if len(self._strips) == _MOST_SHAPES:
                self._strips.clear()
            self._strips[shape] = self.canvas.strip(self.buffer, width, rows)
        return self._strips[shape]
