"""What the two kinds of panel share: a strip of the screen to paint on."""

from typing import Any, List, Tuple

from framebuf import RGB565, FrameBuffer

from zvonek.draw.sprites import Sprite

Strip = Tuple[FrameBuffer, List[memoryview], int, int]  # to paint on, its bus writes, its width and its rows


class Canvas:
    """Takes screen coordinates and clips to the strip. `over` is the flat colour beneath the thing painted."""

    FORMAT = RGB565
    BITS = 16
    ROW_STEP = 1  # strips begin and end on multiples of this
    COLUMNS = 4  # A whole screen is sent in this many columns, because squarer strips cross fewer items.

    def __init__(self, most_pixels: int, write_bytes: int) -> None:
        self.most_pixels = most_pixels  # The size of the largest strip.
        self._write_bytes = write_bytes
        self.frame: Any = None  # the stubs do not know that `blit` takes tuples
        self.left = self.top = self.right = self.bottom = 0

    def strip(self, buffer: memoryview, width: int, rows: int) -> Strip:
        pixels = buffer[: width * rows * self.BITS // 8]
        writes = [pixels[at : at + self._write_bytes] for at in range(0, len(pixels), self._write_bytes)]
        return FrameBuffer(pixels, width, rows, self.FORMAT), writes, width, rows

    def aim(self, strip: Strip, x: int, y: int, colour: int) -> None:
        """Begin a strip that lies at (x, y), filled with a colour."""
        self.frame = strip[0]
        self.left = x
        self.top = y
        self.right = x + strip[2]
        self.bottom = y + strip[3]
        self.frame.fill(self.pixel(colour))

    def forget(self) -> None:
        """Let go of what was worked out for the last scene."""

    def pixel(self, colour: int) -> int:
        """The colour as framebuf takes it."""
        raise NotImplementedError

    def box(self, x: int, y: int, width: int, height: int, colour: int, over: int) -> None:
        """A rectangle with round corners."""
        raise NotImplementedError

    def bar(self, x: int, y: int, width: int, height: int, over: int) -> None:
        """A rectangle in the colour of text."""
        raise NotImplementedError

    def sprite(self, sprite: Sprite, x: int, y: int, over: int) -> None:
        """A picture in its own inks, or a mask in the colour of text."""
        raise NotImplementedError
