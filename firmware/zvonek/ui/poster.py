"""One big picture with a title under it."""

from typing import Sequence

from zvonek.context import Context
from zvonek.draw import assets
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
        self._title = Picture(context.display, look["title"])
        self._note = Picture(context.display, look["note"])
        self._glyphs: list[Sprite] = []

    def show(self, picture: str, title: Sprite, note: Sprite | None = None) -> None:
        self._title.show(title)
        self._note.show(note)
        self.show_picture(picture)

    def show_picture(self, name: str) -> None:
        sprites = assets.series(name + "_slices", self._slices[0].width, len(self._slices))
        for picture, sprite in zip(self._slices, sprites):
            picture.show(sprite)

    def show_badge(self, name: str) -> None:
        self.badge.show(assets.sprite(name, self.badge.width))

    def glyphs(self) -> list[Sprite]:
        self._glyphs = self._glyphs or assets.series("digit", self.look["digits"], 12)
        return self._glyphs

    def show_faces(self, buttons: Sequence[int], faces: Sequence[str]) -> None:
        """Show faces in place of the title, each on a chip of its button's colour."""
        display, size, gap = self._context.display, self.look["face"], self.look["gap"]
        _, y, _, height = self.look["title"]
        width = size + 2 * gap
        x = (display.width - len(buttons) * (width + gap) + gap) // 2
        for index, button in enumerate(buttons):
            rect = (x + index * (width + gap), y, width, height)
            chip = Box(display, rect, CHIP if display.panel.mono else SEATS[button])
            Picture(chip, rect, assets.sprite(faces[index], size))
