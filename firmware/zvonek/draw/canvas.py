"""What the two kinds of panel share: a strip of the screen to paint on."""

from framebuf import RGB565, FrameBuffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.draw.items import Item
    from zvonek.draw.pack import Sprite

    Strip = tuple[FrameBuffer, memoryview]


class Canvas:
    """Takes screen coordinates and clips to the strip. `over` is the flat colour beneath the thing painted."""

    FORMAT = RGB565
    BITS = 16
    ROW_STEP = 1  # strips begin and end on multiples of this

    frame: FrameBuffer
    left: int
    top: int
    right: int
    bottom: int

    def strip(self, buffer: bytearray, width: int, rows: int) -> "Strip":
        return FrameBuffer(buffer, width, rows, self.FORMAT), memoryview(buffer)[: width * rows * self.BITS // 8]

    def aim(self, frame: FrameBuffer, x: int, y: int, width: int, rows: int) -> None:
        self.frame = frame
        self.left = x
        self.top = y
        self.right = x + width
        self.bottom = y + rows

    def misses(self, sprite: "Sprite", x: int, y: int) -> bool:
        return y >= self.bottom or y + sprite[2] <= self.top or x >= self.right or x + sprite[1] <= self.left

    def ground(self, colour: int) -> None:
        """Fill the whole strip."""
        raise NotImplementedError

    def box(self, item: "Item", colour: int, over: int) -> None:
        """A rectangle with round corners."""
        raise NotImplementedError

    def bar(self, x: int, y: int, width: int, height: int, over: int) -> None:
        """A rectangle in the colour of text."""
        raise NotImplementedError

    def sprite(self, sprite: "Sprite", x: int, y: int, over: int) -> None:
        """A picture in its own inks, or a mask (a sprite with none) in the colour of text."""
        raise NotImplementedError
