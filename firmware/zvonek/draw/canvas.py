"""What the two kinds of panel share: a strip of the screen to paint on."""

from framebuf import RGB565, FrameBuffer
from micropython import heap_lock, heap_unlock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from zvonek.draw.pack import Pack, Sprite
    from zvonek.hw.panel import Panel

    Strip = tuple[FrameBuffer, Any, int, int]  # to paint on, to send, its width and its rows
    Painter = TypeVar("Painter")


def on_the_stack(method: "Callable[[Painter], None]") -> "Callable[[Painter], None]":
    """For painting that never allocates, on the chip either.

    MicroPython takes any call frame of over 11 words from the heap, which costs a search and may cost a collection.
    While the heap is locked it takes the stack instead.
    """

    def locked(painter: "Painter") -> None:
        heap_lock()
        try:
            method(painter)
        finally:
            heap_unlock()

    return locked


class Canvas:
    """Takes screen coordinates and clips to the strip. `over` is the flat colour beneath the thing painted."""

    FORMAT = RGB565
    BITS = 16
    ROW_STEP = 1  # strips begin and end on multiples of this
    MOST_PIXELS = 1680  # in a strip: blit takes about 0.5 us for each

    def __init__(self, art: "Pack") -> None:
        self.frame: "Any" = None  # the stubs do not know that `blit` takes tuples
        self.left = self.top = self.right = self.bottom = 0

    def keep(self, sprite: "Sprite", over: int) -> None:
        """A hint that every flip paints this sprite on this colour. It must stay loaded until `forget`."""

    def forget(self) -> None:
        """Let go of the last scene's sprites."""

    def strip(self, buffer: bytearray, width: int, rows: int) -> "Strip":
        frame = FrameBuffer(buffer, width, rows, self.FORMAT)
        return frame, memoryview(buffer)[: width * rows * self.BITS // 8], width, rows

    def aim(self, strip: "Strip", x: int, y: int, colour: int) -> None:
        """Begin a strip that lies at (x, y), filled with a colour."""
        self.frame = strip[0]
        self.left = x
        self.top = y
        self.right = x + strip[2]
        self.bottom = y + strip[3]
        self.frame.fill(self.pixel(colour))

    def write(self, strip: "Strip", panel: "Panel") -> None:
        panel.write(strip[1])

    if TYPE_CHECKING:

        def pixel(self, colour: int) -> int:
            """The colour as framebuf takes it."""

        def box(self, x: int, y: int, width: int, height: int, colour: int, over: int) -> None:
            """A rectangle with round corners."""

        def bar(self, x: int, y: int, width: int, height: int, over: int) -> None:
            """A rectangle in the colour of text."""

        def sprite(self, sprite: Sprite, x: int, y: int, over: int) -> None:
            """A picture in its own inks, or a mask (a sprite with none) in the colour of text."""
