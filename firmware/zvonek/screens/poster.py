"""One big picture with a title under it."""

from zvonek.draw.gauges import Number
from zvonek.draw.items import Box, Picture
from zvonek.screens.palette import CARD, CHIP, SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zvonek.draw.pack import Sprite
    from zvonek.screens.kit import Kit


class Poster:
    def __init__(self, kit: "Kit") -> None:
        self._kit = kit
        self.look = look = kit.art.table("poster")
        self.frame = Box(kit.display, look["frame"], CARD)
        # A game in progress can leave the free heap in pieces, none of which would hold the whole picture.
        x, y, width, height = look["picture"]
        rows = height // look["slices"]
        self._slices = [Picture(self.frame, (x, top, width, rows)) for top in range(y, y + height, rows)]
        self._name = ""
        self._title = Picture(kit.display, look["title"])
        self._note = Picture(kit.display, look["note"])
        self._glyphs: "list[Sprite]" = []

    def show(self, picture: str, title: "Sprite", note: "Sprite | None" = None) -> None:
        self._title.show(title)
        self._note.show(note)
        self.show_picture(picture)

    def show_picture(self, name: str) -> None:
        if name != self._name:
            self._name = name
            for index, picture in enumerate(self._slices):
                picture.show(None)  # makes room for the next
                picture.show(self._kit.art.sprite(name + str(index), picture.width))

    def glyphs(self) -> "list[Sprite]":
        self._glyphs = self._glyphs or self._kit.art.series("digit", self.look["digits"], 12)
        return self._glyphs

    def name_buttons(self, buttons: "Sequence[int]", row: list[int], words: "Sprite | None" = None) -> None:
        """The buttons' numbers in their colours, after some words, in the middle of a row."""
        display = self._kit.display
        width, gap = self.look["chip"]
        lead = words[1] + 2 * gap if words else 0
        x = (display.width - lead - len(buttons) * (width + gap) + gap) // 2
        if words:
            Picture(display, (x, row[1], words[1], row[3]), words)
        for index, button in enumerate(buttons):
            rect = (x + lead + index * (width + gap), row[1], width, row[3])
            colour = CHIP if display.panel.mono else SEATS[button]
            Number(Box(display, rect, colour), rect, self.glyphs(), button + 1)
