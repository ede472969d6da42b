"""The item that shows a playing card."""

from typing import Sequence, Tuple

from zvonek.draw.canvas import Canvas
from zvonek.draw.display import Patch
from zvonek.draw.items import Item
from zvonek.draw.palette import CARD
from zvonek.draw.sprites import Sprite

Face = Tuple[Sprite, ...]

MARGINS = 4  # A line of pictures leaves this many pixels of a card free, half at each end.

# These arrange one to five pictures on a card. Each byte is the number of pictures side by side in one line.
_AS_ON_DICE = (b"\1", b"\1\1", b"\1\2", b"\2\2", b"\2\1\2")
_IN_FILE = (b"\1", b"\1\1", b"\1\1\1", b"\1\1\1\1", b"\1\1\1\1\1")


class Card(Item):
    """A card is blank, or shows a face of one to five sprites of equal size. It may have a badge in a corner."""

    # These items share a page of the one-bit panel with the card, so `paint_face` paints them too.
    neighbours: Sequence[Item] = ()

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

    def span(self, x: int, width: int) -> None:
        """Move the card's left and right edges."""
        if width != self.width:
            self.changed()
            self.x, self.width = x, width
            self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        canvas.box(self.x, self.y, self.width, self.height, self.colour, over)
        if self.face:
            self._paint_pictures(canvas, self.face, self.colour)
        badge = self.badge
        if badge:
            canvas.sprite(badge, self.x + self.width - badge.width - 1, self.y + 1, self.colour)

    def paint_face(self, canvas: Canvas, face: Face | None) -> None:
        """Paint `face` for `Reveal`, on a strip that is already filled with the colour CARD."""
        if canvas.ROW_STEP > 1:  # On the one-bit panel, a page of eight rows can reach past the card's edge.
            canvas.box(self.x, self.y, self.width, self.height, CARD, 0)
        if face:
            self._paint_pictures(canvas, face, CARD)
        for item in self.neighbours:
            item.paint(canvas, 0)

    def _paint_pictures(self, canvas: Canvas, face: Face, colour: int) -> None:
        size = face[0].width
        if len(face) == 1:
            x = self.x + (self.width - size) // 2
            canvas.sprite(face[0], x, self.y + (self.height - face[0].height) // 2, colour)
            return
        lines = _lines(self.width, self.height, len(face), size)
        index = 0
        for line in range(len(lines)):
            for place in range(lines[line]):
                x = (2 * place - lines[line]) * size  # Both coordinates count half pixels from the card's centre.
                y = (2 * line - len(lines)) * size
                if self.width > self.height:
                    x, y = y, x
                canvas.sprite(face[index], self.x + (self.width + x) // 2, self.y + (self.height + y) // 2, colour)
                index += 1


def room(width: int, height: int, count: int, size: int) -> tuple[int, int]:
    """Return the width and height that `count` pictures of this size take on a card."""
    lines = _lines(width, height, count, size)
    along, across = len(lines) * size, max(lines) * size
    return (along, across) if width > height else (across, along)


def _lines(width: int, height: int, count: int, size: int) -> bytes:
    return (_IN_FILE if count * size + MARGINS <= max(width, height) else _AS_ON_DICE)[count - 1]
