"""A place for a card."""

from zvonek.draw.items import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from zvonek.draw.canvas import Canvas
    from zvonek.draw.display import Display
    from zvonek.draw.items import Box
    from zvonek.draw.pack import Sprite

    Face = tuple[Sprite, ...]


class Card(Item):
    """Blank, or a face of one or two sprites along its longer side, and perhaps a badge in a corner."""

    def __init__(self, parent: "Box | Display", rect: "Sequence[int]", colour: int) -> None:
        super().__init__(parent, rect)
        self.colour = colour
        self.face: "Face | None" = None
        self.badge: "Sprite | None" = None

    def show(self, face: "Face | None", colour: int, badge: "Sprite | None" = None) -> None:
        if face is not self.face or colour != self.colour or badge is not self.badge:
            self.face = face
            self.colour = colour
            self.badge = badge
            self.changed()

    def paint(self, canvas: "Canvas", over: int) -> None:
        canvas.box(self.x, self.y, self.width, self.height, self.colour, over)
        self.paint_face(canvas, self.face)
        badge = self.badge
        if badge:
            canvas.sprite(badge, self.x + self.width - badge[1] - 1, self.y + 1, self.colour)

    def paint_face(self, canvas: "Canvas", face: "Face | None") -> None:
        if canvas.ROW_STEP > 1:  # a page reaches over the card's edge
            canvas.box(self.x, self.y, self.width, self.height, self.colour, 0)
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
