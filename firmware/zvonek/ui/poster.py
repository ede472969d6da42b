"""One big picture with a title under it."""

from typing import Sequence

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.gauges import Number
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import CARD, CHIP, SEATS
from zvonek.draw.sprites import Sprite


class Poster:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.look = look = assets.layout("poster")
        self.frame = Box(context.display, look["frame"], CARD)
        # The picture is loaded in slices, so that it fits a fragmented heap. On a full flash, the pause screen shares
        # its heap with the game.
        x, y, width, height = look["picture"]
        rows = height // look["slices"]
        self._slices = [Picture(self.frame, (x, top, width, rows)) for top in range(y, y + height, rows)]
        self.badge = Picture(self.frame, look["badge"])
        self._name = ""
        self._loaded: tuple[str, list[Sprite]] = ("", [])
        self._title = Picture(context.display, look["title"])
        self._note = Picture(context.display, look["note"])
        self._glyphs: list[Sprite] = []

    def show(self, picture: str, title: Sprite, note: Sprite | None = None) -> None:
        self._title.show(title)
        self._note.show(note)
        self.show_picture(picture)

    def show_picture(self, name: str) -> None:
        if name != self._name:
            self.load_picture(name)
            self._name = name
            # The display sends the latest change first, so going backwards draws the picture from the top down.
            for picture, sprite in zip(self._slices[::-1], self._loaded[1][::-1]):
                picture.show(sprite)

    def load_picture(self, name: str) -> None:
        """Read a picture from flash in advance, so that `show_picture` does not have to."""
        if name not in (self._name, self._loaded[0]):
            self._loaded = name, assets.series(name + "_slices", self._slices[0].width, len(self._slices))

    def show_badge(self, name: str) -> None:
        self.badge.show(assets.sprite(name, self.badge.width))

    def glyphs(self) -> list[Sprite]:
        self._glyphs = self._glyphs or assets.series("digit", self.look["digits"], 12)
        return self._glyphs

    def name_buttons(self, buttons: Sequence[int], row: list[int], faces: Sequence[Sprite] = ()) -> None:
        """Show the buttons' numbers, or else `faces`, on chips of the buttons' colours, centred in `row`."""
        display = self._context.display
        width, gap = self.look["chip"]
        width = faces[0].width + 2 * gap if faces else width
        x = (display.width - len(buttons) * (width + gap) + gap) // 2
        for index, button in enumerate(buttons):
            rect = (x + index * (width + gap), row[1], width, row[3])
            colour = CHIP if display.panel.mono else SEATS[button]
            chip = Box(display, rect, colour)
            if faces:
                Picture(chip, rect, faces[index])
            else:
                Number(chip, rect, self.glyphs(), button + 1)
