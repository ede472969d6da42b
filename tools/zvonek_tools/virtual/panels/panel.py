"""What all panel models have in common."""


class PanelFault(Exception):
    """The firmware did what the controller forbids or leaves undefined."""


class Panel:
    """A display controller and its glass. A person sees `frame()`, altered by `inverted`, `swapped` and brightness."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.inverted = False  # True if every colour shows as its opposite.
        self.swapped = False  # True if red and blue are exchanged.
        self.replugged = False  # True if the panel has lost its power and its settings since the firmware set it up.
        # If the last message held pixels, this is the x, y, width and height of their window on the glass.
        self.window: tuple[int, int, int, int] | None = None

    def receive(self, kind: int, at_us: int, value: int, payload: bytes) -> None:
        """Handle one message from the board: bytes on the bus, or a change of the reset line or the backlight."""
        raise NotImplementedError

    def brightness(self) -> int:
        """Return the brightness in percent. It is 0 while nothing shows, for whatever reason."""
        raise NotImplementedError

    def frame(self) -> bytes:
        """The rows of the glass as big-endian RGB565."""
        raise NotImplementedError


def power_on_noise(size: int) -> bytearray:
    """Return the noise that a panel's RAM holds at power-on, so that a part which was never drawn stands out."""
    pattern = bytes((i * i * 73 + i * 41) % 251 for i in range(251))
    return bytearray((pattern * (size // 251 + 1))[:size])
