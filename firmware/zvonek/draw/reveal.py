"""Composes the next card off screen, so that it then appears in one burst on the bus."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from zvonek.draw.canvas import Strip
    from zvonek.draw.pack import Sprite
    from zvonek.draw.card import Card


class Reveal:
    """For cards of one size, all at the same height within a page. After `__init__` nothing here allocates."""

    def __init__(self, card: "Card", between_writes: "Callable[[], None]") -> None:
        display = card.display
        canvas = display.canvas
        step = canvas.ROW_STEP
        self._between_writes = between_writes
        self._card = card
        self._face: "tuple[Sprite, ...] | None" = None
        self._composed = self._next_row = self._changes = 0
        self._bands: "list[tuple[Strip, int]]" = []
        left = self._height = (card.y % step + card.height + step - 1) // step * step
        while left:
            rows = display.rows_for(card.width, left)
            self._bands.append((canvas.strip(bytearray(card.width * rows * canvas.BITS // 8), card.width, rows), rows))
            left -= rows

    def prepare(self, card: "Card", face: "tuple[Sprite, ...] | None") -> None:
        """Say what `card` will show next; None if nothing is coming."""
        if card is not self._card or face is not self._face:
            self._card = card
            self._face = face
            self._composed = 0

    def compose_band(self) -> bool:
        """Compose a little more. False if there was nothing to do."""
        card = self._card
        display = card.display
        if display.canvas.ROW_STEP > 1 and self._changes != display.changes:  # the card shares a page with its tag
            self._changes = display.changes
            self._composed = 0
        if self._face is None or self._composed == len(self._bands):
            return False
        if not self._composed:
            self._next_row = self._top()
        strip, rows = self._bands[self._composed]
        shown = card.face
        card.face = self._face
        display.paint(strip[0], card.x, self._next_row, card.width, rows)
        card.face = shown
        self._next_row += rows
        self._composed += 1
        return True

    def show(self) -> None:
        while self.compose_band():
            self._between_writes()
        card = self._card
        card.face = self._face
        self._face = None
        panel = card.display.panel
        panel.window(card.x, self._top(), card.width, self._height)
        for index in range(len(self._bands)):
            if index % 4 == 3:  # often enough to see a short tap whose interrupt was lost
                self._between_writes()
            panel.write(self._bands[index][0][1])

    def _top(self) -> int:
        return self._card.y - self._card.y % self._card.display.canvas.ROW_STEP
