"""The cards on the table: those that are still to be peeled, and those that the player on turn has turned."""

from typing import Sequence

from zvonek.draw import numbers
from zvonek.draw.canvas import Canvas
from zvonek.draw.display import Patch
from zvonek.draw.items import Box, Item
from zvonek.draw.sprites import Sprite
from zvonek.rules.cottage import DECK


class Pile(Item):
    """The back of a card, and how many there are."""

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
    """The turned cards. It closes up as it grows."""

    def __init__(self, tray: Box, rect: list[int], sprites: dict[str, Sprite]) -> None:
        super().__init__(tray, rect)
        self._sprites = sprites
        self._cards = [""] * len(DECK)  # so that adding one allocates nothing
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
        """The last card leaves."""
        self.count -= 1
        self.changed()
        return self._sprites[self._cards[self.count]]

    def x_of(self, index: int) -> int:
        room = self.width - self.height
        return self.x + min(index * (self.height + 1), index * room // max(1, self.count - 1))

    def paint(self, canvas: Canvas, over: int) -> None:
        for index in range(self.count):
            canvas.sprite(self._sprites[self._cards[index]], self.x_of(index), self.y, over)
