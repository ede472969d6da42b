"""One big picture with a title under it."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import CARD
from zvonek.draw.sprites import Sprite


class Poster:
    def __init__(self, context: Context) -> None:
        self.look = look = assets.layout("poster")
        self._display = context.display
        self._title = Picture(context.display, look["title"])
        self._note = Picture(context.display, look["note"])

    def show(self, picture: str, title: Sprite | None, note: Sprite | None = None, border: int = CARD) -> Box:
        """Show the named picture on a light square with a border of this colour, and return that square."""
        self.show_words(title, note)
        square = Box(self._display, self.look["frame"], border)
        if border != CARD:
            x, y, width, height = self.look["frame"]
            inset = (self.look["picture"][1] - y) * 2 // 3
            square = Box(square, (x + inset, y + inset, width - 2 * inset, height - 2 * inset), CARD)
        Picture(square, self.look["picture"], assets.large(picture, self.look["picture"][2]))
        return square

    def show_words(self, title: Sprite | None, note: Sprite | None = None) -> None:
        self._title.show(title)
        self._note.show(note)
