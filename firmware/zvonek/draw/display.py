"""Keeps the panel equal to the tree of items, by sending what changed, one short strip at a time.

There is no frame buffer: a whole frame would not fit the heap. No handler runs during a framebuf
call or a bus write, so a strip is small enough that either takes under a millisecond.
"""

from array import array

from micropython import const

from zvonek.draw.items import paint_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from framebuf import FrameBuffer

    from zvonek.draw.canvas import Canvas, Strip
    from zvonek.draw.items import Item
    from zvonek.hw.panel import Panel

_MOST_PIXELS = const(1600)  # blit takes about 0.5 us for each
_MOST_REGIONS = const(40)


class Display:
    """The root of the tree."""

    def __init__(self, panel: "Panel", canvas: "Canvas", colour: int) -> None:
        self.display = self
        self.panel = panel
        self.canvas = canvas
        self.width: int = panel.width
        self.height: int = panel.height
        self._pixels = min(_MOST_PIXELS, panel.max_write * 8 // canvas.BITS)
        self._buffer = bytearray(self._pixels * canvas.BITS // 8)
        self._regions = array("H", bytes(8 * _MOST_REGIONS))  # a stack of left, top, right, bottom
        self.clear(colour)

    def clear(self, colour: int) -> None:
        self.colour = colour
        self.children: list[Item] = []
        self.changes = 0  # counts up, so that a picture composed beforehand can tell that it is stale
        self._strips: dict[int, Strip] = {}
        self._used = 0
        self.invalidate(0, 0, self.width, self.height)

    def is_current(self) -> bool:
        return not self._used

    def invalidate(self, x: int, y: int, width: int, height: int) -> None:
        self.changes += 1
        step = self.canvas.ROW_STEP
        top = y // step * step
        bottom = (y + height + step - 1) // step * step
        regions = self._regions
        for at in range(0, self._used, 4):
            if (
                regions[at] <= x
                and regions[at + 1] <= top
                and regions[at + 2] >= x + width
                and regions[at + 3] >= bottom
            ):
                return
        if self._used == len(regions):
            self._used = 0
            self.invalidate(0, 0, self.width, self.height)
        elif width * step > self._pixels:
            self.invalidate(x, y, width // 2, height)
            self.invalidate(x + width // 2, y, width - width // 2, height)
        else:
            at = self._used
            regions[at] = x
            regions[at + 1] = top
            regions[at + 2] = x + width
            regions[at + 3] = bottom
            self._used = at + 4

    def send_strip(self) -> bool:
        """Send one strip of the latest change. False if there was none."""
        at = self._used - 4
        if at < 0:
            return False
        regions = self._regions
        x = regions[at]
        y = regions[at + 1]
        width = regions[at + 2] - x
        rows = self.rows_for(width, regions[at + 3] - y)
        regions[at + 1] = y + rows
        if y + rows == regions[at + 3]:
            self._used = at
        self._send(x, y, width, rows)
        return True

    def send_all(self) -> None:
        while self.send_strip():
            pass

    def send_now(self, item: "Item") -> None:
        """Send one small item ahead of everything else."""
        step = self.canvas.ROW_STEP
        top = item.y // step * step
        self._send(item.x, top, item.width, (item.y + item.height + step - 1) // step * step - top)

    def rows_for(self, width: int, height: int) -> int:
        """The height of the first strip, when a region is cut into the fewest even ones."""
        step = self.canvas.ROW_STEP
        most = self._pixels // width // step
        count = (height // step + most - 1) // most
        return (height // step + count - 1) // count * step

    def paint(self, frame: "FrameBuffer", x: int, y: int, width: int, rows: int) -> None:
        canvas = self.canvas
        canvas.aim(frame, x, y, width, rows)
        canvas.ground(self.colour)
        paint_all(self.children, canvas, self.colour)

    def _send(self, x: int, y: int, width: int, rows: int) -> None:
        shape = width << 8 | rows
        strip = self._strips.get(shape)
        if strip is None:  # a framebuf has a fixed width, and making one allocates
            strip = self._strips[shape] = self.canvas.strip(self._buffer, width, rows)
        self.paint(strip[0], x, y, width, rows)
        self.panel.window(x, y, width, rows)
        self.panel.write(strip[1])
