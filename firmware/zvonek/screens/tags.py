"""The coloured strip at each seat's edge of the screen: its number, a mark, a face and a count."""

from zvonek.draw.colour import LIT
from zvonek.draw.items import Bar, Box, Number, Picture
from zvonek.screens import seating
from zvonek.screens.palette import CHIP, SEATS, SHADE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from zvonek.draw.pack import Sprite
    from zvonek.screens.kit import Kit

FACES = ("adult", "child", "small_child", "snail", "hedgehog", "fox")  # by age, then by computer level


class Tag(Box):
    def __init__(self, kit: "Kit", rect: list[int], button: int, look: "Any", glyphs: "list[Sprite]") -> None:
        super().__init__(kit.display, rect, SEATS[button])
        self.button = button
        x, y, width, height = rect
        pad, chip, size = look["pad"], look["chip"], look["mark"]
        number = (x + pad, y + (height - chip[1]) // 2, chip[0], chip[1])
        Number(Box(self, number, CHIP), number, glyphs, True).show(button + 1)
        left = x + pad + chip[0] + 1
        top = y + (height - size) // 2
        self.mark = Picture(self, (left, top, size, size))
        self.face = Picture(self, (left + size + 1, top, size, size))
        right = x + width - pad - 1
        room = min(right - left - size, look["count"])
        self.count = Number(self, (right - room, top, room, size), glyphs)
        self.head_start = Bar(self, (left, y + height - look["bar"], right - left - pad, look["bar"]))

    def light(self, level: int) -> None:
        """Below zero dims it; above zero picks it out on the one-bit panel too."""
        self.fill(SHADE if level < 0 else SEATS[self.button] | (LIT if level else 0))


class Tags:
    def __init__(
        self,
        kit: "Kit",
        buttons: list[int],
        columns: int = 3,
        width: int = 0,
        inset: int = 0,
        places: list[int] | None = None,
    ) -> None:
        self._kit = kit
        look = kit.art.table("tag")
        self._size: int = look["mark"]
        self._marks: "dict[str, Sprite]" = {}
        self.glyphs = kit.art.series("digit", look["digits"], 12)
        self.places = places or [kit.board.places[button] for button in buttons]
        self.centres = seating.centres(self.places, columns, kit.display.width)
        self._depth = look["margin"] + look["size"][1] + look["gap"]
        size = (width or look["size"][0], look["size"][1])
        self.each = [
            Tag(kit, self._rect(seat, look["margin"] + inset, size), buttons[seat], look, self.glyphs)
            for seat in range(len(buttons))
        ]

    def beside(self, seat: int, size: list[int]) -> list[int]:
        """The rectangle of that size just inside the seat's tag."""
        return self._rect(seat, self._depth, size)

    def mark(self, name: str) -> "Sprite":
        """Reads the flash the first time only, so ask once before any race."""
        if name not in self._marks:
            self._marks[name] = self._kit.art.sprite(name, self._size)
        return self._marks[name]

    def rings(self) -> "list[Sprite]":
        return self._kit.art.series("ring", self._size, 9)

    def spotlight(self, seat: int) -> None:
        """Dim all but one seat; -1 restores them all."""
        for other in range(len(self.each)):
            self.each[other].light(0 if seat < 0 else 1 if other == seat else -1)

    def _rect(self, seat: int, inset: int, size: "list[int] | tuple[int, int]") -> list[int]:
        return seating.rect(self.places[seat], self.centres[seat], inset, size, self._kit.display.height)
