"""The things on a screen. They form a tree, later ones on top, and each reports its own changes."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zvonek.draw.canvas import Canvas
    from zvonek.draw.display import Display
    from zvonek.draw.pack import Sprite

_PLUS = const(10)  # glyphs after the ten digits
_MS = const(11)


class Item:
    def __init__(self, parent: "Box | Display", rect: "Sequence[int]") -> None:
        self.x, self.y, self.width, self.height = rect
        self.display: "Display" = parent.display
        parent.children.append(self)

    def changed(self) -> None:
        self.display.invalidate(self.x, self.y, self.width, self.height)

    def paint(self, canvas: "Canvas", over: int) -> None:
        raise NotImplementedError


def paint_all(items: list[Item], canvas: "Canvas", over: int) -> None:
    for item in items:
        if (
            item.y < canvas.bottom
            and item.y + item.height > canvas.top
            and item.x < canvas.right
            and item.x + item.width > canvas.left
        ):
            item.paint(canvas, over)


class Box(Item):
    """A patch of flat colour, and the ground for the items on it."""

    def __init__(self, parent: "Box | Display", rect: "Sequence[int]", colour: int) -> None:
        super().__init__(parent, rect)
        self.colour = colour
        self.children: list[Item] = []

    def fill(self, colour: int) -> None:
        if colour != self.colour:
            self.colour = colour
            self.changed()

    def paint(self, canvas: "Canvas", over: int) -> None:
        if self.colour != over:
            canvas.box(self, self.colour, over)
        paint_all(self.children, canvas, self.colour)


class Picture(Item):
    """A sprite or a rendered text, centred; None shows nothing."""

    def __init__(self, parent: "Box | Display", rect: "Sequence[int]", sprite: "Sprite | None" = None) -> None:
        super().__init__(parent, rect)
        self.sprite = sprite

    def show(self, sprite: "Sprite | None") -> None:
        if sprite is not self.sprite:
            self.sprite = sprite
            self.changed()

    def move(self, x: int, y: int) -> None:
        if x != self.x or y != self.y:
            if self.sprite:
                self.changed()
            self.x = x
            self.y = y
            if self.sprite:
                self.changed()

    def paint(self, canvas: "Canvas", over: int) -> None:
        sprite = self.sprite
        if sprite:
            canvas.sprite(sprite, self.x + (self.width - sprite[1]) // 2, self.y + (self.height - sprite[2]) // 2, over)


class Number(Item):
    """A whole number at the right of its rectangle, or in the middle; a negative one shows nothing."""

    PLAIN = 0
    TIME = 1  # with "ms" where that fits
    MARGIN = 2  # with a plus as well

    def __init__(
        self, parent: "Box | Display", rect: "Sequence[int]", glyphs: "list[Sprite]", centred: bool = False
    ) -> None:
        super().__init__(parent, rect)
        self.glyphs = glyphs
        self.centred = centred
        self.value = -1
        self.style = Number.PLAIN

    def show(self, value: int, style: int = PLAIN) -> None:
        value = min(value, 999 if style == Number.MARGIN else 9999)
        if value != self.value or style != self.style:
            self.value = value
            self.style = style
            self.changed()

    def paint(self, canvas: "Canvas", over: int) -> None:
        value = self.value
        if value < 0:
            return
        digits = 1 + (value > 9) + (value > 99) + (value > 999)
        width = digits * self.glyphs[0][1] + (self.glyphs[_PLUS][1] if self.style == Number.MARGIN else 0)
        unit = self.glyphs[_MS][1] if self.style and width + self.glyphs[_MS][1] <= self.width else 0
        x = self.x + ((self.width + width + unit) // 2 if self.centred else self.width)
        if unit:
            x = self._put(canvas, _MS, x, over)
        for _ in range(digits):
            x = self._put(canvas, value % 10, x, over)
            value //= 10
        if self.style == Number.MARGIN:
            self._put(canvas, _PLUS, x, over)

    def _put(self, canvas: "Canvas", glyph: int, right: int, over: int) -> int:
        sprite = self.glyphs[glyph]
        canvas.sprite(sprite, right - sprite[1], self.y + (self.height - sprite[2]) // 2, over)
        return right - sprite[1]


class Bar(Item):
    """A line whose length shows a share of something."""

    length = 0

    def show(self, part: int, whole: int) -> None:
        length = (min(part, whole) * self.width + whole - 1) // whole
        if length != self.length:
            self.length = length
            self.changed()

    def paint(self, canvas: "Canvas", over: int) -> None:
        if self.length:
            canvas.bar(self.x, self.y, self.length, self.height, over)
