"""A place for a card."""

from typing import Sequence, Tuple

from zvonek.draw.canvas import Canvas
from zvonek.draw.display import Patch
from zvonek.draw.items import Item
from zvonek.draw.sprites import Sprite

Face = Tuple[Sprite, ...]


class Card(Item):
    """Blank, or a face of one or two sprites along its longer side, and perhaps a badge in a corner."""

    def __init__(self, parent: Patch, rect: Sequence[int], colour: int) -> None:
        super().__init__(parent, rect)
        self.colour = colour
        self.face: Face | None = None
        self.badge: Sprite | None = None

    def show(self, face: Face | None, colour: int, badge: Sprite | None = None) -> None:
        if face is not self.face or colour != self.colour or badge is not self.badge:
            self.face = face
            self.colour = colour
            self.badge = badge
            self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        canvas.box(self.x, self.y, self.width, self.height, self.colour, over)
        self.paint_face(canvas, self.face)
        badge = self.badge
        if badge:
            canvas.sprite(badge, self.x + self.width - badge.width - 1, self.y + 1, self.colour)

    def paint_face(self, canvas: Canvas, face: Face | None) -> None:
        if canvas.ROW_STEP > 1:  # a page reaches over the card's edge
            canvas.box(self.x, self.y, self.width, self.height, self.colour, 0)
        if not face:
            return
        first = face[0]
        size = first.width
        x = self.x + (self.width - size) // 2
        y = self.y + (self.height - first.height) // 2
        if len(face) == 1:
            canvas.sprite(first, x, y, self.colour)
        elif self.width > self.height:
            canvas.sprite(first, x - (size + 1) // 2, y, self.colour)
            canvas.sprite(face[1], x + size // 2, y, self.colour)
        else:
            canvas.sprite(first, x, y - (size + 1) // 2, self.colour)
            canvas.sprite(face[1], x, y + size // 2, self.colour)
