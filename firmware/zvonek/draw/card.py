"""A place for a card."""

from zvonek.draw.items import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zvonek.draw.canvas import Canvas
    from zvonek.draw.display import Display
    from zvonek.draw.items import Box
    from zvonek.draw.pack import Sprite


class Card(Item):
    """Shows a face of one or two sprites along its longer side, and perhaps a badge in a corner."""

    def __init__(self, parent: "Box | Display", rect: "Sequence[int]", colour: int, empty_colour: int) -> None:
        super().__init__(parent, rect)
        self.colour = colour
        self.empty_colour = empty_colour
        self.face: "tuple[Sprite, ...] | None" = None
        self.badge: "Sprite | None" = None

    def show(self, face: "tuple[Sprite, ...] | None", colour: int, badge: "Sprite | None" = None) -> None:
        if face is not self.face or (face and (colour != self.colour or badge is not self.badge)):
            self.changed()
        self.face = face
        self.colour = colour
        self.badge = badge

    def paint(self, canvas: "Canvas", over: int) -> None:
        face = self.face
        canvas.box(self, self.colour if face else self.empty_colour, over)
        if not face:
            return
        for index in range(len(face)):
            sprite = face[index]
            x = self.x + (self.width - sprite[1]) // 2
            y = self.y + (self.height - sprite[2]) // 2
            shift = (2 * index + 1 - len(face)) * sprite[1] // 2
            if self.width > self.height:
                x += shift
            else:
                y += shift
            canvas.sprite(sprite, x, y, self.colour)
        badge = self.badge
        if badge:
            canvas.sprite(badge, self.x + self.width - badge[1] - 1, self.y + 1, self.colour)
