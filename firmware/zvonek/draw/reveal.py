"""Composes the next card's face off screen, so that it then appears in one burst on the bus."""

from typing import Callable

from zvonek.draw.canvas import Strip
from zvonek.draw.card import Card, Face
from zvonek.draw.display import Display


class Reveal:
    """Sends only the middle of a card, `size`, where its pictures are. After `__init__` nothing here allocates."""

    def __init__(self, display: Display, size: list[int], between_writes: Callable[[], None]) -> None:
        self._canvas = canvas = display.canvas
        step = canvas.ROW_STEP
        self.pending = 0  # bands still to compose, but for the last: it borrows the display's buffer, and waits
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
        """Say what `card` will show next; None if nothing is coming."""
        step = self._canvas.ROW_STEP
        self._card = card
        self._face = face
        self._x = card.x + (card.width - self._width) // 2
        self._y = self._row = (card.y + (card.height - self._height) // 2 + step // 2) // step * step
        self.pending = len(self._bands) - 1 if face else 0

    def compose_band(self) -> None:
        canvas = self._canvas
        canvas.aim(self._bands[-1 - self.pending], self._x, self._row, self._card.colour)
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
            if index % 4 == 3 or display.panel.mono:  # often enough to see a short tap that bounces
                self._between_writes()
            display.write(self._bands[index])
