"""A close race as a picture: the winner's face at the finish line, and the runner-up's as far behind as it was."""

from micropython import const

from zvonek.draw import numbers
from zvonek.draw.canvas import Canvas
from zvonek.draw.items import Item
from zvonek.draw.palette import SEATS, SHADE
from zvonek.ui.tags import Tag, Tags

CLOSE_MS = const(150)


class CloseRace(Item):
    """A banner that covers the row of tags opposite the winner's, until it is removed."""

    def __init__(self, tags: Tags, winner: Tag, runner_up: Tag, margin: int) -> None:
        display = tags.display
        super().__init__(display, (0, display.height - winner.y - winner.height, display.width, winner.height))
        self._glyphs = tags.glyphs
        self._runners = (runner_up, winner)
        self._size = tags.mark_size + 4
        self.margin = margin  # It is negative for a photo finish, which shows the order but no time.
        self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        canvas.box(self.x, self.y, self.width, self.height, SHADE, over)
        square = self.height // 4
        line = self.width - 4 * square
        for row in range(4):
            canvas.bar(line + row % 2 * square, self.y + row * square, square, square, SHADE)
        track = numbers.width_of(self._glyphs, CLOSE_MS, numbers.MARGIN) + square
        middle = self.y + self.height // 2
        numbers.paint(canvas, self._glyphs, self.margin, numbers.MARGIN, track, middle, SHADE)
        size = self._size
        behind = size + max(0, self.margin) * (line - track - 2 * size - 2) // CLOSE_MS
        for tag, x in zip(self._runners, (line - size - behind, line - size)):
            colour = SEATS[tag.button]
            canvas.box(x, self.y, size, self.height, colour, SHADE)
            if tag.face:
                canvas.sprite(tag.face, x + 2, middle - tag.face.height // 2, colour)
