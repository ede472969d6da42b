"""What every display driver offers. Each driver module has `open_panel(config) -> Panel`."""

from struct import unpack


class Panel:
    """Making one sends nothing, so it can take over a panel that is running already."""

    width: int
    height: int
    mono = False  # MONO_VLSB pages of eight rows; otherwise rows of big-endian RGB565
    max_write: int  # the most bytes that one write may carry, as no button handler runs meanwhile

    def start(self) -> None:
        """Set up a panel that has just got its power. It comes up black, and stays dark until `light`."""
        raise NotImplementedError

    def window(self, x: int, y: int, width: int, height: int) -> None:
        """Aim the next writes at a rectangle. On a mono panel `y` and `height` are multiples of 8."""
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
        """Call on every step. True means that a write had failed, and that the panel now needs its whole picture."""
        return False

    def show_file(self, path: str) -> None:
        """Show a picture that is stored as this panel takes it, after its rectangle. It needs no drawing code."""
        with open(path, "rb") as file:
            self.window(*unpack("<4H", file.read(8)))
            pixels = memoryview(bytearray(self.max_write))
            while size := file.readinto(pixels):
                self.write(pixels[:size])
        self.light(100)


def open_driver(config: dict[str, object], is_running: bool = False) -> Panel:
    """The build ships only the board's own driver."""
    panel: Panel = __import__("zvonek.hw.panels.%s" % config["driver"], None, None, ("open_panel",)).open_panel(config)
    if not is_running:
        panel.start()
    return panel
