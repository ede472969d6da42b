"""Shows who has won a round: a large face on that player's colour. After a close race, the runner-up follows it."""

from typing import Sequence

from micropython import const

from zvonek.draw import LIT, assets
from zvonek.draw.canvas import Canvas
from zvonek.draw.items import Frame
from zvonek.draw.palette import BACKGROUND, CARD, SEATS
from zvonek.draw.sprites import Sprite
from zvonek.ui.tags import Tag, Tags

_CLOSE_MS = const(150)
_SQUARES = const(12)  # The finish line is this many squares long, and two thick.


class RoundWinner(Frame):
    """It is hidden until `show`. A runner-up is below the face in a tall rectangle, and on its right in a wide one."""

    face: Sprite | None = None
    runner_up: Tag | None = None
    margin = 0

    def __init__(self, tags: Tags, rect: Sequence[int]) -> None:
        super().__init__(tags.display, rect, CARD)
        self._tags = tags

    def show(self, seat: int) -> None:
        """Call this only during a verdict, and `hide` before the table is live."""
        self.colour = SEATS[self._tags.each[seat].button] | LIT
        self.face = assets.large(self._tags.faces[seat], self._tags.winner_size)
        self.changed()

    def show_runner_up(self, tag: Tag, margin: int) -> None:
        """If the race was close, show this seat behind a finish line, the further the more ms it was late."""
        self.runner_up = tag if margin <= _CLOSE_MS else None
        self.margin = margin
        if self.face:
            self.changed()

    def hide(self) -> None:
        self.runner_up = None
        if self.face:
            self.face = None
            self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        face, rival = self.face, self.runner_up
        if not face:
            return
        Frame.paint(self, canvas, over)
        border = face.height // 16
        side = face.height + 2 * border
        room = abs(self.height - self.width) - 2
        if rival and room >= rival.height:
            margin = (min(self.width, self.height) - side) // 2
            x, y = self.x + margin, self.y + margin
            self._paint_race(canvas, rival, x, y, side, room + margin)
        else:
            x, y = self.x + (self.width - side) // 2, self.y + (self.height - side) // 2
        if canvas.left < x + side and canvas.right > x:
            # The dark outline keeps the white button's winner from looking like one more card.
            canvas.box(x, y, side, side, BACKGROUND, self.colour)
            line = border // 2
            canvas.box(x + line, y + line, side - 2 * line, side - 2 * line, CARD, BACKGROUND)
            canvas.sprite(face, x + border, y + border, CARD)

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
