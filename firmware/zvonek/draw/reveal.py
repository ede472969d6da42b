"""Composes the next card's face off screen, so that it then appears in one burst on the bus."""

from typing import Callable

from zvonek.draw.canvas import Strip
from zvonek.draw.card import Card, Face
from zvonek.draw.display import Display
from zvonek.draw.palette import CARD


class Reveal:
    """Sends only the middle of a card, of the given `size`, where its pictures are. Only `__init__` allocates.

    That area is composed in horizontal bands, each of which is a strip with a buffer of its own, except the last.
    """

    def __init__(self, display: Display, size: list[int], between_writes: Callable[[], None]) -> None:
        self._canvas = canvas = display.canvas
        step = canvas.ROW_STEP
        # This many bands can still be composed ahead. The last one borrows the display's buffer, so `show` does it.
        self.pending = 0
        self._between_writes = between_writes
        self._face: Face | None = None
        self._width = width = size[0]
        self._x = self._y = 0
        self._bands: list[Strip] = []
        left = self._height = (size[1] + step - 1) // step * step
        most = display.most_rows(width)
        while left:
            rows = (left - 1) % most + 1  # The short band comes first, so that the last one fills the borrowed buffer.
            left -= rows
            buffer = memoryview(bytearray(width * rows * canvas.BITS // 8)) if left else display.buffer
            self._bands.append(canvas.strip(buffer, width, rows))

    def prepare(self, card: Card, face: Face | None) -> None:
        """Set the face that `card` will show next, or None if no card is coming."""
        step = self._canvas.ROW_STEP
        self._card = card
        self._face = face
        self._x = card.x + (card.width - self._width) // 2
        self._y = self._row = (card.y + (card.height - self._height) // 2 + step // 2) // step * step
        self.pending = len(self._bands) - 1 if face else 0

    def compose_band(self) -> None:
        canvas = self._canvas
        canvas.aim(self._bands[-1 - self.pending], self._x, self._row, CARD)
        self._card.paint_face(canvas, self._face)
        self._row = canvas.bottom
        self.pending -= 1

    def show(self) -> None:
        while self.pending:
            self.compose_band()
            self._between_writes()
        self.compose_band()
        self.pending = 0
        self._card.face = self._face
        display = self._card.display
        display.window(self._x, self._y, self._width, self._height)
        for index in range(len(self._bands)):
            if index % 4 == 3 or display.panel.mono:  # Poll the buttons often enough to catch a short tap that bounces.
                self._between_writes()
            display.write(self._bands[index])
        if self._card.colour != CARD:
            self._add_edges(self._card)

    def _add_edges(self, card: Card) -> None:
        """Have the rest of a card drawn on a place that had none. Its pictures came first, as quickly as any card's."""
        card.colour = CARD
        display, x = card.display, self._x
        right, bottom = x + self._width, self._y + self._height
        display.invalidate(card.x, card.y, x - card.x, card.height)
        display.invalidate(right, card.y, card.x + card.width - right, card.height)
        if self._y > card.y:
            display.invalidate(x, card.y, self._width, self._y - card.y)
        if bottom < card.y + card.height:
            display.invalidate(x, bottom, self._width, card.y + card.height - bottom)
