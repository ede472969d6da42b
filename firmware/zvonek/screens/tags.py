"""The coloured strip at each seat's edge of the screen: its number, a mark, a face, a count and a head start."""

from micropython import const

from zvonek.draw import LIT, numbers
from zvonek.draw.items import Item
from zvonek.screens import seating
from zvonek.screens.palette import CHIP, SEATS, SHADE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.draw.canvas import Canvas, Strip
    from zvonek.draw.pack import Sprite
    from zvonek.screens.kit import Kit

FACES = ("adult", "child", "small_child", "snail", "hedgehog", "fox")  # by age, then by computer level

_FULL_BAR_MS = const(1000)


class Tag(Item):
    """One item in place of a tree of seven, which would take a twentieth of the heap for six players."""

    def __init__(self, tags: "Tags", rect: list[int], button: int) -> None:
        super().__init__(tags.display, rect)
        self._tags = tags
        self.button = button
        self.colour = SEATS[button]
        self.mark: "Sprite | None" = None
        self.face: "Sprite | None" = None
        self.count = -1
        self.style = self.head_start = 0

    def light(self, level: int) -> None:
        """Below zero dims it; above zero picks it out on the one-bit panel too."""
        colour = SHADE if level < 0 else SEATS[self.button] | (LIT if level else 0)
        if colour != self.colour:
            self.colour = colour
            self.changed()

    def show_mark(self, mark: "Sprite | None", at_once: bool = False) -> None:
        if mark is not self.mark:
            self.mark = mark
            if not at_once:
                self.display.invalidate(self.x + self._tags.mark_x, self.y, self._tags.mark_size, self.height)
        if at_once:
            self.display.send(self._tags.mark_strip, self.x + self._tags.mark_x, self.y, self)

    def show_count(self, count: int, face: "Sprite | None" = None, style: int = numbers.PLAIN) -> None:
        """A time or a margin takes the face's room too."""
        if count != self.count or style != self.style or face is not self.face:
            left = self._tags.mark_x + self._tags.mark_size
            if face is self.face and not style and not self.style:
                left = self.width - self._tags.pad - 2 * self._tags.glyphs[0][1] - 1
            self.count = count
            self.face = face
            self.style = style
            self.display.invalidate(self.x + left, self.y, self.width - left, self.height)

    def recount(self, mark: "Sprite | None", count: int) -> None:
        """Replace the mark and a plain count, at once."""
        self.mark = mark
        self.count = count
        for strip, y in self._tags.middle:
            self.display.send(strip, self.x + self._tags.mark_x, self.y + y, self)

    def show_head_start(self, ms: int) -> None:
        if ms != self.head_start:
            self.head_start = ms
            self.changed()

    def paint(self, canvas: "Canvas", over: int) -> None:
        tags = self._tags
        colour = self.colour
        if colour != over:
            canvas.box(self.x, self.y, self.width, self.height, colour, over)
        left = self.x + tags.mark_x
        middle = self.y + self.height // 2
        if canvas.left < left:
            width, height = tags.chip
            canvas.box(self.x + tags.pad, middle - height // 2, width, height, CHIP, colour)
            right = self.x + tags.pad + (width + tags.glyphs[0][1] + 1) // 2
            numbers.paint(canvas, tags.glyphs, self.button + 1, numbers.PLAIN, right, middle, 0, CHIP)
        if self.mark:
            canvas.sprite(self.mark, left, middle - self.mark[2] // 2, colour)
        right = self.x + self.width - tags.pad - 1
        if self.head_start:
            length = 1 + min(self.head_start, _FULL_BAR_MS) * (right - left - tags.pad - 1) // _FULL_BAR_MS
            canvas.bar(left, self.y + self.height - tags.bar, length, tags.bar, colour)
        left += tags.mark_size
        if canvas.right > left:
            if self.face:
                canvas.sprite(self.face, left + 1, middle - self.face[2] // 2, colour)
            numbers.paint(canvas, tags.glyphs, self.count, self.style, right, middle, right - left, colour)


class Tags:
    def __init__(
        self,
        kit: "Kit",
        buttons: list[int],
        columns: int = 3,
        width: int = 0,
        inset: int = 0,
        places: list[int] | None = None,
    ) -> None:
        self._art = kit.art
        self.display = kit.display
        look = kit.art.table("tag")
        self.pad: int = look["pad"]
        self.chip: list[int] = look["chip"]
        self.bar: int = look["bar"]
        self.mark_x = self.pad + self.chip[0] + 1
        self.mark_size: int = look["mark"]
        self._marks: "dict[str, Sprite]" = {}
        self.glyphs = kit.art.series("digit", look["digits"], 12)
        self._places = places or [kit.board.places[button] for button in buttons]
        self._centres = seating.centres(self._places, columns, kit.display.width)
        self._depth = look["margin"] + look["size"][1] + look["gap"]
        size = [width or look["size"][0], look["size"][1]]
        self.mark_strip = kit.display.strip(self.mark_size, size[1])
        self.middle: "list[tuple[Strip, int]]" = []  # from the mark to the count, clear of the round corners
        width, left = size[0] - self.mark_x - self.pad - 1, min(self.mark_size, size[1])
        bottom = (size[1] + left) // 2
        while left:
            rows = kit.display.rows_for(width, left)
            self.middle.append((kit.display.strip(width, rows), bottom - left))
            left -= rows
        self.each = [
            Tag(self, self.beside(seat, size, look["margin"] + inset), button) for seat, button in enumerate(buttons)
        ]

    def beside(self, seat: int, size: list[int], depth: int = -1) -> list[int]:
        """The rectangle of that size at the seat's place: just inside its tag, or at that depth from the edge."""
        depth = self._depth if depth < 0 else depth
        y = depth if self._places[seat] < 3 else self.display.height - depth - size[1]
        return [self._centres[seat] - size[0] // 2, y, size[0], size[1]]

    def mark(self, name: str) -> "Sprite | None":
        """Reads the flash the first time only, so ask once before any race. No name is no mark."""
        if name and name not in self._marks:
            self._marks[name] = self._art.sprite(name, self.mark_size)
        return self._marks.get(name)

    def keep_inks(self, name: str) -> None:
        """Every flip paints this mark and the digits."""
        self.mark(name)
        for tag in self.each:
            self.display.canvas.keep(self._marks[name], tag.colour)
            self.display.canvas.keep(self.glyphs[0], tag.colour)

    def spotlight(self, seat: int) -> None:
        """Dim all but one seat."""
        for other in range(len(self.each)):
            self.each[other].light(1 if other == seat else -1)
