"""The items for the cottage game's cards: the face-down pile, and the row that the player on turn has turned."""

from typing import Sequence

from zvonek.draw import numbers
from zvonek.draw.canvas import Canvas
from zvonek.draw.display import Patch
from zvonek.draw.items import Box, Item
from zvonek.draw.sprites import Sprite
from zvonek.rules.cottage import DECK


class Pile(Item):
    """The face-down pile, shown as the back of a card and a count."""

    def __init__(self, parent: Patch, rect: list[int], back: Sprite, glyphs: list[Sprite]) -> None:
        super().__init__(parent, rect)
        self._back = back
        self._glyphs = glyphs
        self.count = -1

    def show(self, count: int) -> None:
        if count != self.count:
            self.count = count
            self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        canvas.sprite(self._back, self.x, self.y, over)
        middle = self.y + self.height // 2
        numbers.paint(canvas, self._glyphs, self.count, numbers.PLAIN, self.x + self.width, middle, over)


class Row(Item):
    """The turned cards, side by side. They overlap once the row is full."""

    def __init__(self, tray: Box, rect: list[int], sprites: dict[str, Sprite]) -> None:
        super().__init__(tray, rect)
        self._sprites = sprites
        # The list has its full length from the start, so that adding a card allocates nothing.
        self._cards = [""] * len(DECK)
        self.count = 0

    def show(self, cards: Sequence[str]) -> None:
        if len(cards) != self.count:
            self.count = 0
            self.changed()
            for card in cards:
                self.add(card)

    def add(self, card: str) -> None:
        self._cards[self.count] = card
        self.count += 1
        self.changed()

    def take(self) -> Sprite:
        """Remove the last card, and return its sprite."""
        self.count -= 1
        self.changed()
        return self._sprites[self._cards[self.count]]

    def x_of(self, index: int) -> int:
        room = self.width - self.height
        return self.x + min(index * (self.height + 1), index * room // max(1, self.count - 1))

    def paint(self, canvas: Canvas, over: int) -> None:
        for index in range(self.count):
            canvas.sprite(self._sprites[self._cards[index]], self.x_of(index), self.y, over)
