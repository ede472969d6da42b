"""The middle of the table: the bell, with the cards under it on its left and a speech bubble on its right."""

from typing import Sequence

from micropython import const

from zvonek.draw import LIT, assets, numbers
from zvonek.draw.canvas import Canvas
from zvonek.draw.items import Item
from zvonek.draw.palette import FADED, SEATS
from zvonek.draw.sprites import Sprite
from zvonek.ui.tags import Tags

_MOST_FANNED = const(6)  # At most this many cards are drawn under the bell. A number gives the real count.


class DeskBell(Item):
    """It is a single item across the whole screen, so that a strip that misses it costs one bounds check."""

    def __init__(self, tags: Tags, y: int, size: int) -> None:
        look = assets.layout("bell")
        self._fan: list[int] = look["fan"]
        self._bubble: list[int] = look["bubble"]
        height = max(size, self._bubble[1])
        super().__init__(tags.display, (0, y - (height - size) // 2, tags.display.width, height))
        self._glyphs = tags.glyphs
        self.size = size
        self._left = (self.width - size) // 2
        self._words_left = self._left + size + min(2, self._bubble[0])
        self.picture = self.at_rest = assets.sprite("bell", size)
        self.under: Sequence[int] = ()  # For each card under the bell, this has its owner's button.
        self.words: Sprite | None = None
        self._words_colour = 0

    def show(self, picture: Sprite) -> None:
        if picture is not self.picture:
            self.picture = picture
            self.display.invalidate(self._left, self.y, self.size, self.height)

    def show_under(self, buttons: Sequence[int]) -> None:
        if len(buttons) != len(self.under):
            self.under = buttons
            self.display.invalidate(0, self.y, self._left + self.size, self.height)

    def call(self, words: Sprite | None, colour: int = 0) -> None:
        """Show `words` in a speech bubble of this colour, or hide the bubble if they are None."""
        width = max(self.words.width if self.words else 0, words.width if words else 0)
        if width:
            self.words = words
            self._words_colour = colour | LIT
            self.display.invalidate(self._words_left, self.y, width + 2 * self._bubble[0], self.height)

    def paint(self, canvas: Canvas, over: int) -> None:
        middle = self.y + self.height // 2
        if canvas.left < self._left + self.size:
            if self.under:
                self._paint_under(canvas, middle, over)
            if canvas.right > self._left:
                canvas.sprite(self.picture, self._left, middle - self.size // 2, over)
        words, x = self.words, self._words_left
        if words and canvas.right > x:
            pad, height = self._bubble
            canvas.box(x, middle - height // 2, words.width + 2 * pad, height, self._words_colour, over)
            canvas.sprite(words, x + pad, middle - words.height // 2, self._words_colour)

    def _paint_under(self, canvas: Canvas, middle: int, over: int) -> None:
        """Paint the cards that stick out from under the bell, each in its owner's colour."""
        width, height, step = self._fan
        y = max(middle - height // 2, middle + self.size // 2 - height - 2)
        count = min(len(self.under), _MOST_FANNED)
        x = self._left - count * step
        numbers.paint(canvas, self._glyphs, len(self.under), numbers.PLAIN, x - 2, y + height // 2, over)
        for index in range(-count, 0):
            canvas.box(x, y, width, height, FADED, over)
            canvas.box(x + 1, y + 1, width - 2, height - 2, SEATS[self.under[index]], FADED)
            x += step
