"""The things on a screen. They form a tree, later ones on top, and each reports its own changes."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zvonek.draw.canvas import Canvas
    from zvonek.draw.display import Display
    from zvonek.draw.pack import Sprite


class Item:
    def __init__(self, parent: "Box | Display", rect: "Sequence[int]") -> None:
        self.x, self.y, self.width, self.height = rect
        self.display: "Display" = parent.display
        parent.children.append(self)

    def changed(self) -> None:
        self.display.invalidate(self.x, self.y, self.width, self.height)

    if TYPE_CHECKING:

        def paint(self, canvas: Canvas, over: int) -> None:
            """Paint what lies in the canvas's strip."""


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
            canvas.box(self.x, self.y, self.width, self.height, self.colour, over)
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
