"""Items that show a quantity."""

from typing import Sequence

from zvonek.draw import assets, numbers
from zvonek.draw.canvas import Canvas
from zvonek.draw.display import Patch
from zvonek.draw.items import Item, Picture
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


class ProgressCircle(Picture):
    """The circle that fills while a button is held."""

    def __init__(self, parent: Patch, rect: Sequence[int]) -> None:
        self._steps = assets.series("progress", rect[2], 9)
        super().__init__(parent, rect, self._steps[0])

    def fill(self, eighths: int) -> None:
        self.show(self._steps[eighths])


class Bar(Item):
    """A rectangle in the text colour."""

    def paint(self, canvas: Canvas, over: int) -> None:
        canvas.bar(self.x, self.y, self.width, self.height, over)
