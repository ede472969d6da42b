"""What all panel models have in common."""


class PanelFault(Exception):
    """The firmware did what the controller forbids or leaves undefined."""


class Panel:
    """A controller and its glass. What a person sees is `frame()`, altered by the three flags."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.inverted = False  # every colour shows as its opposite
        self.swapped = False  # red and blue show exchanged
        self.replugged = False  # it has lost its set-up behind the firmware's back
        self.window: tuple[int, int, int, int] | None = None  # x, y, w, h on the glass, if pixels came last

    def receive(self, kind: int, at_us: int, value: int, payload: bytes) -> None:
        """Takes one message from the wires."""
        raise NotImplementedError

    def brightness(self) -> int:
        """In percent; 0 while nothing shows, for whatever reason."""
        raise NotImplementedError

    def frame(self) -> bytes:
        """The rows of the glass as big-endian RGB565."""
        raise NotImplementedError


def power_on_noise(size: int) -> bytearray:
    """RAM starts out as rubbish, so a part that was never drawn shows."""
    pattern = bytes((i * i * 73 + i * 41) % 251 for i in range(251))
    return bytearray((pattern * (size // 251 + 1))[:size])
