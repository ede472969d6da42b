"""A tag is the coloured label at a seat's edge of the screen.

It shows the seat's face or number, a mark (a small icon, such as a tick), a count or a time, and a bar for the head
start.
"""

from typing import Any

from micropython import const

from zvonek.context import Context
from zvonek.draw import LIT, assets, numbers
from zvonek.draw.canvas import Canvas, Strip
from zvonek.draw.display import Display
from zvonek.draw.items import Item
from zvonek.draw.palette import SEATS, SHADE
from zvonek.draw.sprites import Sprite
from zvonek.ui import seating

_FULL_BAR_MS = const(1200)  # The head start's bar is full at this value, which is the largest automatic handicap.


class TagLook:
    """The dimensions, digit glyphs and strips that all tags of a screen share."""

    def __init__(self, display: Display, layout: dict[str, Any], width: int) -> None:
        self.size = [width or layout["size"][0], layout["size"][1]]
        self.pad: int = layout["pad"]
        self.bar: int = layout["bar"]
        self.mark_size: int = layout["mark"]
        self.face_x = self.pad // 2
        self.mark_x = self.face_x + self.mark_size
        self.glyphs = assets.series("digit", layout["digits"], 12)
        width, height = self.size
        self.count_end: int = layout.get("count_end", width - self.pad)
        # The warning follows the count if the layout sets "count_end". Otherwise it comes before the count.
        self.warning_x: int = layout.get("count_end", self.mark_x + self.mark_size)
        self.mark_strip = display.strip(self.mark_size, height)
        # These strips, each with its y offset, cover the mark and the count but not the tag's round corners.
        self.middle: list[tuple[Strip, int]] = []
        width -= self.mark_x + self.pad
        left = min(self.mark_size, height)
        bottom = (height + left) // 2
        while left:
            rows = display.rows_for(width, left)
            self.middle.append((display.strip(width, rows), bottom - left))
            left -= rows


class Tag(Item):
    """It paints all its parts itself, with no child items, so that a strip that misses it costs one bounds check."""

    warning: Sprite | None = None

    def __init__(self, display: Display, look: TagLook, rect: list[int], button: int) -> None:
        super().__init__(display, rect)
        self._look = look
        self.button = button
        self.colour = SEATS[button]
        self.mark: Sprite | None = None
        self.face: Sprite | None = None
        self.count = -1
        self.style = self.head_start = 0

    def light(self, level: int) -> None:
        """Dim the tag if `level` is negative. A positive level highlights it, which shows on the one-bit panel."""
        colour = SHADE if level < 0 else SEATS[self.button] | (LIT if level else 0)
        if colour != self.colour:
            self.colour = colour
            self.changed()

    def show_mark(self, mark: Sprite | None, at_once: bool = False) -> None:
        if mark is not self.mark:
            self.mark = mark
            if self.style:  # A wide reaction time may have moved the mark, so repaint the whole tag.
                self.changed()
            elif not at_once:
                self.display.invalidate(self.x + self._look.mark_x, self.y, self._look.mark_size, self.height)
        if at_once:
            self.display.send(self._look.mark_strip, self.x + self._look.mark_x, self.y, self)

    def show_count(self, count: int, style: int = numbers.PLAIN) -> None:
        if style != self.style or (style and count != self.count):
            self.changed()
        elif count != self.count:
            width = 2 * self._look.glyphs[0].width
            self.display.invalidate(self.x + self._look.count_end - width, self.y, width, self.height)
        self.count = count
        self.style = style

    def show_warning(self, warning: Sprite | None) -> None:
        """Show a second mark beside the first. It is hidden while the tag shows a time."""
        if warning is not self.warning:
            self.warning = warning
            self.changed()

    def recount(self, mark: Sprite | None, count: int) -> None:
        """Replace the mark and a plain count, and send them to the panel at once."""
        self.mark = mark
        self.count = count
        for strip, y in self._look.middle:
            self.display.send(strip, self.x + self._look.mark_x, self.y + y, self)

    def show_head_start(self, ms: int) -> None:
        if ms != self.head_start:
            self.head_start = ms
            self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        """Paint the tag. A time always keeps its "ms": if space is short, the face is left out, and then the mark."""
        look = self._look
        colour = self.colour
        if colour != over:
            canvas.box(self.x, self.y, self.width, self.height, colour, over)
        left = self.x + look.face_x
        right = self.x + self.width - look.pad
        middle = self.y + self.height // 2
        room = 2  # This many icons fit, out of the face and the mark.
        if self.style:
            room = (right - left - numbers.width_of(look.glyphs, self.count, self.style)) // look.mark_size
        if room > bool(self.mark):
            face = self.face or look.glyphs[self.button + 1]
            if canvas.left < left + look.mark_size:
                canvas.sprite(face, left + (look.mark_size - face.width) // 2, middle - face.height // 2, colour)
            left += look.mark_size
        if self.mark and room:
            canvas.sprite(self.mark, left, middle - self.mark.height // 2, colour)
        if self.warning and not self.style:
            canvas.sprite(self.warning, self.x + look.warning_x, middle - self.warning.height // 2, colour)
        if self.head_start:
            left = self.x + look.mark_x
            length = 1 + min(self.head_start, _FULL_BAR_MS) * (right - left - look.pad - 2) // _FULL_BAR_MS
            canvas.bar(left, self.y + self.height - look.bar, length, look.bar, colour)
        if self.count >= 0 and (self.style or canvas.right > self.x + look.mark_x + look.mark_size):
            end = right if self.style else self.x + look.count_end
            numbers.paint(canvas, look.glyphs, self.count, self.style, end, middle, colour)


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
        look = TagLook(context.display, layout, width)
        self.mark_size = look.mark_size
        self.glyphs = look.glyphs
        self._marks: dict[str, Sprite] = {}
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
        """Return the named mark, or None for "". A name's first use reads the flash, so ask for it before any race."""
        if name and name not in self._marks:
            self._marks[name] = assets.sprite(name, self.mark_size)
        return self._marks.get(name)

    def show_faces(self, names: list[str]) -> None:
        """Show faces in place of the seats' numbers. Call it before the scene is first drawn."""
        for tag, name in zip(self.each, names):
            tag.face = self.mark(name)

    def spotlight(self, seat: int) -> None:
        """Dim all but one seat."""
        for other in range(len(self.each)):
            self.each[other].light(1 if other == seat else -1)
