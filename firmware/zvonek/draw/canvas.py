"""What the two kinds of panel share: a strip of the screen to paint on."""

from framebuf import RGB565, FrameBuffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from zvonek.draw.pack import Sprite
    from zvonek.hw.panel import Panel

    Strip = tuple[FrameBuffer, Any, int, int]  # to paint on, to send, its width and its rows


class Canvas:
    """Takes screen coordinates and clips to the strip. `over` is the flat colour beneath the thing painted."""

    FORMAT = RGB565
    BITS = 16
    ROW_STEP = 1  # strips begin and end on multiples of this
    MOST_PIXELS = 1600  # in a strip: blit takes about 0.5 us for each

    loaded: object = None  # whose inks the palette holds

    def strip(self, buffer: bytearray, width: int, rows: int) -> "Strip":
        frame = FrameBuffer(buffer, width, rows, self.FORMAT)
        return frame, memoryview(buffer)[: width * rows * self.BITS // 8], width, rows

    def aim(self, strip: "Strip", x: int, y: int) -> None:
        self.frame: "Any" = strip[0]  # the stubs do not know that `blit` takes tuples
        self.left = x
        self.top = y
        self.right = x + strip[2]
        self.bottom = y + strip[3]

    def write(self, strip: "Strip", panel: "Panel") -> None:
        panel.write(strip[1])

    def misses(self, sprite: "Sprite", x: int, y: int) -> bool:
        return y >= self.bottom or y + sprite[2] <= self.top or x >= self.right or x + sprite[1] <= self.left

    if TYPE_CHECKING:

        def ground(self, colour: int) -> None:
            """Fill the whole strip."""

        def box(self, x: int, y: int, width: int, height: int, colour: int, over: int) -> None:
            """A rectangle with round corners."""

        def bar(self, x: int, y: int, width: int, height: int, over: int) -> None:
            """A rectangle in the colour of text."""

        def sprite(self, sprite: Sprite, x: int, y: int, over: int) -> None:
            """A picture in its own inks, or a mask (a sprite with none) in the colour of text."""
