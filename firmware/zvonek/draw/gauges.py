"""Items that show a quantity."""

from typing import Sequence

from zvonek.draw import numbers
from zvonek.draw.canvas import Canvas
from zvonek.draw.display import Patch
from zvonek.draw.items import Item
from zvonek.draw.sprites import Sprite


class Number(Item):
    """A number, centred in its rectangle. A negative value shows nothing."""

    def __init__(
        self, parent: Patch, rect: Sequence[int], glyphs: list[Sprite], value: int = -1, style: int = 0
    ) -> None:
        super().__init__(parent, rect)
        self.glyphs = glyphs
        self.value = value
        self.style = style

    def show(self, value: int) -> None:
        if value != self.value:
            self.value = value
            self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        right = (self.width + numbers.width_of(self.glyphs, self.value, self.style)) // 2
        middle = self.y + self.height // 2
        numbers.paint(canvas, self.glyphs, self.value, self.style, self.x + right, middle, over)


class Bar(Item):
    """A rectangle in the text colour."""

    def paint(self, canvas: Canvas, over: int) -> None:
        canvas.bar(self.x, self.y, self.width, self.height, over)
