"""The painting interface of both kinds of panel. A canvas paints one small rectangle, a "strip", at a time."""

from typing import TYPE_CHECKING, Any, Sequence, Tuple

from framebuf import RGB565, FrameBuffer

from zvonek.draw import assets
from zvonek.draw.sprites import SLICE_ROWS, Sprite

# A strip holds the frame buffer to paint on, its bytes sliced into bus writes, its width and its height.
Strip = Tuple[FrameBuffer, Sequence[memoryview], int, int]


class Canvas:
    """Its methods take screen coordinates, and clip to the current strip.

    Their `over` is the flat background colour under the shape, with which its edges are blended.
    """

    FORMAT = RGB565
    BITS = 16
    ROW_STEP = 1  # A strip's top and bottom rows are multiples of this.
    COLUMNS = 3  # A whole screen is sent in this many columns, because squarer strips cross fewer items.

    def __init__(self, most_pixels: int) -> None:
        self.most_pixels = most_pixels  # No strip has more pixels than this.
        self.frame: Any = None  # It is typed as Any because the stubs do not know that `blit` takes tuples.
        self.left = self.top = self.right = self.bottom = 0
        # The latest slice of a large picture is kept, since the next strip usually begins in it.
        self._slice: Sprite | None = None
        self._slice_key = ("", 0)

    def strip(self, buffer: memoryview, width: int, rows: int) -> Strip:
        pixels = buffer[: width * rows * self.BITS // 8]
        return FrameBuffer(pixels, width, rows, self.FORMAT), self._writes(pixels), width, rows

    def _writes(self, pixels: memoryview) -> Sequence[memoryview]:
        """Cut a strip's bytes into bus writes. A colour strip always fits one."""
        return (pixels,)

    def aim(self, strip: Strip, x: int, y: int, colour: int) -> None:
        """Make `strip` the current one, place it at (x, y) on the screen, and fill it with `colour`."""
        self.frame = strip[0]
        self.left = x
        self.top = y
        self.right = x + strip[2]
        self.bottom = y + strip[3]
        self.frame.fill(self.pixel(colour))

    if TYPE_CHECKING:  # Every subclass implements these. Declared here, they take none of the device's heap.

        def pixel(self, colour: int) -> int:
            """Convert a 0xRRGGBB colour to framebuf's pixel value."""
            raise NotImplementedError

        def box(self, x: int, y: int, width: int, height: int, colour: int, over: int) -> None:
            """Paint a rectangle with round corners."""
            raise NotImplementedError

        def bar(self, x: int, y: int, width: int, height: int, over: int) -> None:
            """Paint a rectangle in the text colour that suits `over`."""
            raise NotImplementedError

        def sprite(self, sprite: Sprite, x: int, y: int, over: int) -> None:
            """Paint a picture in its own colours, or a mask, such as a text, in the text colour that suits `over`."""
            raise NotImplementedError

    def paint_from_flash(self, large: Sprite, x: int, y: int, over: int) -> None:
        """Read and paint those slices of a picture from `assets.large` that lie in the strip."""
        first = max(0, self.top - y) // SLICE_ROWS * SLICE_ROWS
        for top in range(first, min(large.height, self.bottom - y), SLICE_ROWS):
            key = ("%s.%d" % (large.source[0], top // SLICE_ROWS), large.height)
            if key != self._slice_key or not self._slice:
                self._slice = None  # The next slice may need this one's heap.
                self._slice, self._slice_key = assets.sprite(*key), key
            self.sprite(self._slice, x + (large.width - self._slice.width) // 2, y + top, over)
