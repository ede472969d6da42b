"""What every display driver offers. Only the type checker reads this file: import it under TYPE_CHECKING.

Each driver module has `open_panel(config) -> Panel`. The panel comes up black and stays dark until `light`.
"""

from typing import Protocol


class Panel(Protocol):
    width: int
    height: int
    mono: bool  # MONO_VLSB pages of eight rows; otherwise rows of big-endian RGB565
    max_write: int  # the most bytes that one write may carry, as no button handler runs meanwhile

    def window(self, x: int, y: int, width: int, height: int) -> None:
        """Aim the next writes at a rectangle. On a mono panel `y` and `height` are multiples of 8."""

    def write(self, pixels: bytes | bytearray | memoryview) -> None:
        """Send the window's next pixels in one bus write. Like `window`, it allocates nothing."""

    def light(self, percent: int) -> None:
        """Set the brightness; 0 is dark."""

    def sleep(self) -> None:
        """Go dark and draw next to no current."""

    def wake(self) -> None:
        """Undo `sleep`, but stay dark until `light`, so that the old picture can be replaced unseen."""
