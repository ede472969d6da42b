"""A tile is a choice's picture beside the button that takes it, in that button's colour."""

from typing import Any

from zvonek.context import Context
from zvonek.draw import assets, numbers
from zvonek.draw.canvas import Canvas
from zvonek.draw.items import Item
from zvonek.draw.palette import CARD, SEATS, SHADE
from zvonek.draw.sprites import Sprite
from zvonek.ui import seating


class Tile(Item):
    """It paints all its parts itself, with no child items, so that a strip that misses it costs one bounds check."""

    picture: Sprite | None = None  # Without a picture, the tile is an empty place.
    caption: Sprite | None = None
    badge: Sprite | None = None
    hint: Sprite | None = None
    host: Sprite | None = None  # The ladybird may stand on an empty place.

    def __init__(self, context: Context, look: dict[str, Any], button: int, row: int = -1) -> None:
        """With `row`, the tile fills the screen's top (0) or bottom (1), with its caption beside its picture."""
        display, place = context.display, context.board.places[button]
        width, height = look["size"] if row < 0 else look["wide_size"]
        middle = seating.centres([place], 3, display.width)[0] if row < 0 else display.width // 2
        is_at_the_top = place < 3 if row < 0 else row == 0
        y = look["margin"] if is_at_the_top else display.height - look["margin"] - height
        super().__init__(display, (middle - width // 2, y, width, height))
        self.button = button
        self._colour = CARD if display.panel.mono else SEATS[button]
        self._look = look
        self._caption_rect: list[int] = look["caption" if row < 0 else "wide_caption"]
        self._captioned_panel: list[int] = look["captioned_panel" if row < 0 else "wide_panel"]
        self.has_room_for_a_caption = self._caption_rect[2] > 0
        # On the one-bit panel, nothing else would tell which button takes a wide tile.
        self._digits = assets.series("digit", look["digits"], numbers.DIGITS) if row >= 0 and look["digits"] else None

    def show(self, picture: Sprite | None, caption: Sprite | None = None, badge: Sprite | None = None) -> None:
        self.picture, self.caption, self.badge, self.hint = picture, caption, badge, None
        self.changed()

    def show_hint(self, hint: Sprite | None) -> None:
        self.hint = hint
        self.changed()

    def show_host(self, host: Sprite | None) -> None:
        if host is not self.host:
            self.host = host
            self.changed()

    def paint(self, canvas: Canvas, over: int) -> None:
        picture, caption = self.picture, self.caption
        if not picture:
            canvas.box(self.x, self.y, self.width, self.height, SHADE, over)
            if host := self.host:
                canvas.sprite(
                    host, self.x + (self.width - host.width) // 2, self.y + (self.height - host.height) // 2, SHADE
                )
            return
        colour = self._colour
        canvas.box(self.x, self.y, self.width, self.height, colour, over)
        x, y, width, height = self._captioned_panel if caption else self._look["panel"]
        x += self.x
        y += self.y
        if canvas.top < y + height:
            if colour != CARD:
                canvas.box(x, y, width, height, CARD, colour)
            canvas.sprite(picture, x + (width - picture.width) // 2, y + (height - picture.height) // 2, CARD)
            if self.hint:
                canvas.sprite(self.hint, x + 1, y + 1, CARD)
            if self.badge:
                # Beside a one-bit picture there is room, and on top of it the badge would blot it out.
                canvas.sprite(self.badge, x + width - (0 if self._digits else self.badge.width + 1), y + 1, CARD)
        if caption:
            x, y, width, _ = self._caption_rect
            canvas.sprite(caption, self.x + x + (width - caption.width) // 2, self.y + y, colour)
        if self._digits:
            middle = self.y + self._caption_rect[1] // 2 + 1
            numbers.paint(canvas, self._digits, self.button + 1, numbers.PLAIN, self.x + self.width - 2, middle, colour)
