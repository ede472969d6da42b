"""The result of a race for "Just the bell": the winner's colour and face, and the others in their order."""

from typing import Any

from zvonek.context import Context
from zvonek.draw import LIT, assets, numbers
from zvonek.draw.canvas import Canvas
from zvonek.draw.display import Display
from zvonek.draw.items import Frame, Item, Picture, TimeBar
from zvonek.draw.palette import BACKGROUND, CARD, SEATS
from zvonek.draw.sprites import Sprite

_BLOCKS = 10


class Follower(Item):
    """One place after the winner's: its numeral, and the face of whoever has it. It is blank while `button` is -1."""

    def __init__(self, display: Display, look: dict[str, Any], place: int, faces: list[Sprite]) -> None:
        x, y, width, height = look["follower"]
        super().__init__(display, (x + (place - 2) * width, y, width, height))
        self._place = place
        self._faces = faces
        self._glyphs = assets.series("digit", look["digits"], numbers.DIGITS)
        self.button = -1

    def show(self, button: int) -> None:
        if button != self.button:
            self.button = button
            self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        if self.button < 0:
            return
        side, face = self.height, self._faces[self.button]
        x = self.x + self._glyphs[0].width + 1
        numbers.paint(canvas, self._glyphs, self._place, numbers.PLAIN, x - 1, self.y + side // 2, over)
        border = (side - face.width) // 2
        if border:  # The one-bit panel has no room for a frame.
            canvas.box(x, self.y, side, side, BACKGROUND, over)
            canvas.box(x + 1, self.y + 1, side - 2, side - 2, SEATS[self.button], BACKGROUND)
            canvas.box(x + border, self.y + border, face.width, face.width, CARD, SEATS[self.button])
        canvas.sprite(face, x + border, self.y + (side - face.height) // 2, CARD)


class RingResult:
    """The winner's large face is read from flash as it is painted, so show this only once the race is decided."""

    def __init__(self, context: Context, faces: list[str], names: list[Sprite | None]) -> None:
        """This builds its items on the display. The caller then puts its own there, until `show`."""
        self._display = display = context.display
        poster, look = assets.layout("poster"), assets.layout("just_bell")
        self._large = [assets.large(face, poster["picture"][2]) for face in faces]
        self._names = names
        self._face = Picture(Frame(display, poster["frame"], CARD), poster["picture"])
        self._name = Picture(display, poster["title"])
        small = [assets.sprite(face, look["face"]) for face in faces]
        self._followers = [Follower(display, look, place, small) for place in range(2, len(faces) + 1)]
        self.time = TimeBar(display, look["time"], _BLOCKS)
        self._items = display.children

    def show(self, order: list[int]) -> None:
        self._face.sprite = self._large[order[0]]
        self._name.sprite = self._names[order[0]]
        self.show_followers(order)
        self._display.show(SEATS[order[0]] | LIT, self._items)

    def show_followers(self, order: list[int]) -> None:
        for index in range(len(self._followers)):
            self._followers[index].show(order[index + 1] if index + 1 < len(order) else -1)
