"""A tag is the label at a seat's edge of the screen, in its button's colour.

It shows the seat's face, and beside that its cards as a stack that grows. Above that are icons and a numeral.
"""

from typing import Any

from micropython import const

from zvonek.context import Context
from zvonek.draw import LIT, assets, numbers
from zvonek.draw.canvas import Canvas
from zvonek.draw.display import Display
from zvonek.draw.items import Item
from zvonek.draw.palette import BACKGROUND, CARD, GOLD, SEATS, SHADE
from zvonek.draw.sprites import Sprite
from zvonek.ui import seating

_MOST_EDGES = const(16)  # A full stack shows about this many edges of cards, since each takes time to paint.


class TagLook:
    """What all tags of a screen share. Positions are relative to a tag."""

    def __init__(self, display: Display, layout: dict[str, Any], width: int, glyphs: int) -> None:
        self.size = [width or layout["size"][0], layout["size"][1]]
        self.face_size: int = layout["face"]
        self.portrait: int = layout["portrait"]  # The face lies on a light square of this size, unless it is 0.
        self.face_x: int = max(0, self.size[1] - self.face_size) // 2
        self.mark_size: int = layout["mark"]
        icons: list[int] = layout["icons"]
        self.mark_x, self.warning_x, self.rocket_x = icons
        self.glyphs = assets.series("digit", layout["digits"], glyphs)
        self.count_width: int = 2 * self.glyphs[0].width
        self.count_end: int = layout["count_end"] or self.size[0] - layout["pad"]
        self.stack_y, self.stack_height = layout["stack"]
        self.top_size: int = layout["top_card"]
        self.stack_room: int = self.size[0] - self.mark_x - layout["pad"] - self.top_size
        self.full_stack = 1  # A stack of this many cards fills its room.
        self.icon_rows = min(self.mark_size, self.size[1])
        self.digits_y = (self.icon_rows - 1) // 2
        self.mark_strip = display.strip(self.mark_size, self.icon_rows)


class Tag(Item):
    """It paints all its parts itself, with no child items, so that a strip that misses it costs one bounds check."""

    face: Sprite | None = None
    void: Sprite | None = None  # This picture hides the face, to show a press that did not count.
    mark: Sprite | None = None
    warning: Sprite | None = None
    rocket: Sprite | None = None  # This picture shows a head start.
    top_card: Sprite | None = None
    is_ahead = False
    count = time = -1
    time_style = numbers.TIME

    def __init__(self, display: Display, look: TagLook, rect: list[int], button: int) -> None:
        super().__init__(display, rect)
        self._look = look
        self.button = button
        self.colour = SEATS[button]

    def light(self, level: int) -> None:
        """Dim the tag if `level` is negative. A positive level highlights it, which shows on the one-bit panel."""
        colour = SHADE if level < 0 else SEATS[self.button] | (LIT if level else 0)
        if colour != self.colour:
            self.colour = colour
            self.changed()

    def show_mark(self, mark: Sprite | None, at_once: bool = False) -> None:
        look = self._look
        is_new, self.mark = mark is not self.mark, mark
        if at_once:
            self.display.send(look.mark_strip, self.x + look.mark_x, self.y, self)
        elif is_new:
            self.display.invalidate(self.x + look.mark_x, self.y, look.mark_size, look.icon_rows)

    def show_icons(self, warning: Sprite | None, rocket: Sprite | None) -> None:
        if warning is not self.warning or rocket is not self.rocket:
            self.warning, self.rocket = warning, rocket
            self.changed()

    def show_void(self, picture: Sprite | None) -> None:
        if picture is not self.void:
            self.void = picture
            look = self._look
            self._repaint(look.face_x, look.face_x + look.face_size, 0)
            self._repaint(look.face_x, look.face_x + look.face_size, self.height - look.icon_rows)

    def show_count(self, count: int) -> None:
        """Show this many cards, as a stack and as a numeral. A negative count shows neither."""
        look, old = self._look, self.count
        self.count = count
        if 0 < count == old - 1 < look.full_stack:
            # A card was turned, so a race is on. Only the numeral and the stack's end are repainted.
            self._repaint(look.count_end - look.count_width, look.count_end, 0)
            start = look.mark_x + self._length()
            end = start + look.stack_room // look.full_stack + 1 + look.top_size
            self._repaint(start, end, self.height - look.icon_rows)
        elif count != old:
            self.changed()

    def show_time(self, ms: int, style: int = numbers.TIME) -> None:
        """Show a time in place of the icons, or none if it is negative. On a narrow tag it also replaces the face."""
        if ms != self.time:
            self.time, self.time_style = ms, style
            self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        look = self._look
        if self.colour != over:
            canvas.box(self.x, self.y, self.width, self.height, self.colour, over)
        is_face_hidden = self.time >= 0 and look.mark_x + self._time_width() >= look.count_end - look.count_width
        if canvas.top < self.y + look.icon_rows:
            if self.time >= 0:
                end = self.x + self._time_width() + (0 if is_face_hidden else look.mark_x)
                numbers.paint(canvas, look.glyphs, self.time, self.time_style, end, self.y + look.digits_y, self.colour)
            elif canvas.right > self.x + look.mark_x:
                self._paint_icons(canvas)
            if canvas.right > self.x + look.count_end - look.count_width:
                end = self.x + (self.width if is_face_hidden else look.count_end)
                numbers.paint(canvas, look.glyphs, self.count, 0, end, self.y + look.digits_y, self.colour)
        if canvas.left < self.x + look.mark_x and not is_face_hidden:
            self._paint_face(canvas)
        if self.count >= 0 and canvas.bottom > self.y + look.icon_rows - 1 + (look.top_size > 0):
            self._paint_stack(canvas)

    def _repaint(self, x: int, end: int, y: int) -> None:
        """Repaint a part of the tag in pieces of the mark's size, since a strip of any new size is an allocation."""
        size = self._look.mark_size
        while x < end:
            self.display.invalidate(self.x + min(x, self.width - size), self.y + y, size, self._look.icon_rows)
            x += size

    def _length(self) -> int:
        look = self._look
        return min(self.count, look.full_stack) * look.stack_room // look.full_stack

    def _paint_face(self, canvas: Canvas) -> None:
        look, ground = self._look, self.colour
        if look.portrait:
            ground = GOLD if self.is_ahead else CARD
            margin = (self.height - look.portrait) // 2
            canvas.box(self.x + margin, self.y + margin, look.portrait, look.portrait, ground, self.colour)
        if face := self.void or self.face:
            x = self.x + look.face_x + (look.face_size - face.width) // 2
            canvas.sprite(face, x, self.y + (self.height - face.height) // 2, ground)

    def _paint_icons(self, canvas: Canvas) -> None:
        look = self._look
        if self.mark:
            canvas.sprite(self.mark, self.x + look.mark_x, self.y, self.colour)
        if self.warning:
            canvas.sprite(self.warning, self.x + look.warning_x, self.y, self.colour)
        # On a narrow tag, the rocket and the warning have one place between them.
        if self.rocket and not (self.warning and look.rocket_x == look.warning_x):
            canvas.sprite(self.rocket, self.x + look.rocket_x, self.y, self.colour)

    def _time_width(self) -> int:
        return numbers.width_of(self._look.glyphs, self.time, self.time_style)

    def _paint_stack(self, canvas: Canvas) -> None:
        """Paint the cards lying one on another, from the face outwards. A low tag has room only for a bar."""
        look, length = self._look, self._length()
        x, y, height = self.x + look.mark_x, self.y + look.stack_y, look.stack_height
        if not look.top_size:
            canvas.bar(x, y, length, height, self.colour)
            return
        canvas.box(x, y, look.stack_room + look.top_size, height, BACKGROUND, self.colour)
        if self.count and self.top_card:
            canvas.box(
                x + 1, y + 1, length + look.top_size // 4, height - 2, GOLD if self.is_ahead else CARD, BACKGROUND
            )
            step = max(4, look.stack_room // _MOST_EDGES)
            for edge in range(1, (length + look.top_size // 4) // step + 1):
                canvas.bar(x + edge * step, y + 1, 1, height - 2, CARD)
            canvas.sprite(self.top_card, x + length, y + (height - look.top_size) // 2, BACKGROUND)


class Tags:
    def __init__(
        self,
        context: Context,
        buttons: list[int],
        columns: int = 3,
        width: int = 0,
        inset: int = 0,
        places: list[int] | None = None,
    ) -> None:
        self.display = context.display
        layout = assets.layout("tag")
        glyphs = numbers.GLYPHS if context.settings.shows_times() else numbers.DIGITS
        self._look = look = TagLook(context.display, layout, width, glyphs)
        self.glyphs = look.glyphs
        self.winner_size: int = layout["round_winner"]
        self._sprites: dict[int, dict[str, Sprite]] = {look.mark_size: {}, look.face_size: {}, look.top_size: {}}
        self._places = places or [context.board.places[button] for button in buttons]
        self._centres = seating.centres(self._places, columns, context.display.width)
        self._depth = layout["margin"] + look.size[1] + layout["gap"]
        self.each = [
            Tag(context.display, look, self.beside(seat, look.size, layout["margin"] + inset), button)
            for seat, button in enumerate(buttons)
        ]

    def beside(self, seat: int, size: list[int], depth: int = -1) -> list[int]:
        """Return a rectangle of `size` at the seat's place: next to its tag, or else `depth` pixels from the edge."""
        depth = self._depth if depth < 0 else depth
        y = depth if self._places[seat] < 3 else self.display.height - depth - size[1]
        return [self._centres[seat] - size[0] // 2, y, size[0], size[1]]

    def mark(self, name: str) -> Sprite | None:
        """Return the named icon, or None for "". A name's first use reads the flash, so ask for it before any race."""
        return self._sprite(name, self._look.mark_size)

    def portrait(self, name: str) -> Sprite | None:
        """Like `mark`, for a picture of a face's size."""
        return self._sprite(name, self._look.face_size)

    def top(self, name: str) -> Sprite | None:
        """Like `mark`, for the picture on top of a stack. It is None where a stack is a plain bar."""
        return self._sprite(name, self._look.top_size)

    def seat(self, faces: list[str], card: str, full_stack: int) -> None:
        """Show the players' faces. `card` is the picture on top of a stack, and `full_stack` cards fill a tag."""
        self.faces = faces
        self._card = card
        self._usual_full_stack = full_stack
        for tag, name in zip(self.each, faces):
            tag.face = self.portrait(name)

    def show_lead(self, scores: list[int]) -> None:
        """Crown the highest scores' stacks, unless all are equal, and shrink all stacks if one would not fit."""
        look, best = self._look, max(scores)
        full_stack = max(self._usual_full_stack, best)
        for tag, score in zip(self.each, scores):
            is_ahead = min(scores) < score == best
            if is_ahead != tag.is_ahead or full_stack != look.full_stack:
                tag.is_ahead = is_ahead
                tag.changed()
            tag.top_card = self.top("crown" if is_ahead else self._card)
        look.full_stack = full_stack

    def spotlight(self, seat: int) -> None:
        """Dim all but one seat."""
        for other in range(len(self.each)):
            self.each[other].light(1 if other == seat else -1)

    def _sprite(self, name: str, size: int) -> Sprite | None:
        known = self._sprites[size]
        if name and size and name not in known:
            known[name] = assets.sprite(name, size)
        return known.get(name)
