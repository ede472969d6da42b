"""The items on a screen. They form a tree, with later ones on top, and each marks its own rectangle as dirty."""

from typing import Any, Sequence

from zvonek.draw.canvas import Canvas
from zvonek.draw.display import Display, Patch
from zvonek.draw.palette import BACKGROUND
from zvonek.draw.sprites import Sprite


class Item:
    def __init__(self, parent: Patch, rect: Sequence[int]) -> None:
        self.x, self.y, self.width, self.height = rect
        self.display: Display = parent.display
        parent.children.append(self)

    def changed(self) -> None:
        self.display.invalidate(self.x, self.y, self.width, self.height)

    def remove(self) -> None:
        """Take the item off the screen. This works only for a direct child of the display."""
        if self in self.display.children:
            self.display.children.remove(self)
            self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        """Paint what lies in the canvas's strip."""
        raise NotImplementedError


class Box(Item, Patch):
    """A rectangle with round corners, which can hold other items."""

    def __init__(self, parent: Patch, rect: Sequence[int], colour: int) -> None:
        super().__init__(parent, rect)
        self.colour = colour
        self.children: list[Any] = []

    def fill(self, colour: int) -> None:
        if colour != self.colour:
            self.colour = colour
            self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        if self.colour != over:
            canvas.box(self.x, self.y, self.width, self.height, self.colour, over)
        if self.children:
            Patch.paint(self, canvas, self.colour)


class Frame(Box):
    """A box with a dark outline, for a seat's colour on a ground that may be much the same, such as blue on the sky."""

    def paint(self, canvas: Canvas, over: int) -> None:
        if self.colour != over:
            canvas.box(self.x, self.y, self.width, self.height, BACKGROUND, over)
            canvas.box(self.x + 1, self.y + 1, self.width - 2, self.height - 2, self.colour, BACKGROUND)
        Patch.paint(self, canvas, self.colour)


class Picture(Item):
    """A sprite or a rendered text, centred; None shows nothing."""

    def __init__(self, parent: Patch, rect: Sequence[int], sprite: Sprite | None = None) -> None:
        super().__init__(parent, rect)
        self.sprite = sprite

    def show(self, sprite: Sprite | None) -> None:
        old = self.sprite
        if sprite is not old:
            self.sprite = sprite
            width = min(self.width, max(old.width if old else 0, sprite.width if sprite else 0))
            self.display.invalidate(self.x + (self.width - width) // 2, self.y, width, self.height)

    def move(self, x: int, y: int) -> None:
        if x != self.x or y != self.y:
            if self.sprite:
                self.changed()
            self.x = x
            self.y = y
            if self.sprite:
                self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        sprite = self.sprite
        if sprite:
            x = self.x + (self.width - sprite.width) // 2
            canvas.sprite(sprite, x, self.y + (self.height - sprite.height) // 2, over)


class TimeBar(Item):
    """A row of blocks that go out as time runs out, or that come on during a hold."""

    def __init__(self, parent: Patch, rect: Sequence[int], blocks: int) -> None:
        super().__init__(parent, rect)
        self._blocks = blocks
        self._step = self.width // blocks
        self.lit = 0

    def show(self, part_ms: int, whole_ms: int) -> None:
        lit = max(0, (min(part_ms, whole_ms) * self._blocks + whole_ms - 1) // whole_ms)
        if lit != self.lit:
            self.lit = lit
            self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        gap = (self._step + 6) // 8
        for block in range(self.lit):
            canvas.bar(self.x + block * self._step, self.y, self._step - gap, self.height, over)
