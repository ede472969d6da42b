"""Keeps the panel equal to the tree of items, by sending what changed, one short strip at a time.

There is no frame buffer: a whole frame would not fit the heap. No handler runs during a framebuf
call or a bus write, so a strip is small enough that either takes under a millisecond.
"""

from array import array

from micropython import const

from zvonek.draw.items import paint_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from zvonek.draw.canvas import Canvas, Strip
    from zvonek.draw.items import Item
    from zvonek.hw.panel import Panel

    class Patch(Protocol):
        """Anything that has a flat colour, and paints things on it."""

        colour: int

        def paint(self, canvas: Canvas, over: int) -> None: ...


_MOST_REGIONS = const(40)


class Display:
    """The root of the tree."""

    def __init__(self, panel: "Panel", canvas: "Canvas", colour: int) -> None:
        self.display = self
        self.panel = panel
        self.canvas = canvas
        self.width: int = panel.width
        self.height: int = panel.height
        self._pixels = min(canvas.MOST_PIXELS, panel.max_write * 8 // canvas.BITS)
        self.buffer = bytearray(self._pixels * canvas.BITS // 8)
        self._regions = array("H", bytes(8 * _MOST_REGIONS))  # a stack of left, top, right, bottom
        self.clear(colour)

    def clear(self, colour: int) -> None:
        self.colour = colour
        self.canvas.forget()
        self.children: list[Item] = []
        self._strips: dict[int, Strip] = {}
        self.pending = 0  # how much of the stack is in use: 0 when the panel is up to date
        self.invalidate(0, 0, self.width, self.height)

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
            self.pending = 0
            self.invalidate(0, 0, self.width, self.height)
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

    def send_strip(self) -> None:
        """Send one strip of the latest change, of which there must be one."""
        at = self.pending - 4
        regions = self._regions
        x = regions[at]
        y = regions[at + 1]
        width = regions[at + 2] - x
        rows = self.rows_for(width, regions[at + 3] - y)
        regions[at + 1] = y + rows
        if y + rows == regions[at + 3]:
            self.pending = at
        self.send(self.strip(width, rows), x, y, self)

    def most_rows(self, width: int) -> int:
        return self._pixels // width // self.canvas.ROW_STEP * self.canvas.ROW_STEP

    def rows_for(self, width: int, height: int) -> int:
        """The height of the first strip, when a region is cut into the fewest even ones."""
        step = self.canvas.ROW_STEP
        count = (height - 1) // self.most_rows(width) + 1
        return (height // step + count - 1) // count * step

    def strip(self, width: int, rows: int) -> "Strip":
        shape = width << 8 | rows
        if shape not in self._strips:  # a framebuf has a fixed width, and making one allocates
            self._strips[shape] = self.canvas.strip(self.buffer, width, rows)
        return self._strips[shape]

    def send(self, strip: "Strip", x: int, y: int, patch: "Patch") -> None:
        """Paint and send a strip now. `patch` is the display, or an item that fills the strip with nothing on top."""
        canvas = self.canvas
        canvas.aim(strip, x, y, patch.colour)
        patch.paint(canvas, patch.colour)
        self.panel.window(x, y, strip[2], strip[3])
        canvas.write(strip, self.panel)

    def paint(self, canvas: "Canvas", over: int) -> None:
        paint_all(self.children, canvas, over)
