"""What every display driver offers. Each driver module has `open_panel(config) -> Panel`."""

from struct import unpack
from typing import TYPE_CHECKING


class Panel:
    """Constructing a panel sends no command, so after a soft reset it takes over the display without blanking it."""

    width: int
    height: int
    mono = False  # A mono panel takes MONO_VLSB pages of eight rows, and any other takes rows of big-endian RGB565.
    max_write: int  # One write may carry at most this many bytes, because no button IRQ handler runs during it.

    if TYPE_CHECKING:  # Every subclass implements these. Declared here, they take none of the device's heap.

        def start(self) -> None:
            """Set up a panel that has just got its power. It comes up black, and stays dark until `light`."""
            raise NotImplementedError

        def window(self, x: int, y: int, width: int, height: int) -> None:
            """Set the rectangle that the next writes fill. On a mono panel `y` and `height` are multiples of 8."""
            raise NotImplementedError

        def write(self, pixels: bytes | bytearray | memoryview) -> None:
            """Send the window's next pixels in one bus write. Like `window`, it allocates nothing."""
            raise NotImplementedError

        def light(self, percent: int) -> None:
            """Set the brightness; 0 is dark."""
            raise NotImplementedError

        def sleep(self) -> None:
            """Go dark and draw next to no current."""
            raise NotImplementedError

        def wake(self) -> None:
            """Undo `sleep`, but stay dark until `light`, so that the old picture can be replaced unseen."""
            raise NotImplementedError

    def recover(self) -> bool:
        """Call this on every step. It returns True if the panel was set up again after a fault, and needs a repaint."""
        return False

    def show_file(self, path: str) -> None:
        """Show a file that holds a rectangle and then raw pixels in the panel's format, without using `draw`."""
        with open(path, "rb") as file:
            self.window(*unpack("<4H", file.read(8)))
            pixels = memoryview(bytearray(self.max_write))
            while size := file.readinto(pixels):
                self.write(pixels[:size])
        self.light(100)


def open_driver(config: dict[str, object], is_running: bool = False) -> Panel:
    """Import the board's driver by name, since the build ships no other, and start the panel unless it is running."""
    panel: Panel = __import__("zvonek.hw.panels.%s" % config["driver"], None, None, ("open_panel",)).open_panel(config)
    if not is_running:
        panel.start()
    return panel
