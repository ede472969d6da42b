"""Shows who has won a round: a large face on that player's colour. After a close race, the runner-up follows it."""

from typing import Sequence

from micropython import const

from zvonek.draw import assets
from zvonek.draw.canvas import Canvas
from zvonek.draw.items import Item
from zvonek.draw.palette import BACKGROUND, CARD, SEATS
from zvonek.draw.sprites import Sprite
from zvonek.ui.tags import Tag, Tags

_CLOSE_MS = const(150)
_SQUARES = const(12)  # The finish line is this many squares long, and two thick.


class RoundWinner(Item):
    """It is hidden until `show`. The face is at the top of a tall rectangle, and at the left of a wide one."""

    runner_up: Tag | None = None
    margin = 0

    def __init__(self, tags: Tags, rect: Sequence[int]) -> None:
        super().__init__(tags.display, rect)
        self._face_size: int = assets.layout("round_winner")["face"]
        self._tags = tags
        self.slices: list[Sprite] = []  # These are the face, from the top down, or empty while it is hidden.

    def show(self, seat: int) -> None:
        """Call this only during a verdict, since it reads the flash."""
        tags = self._tags
        self.colour = SEATS[tags.each[seat].button]
        self.slices = assets.series(tags.faces[seat] + "_slices", self._face_size, assets.SLICES)
        self._rocket = None if self.display.panel.mono else tags.each[seat].rocket  # In one bit it would blot the face.
        self.changed()

    def show_runner_up(self, tag: Tag, margin: int) -> None:
        """If the race was close, show this seat behind a finish line, the further the more ms it was late."""
        self.runner_up = tag if margin <= _CLOSE_MS else None
        self.margin = margin
        if self.slices:
            self.changed()

    def hide(self) -> None:
        self.runner_up = None
        if self.slices:
            self.slices = []
            self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        if not self.slices:
            return
        canvas.box(self.x, self.y, self.width, self.height, BACKGROUND, over)
        canvas.box(self.x + 1, self.y + 1, self.width - 2, self.height - 2, self.colour, BACKGROUND)
        size, rival = self._face_size, self.runner_up
        side = size + size // 16 * 2
        margin = (min(self.width, self.height) - side) // 2
        x, y = self.x + margin, self.y + margin
        room = abs(self.height - self.width) - 2
        if rival and room >= rival.height:
            self._paint_race(canvas, rival, x, y, side, room + margin)
        else:
            x, y = self.x + (self.width - side) // 2, self.y + (self.height - side) // 2
        canvas.box(x, y, side, side, CARD, self.colour)
        top = y + size // 16
        for sprite in self.slices:
            canvas.sprite(sprite, x + size // 16, top, CARD)
            top += sprite.height
        if self._rocket:
            canvas.sprite(self._rocket, x + side - self._rocket.width - 1, y + 1, CARD)

    def _paint_race(self, canvas: Canvas, rival: Tag, x: int, y: int, side: int, room: int) -> None:
        """Paint a finish line after the face's square, which is at (x, y), and the runner-up in the `room` beyond."""
        square, size = side // _SQUARES, rival.height
        gap = 2 * square + 3
        behind = min(room - size, gap + max(0, room - size - gap) * self.margin // _CLOSE_MS)
        is_tall = self.height > self.width
        for index in range(_SQUARES):
            along, across = side + 1 + index % 2 * square, index * side // _SQUARES
            canvas.bar(x + (across if is_tall else along), y + (along if is_tall else across), square, square, CARD)
        along, across = side + behind, (side - size) // 2
        x, y = x + (across if is_tall else along), y + (along if is_tall else across)
        canvas.box(x, y, size, size, SEATS[rival.button], self.colour)
        if face := rival.face:
            border = (size - face.width) // 2
            canvas.box(x + border, y + border, face.width, face.width, CARD, SEATS[rival.button])
            canvas.sprite(face, x + border, y + border, CARD)
