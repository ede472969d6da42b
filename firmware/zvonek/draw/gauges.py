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


class TimeBar(Item):
    """A row of blocks that go out as time runs out, or that come on during a hold."""

    def __init__(self, parent: Patch, rect: Sequence[int], blocks: int) -> None:
        super().__init__(parent, rect)
        self._blocks = blocks
        self._step = self.width // blocks
        self.lit = 0

    def show(self, part_ms: int, whole_ms: int) -> None:
        lit = max(0, (part_ms * self._blocks + whole_ms - 1) // whole_ms)
        if lit != self.lit:
            self.lit = lit
            self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        gap = (self._step + 6) // 8
        for block in range(self.lit):
            canvas.bar(self.x + block * self._step, self.y, self._step - gap, self.height, over)


class Bar(Item):
    """A rectangle in the text colour."""

    def paint(self, canvas: Canvas, over: int) -> None:
        canvas.bar(self.x, self.y, self.width, self.height, over)
