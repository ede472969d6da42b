"""One big picture with a title under it."""

from zvonek.draw.gauges import Number
from zvonek.draw.items import Box, Picture
from zvonek.screens.palette import CARD, CHIP, SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zvonek.draw.pack import Sprite
    from zvonek.screens.kit import Kit


class Poster:
    def __init__(self, kit: "Kit") -> None:
        self._kit = kit
        self.look = look = kit.art.table("poster")
        self.frame = Box(kit.display, look["frame"], CARD)
        self._picture = Picture(self.frame, look["picture"])
        self._name = ""
        self._title = Picture(kit.display, look["title"])
        self._note = Picture(kit.display, look["note"])

    def show(self, picture: str, title: "Sprite", note: "Sprite | None" = None) -> None:
        self._title.show(title)
        self._note.show(note)
        if picture != self._name:
            self._name = picture
            self._picture.show(None)  # makes room for the next
            self._picture.show(self._kit.art.sprite(picture, self._picture.width))

    def name_buttons(self, buttons: list[int], room_after: int = 0) -> int:
        """A row of the buttons' numbers in their colours. Returns where it ends."""
        kit = self._kit
        glyphs = kit.art.series("digit", self.look["digits"], 10)
        y, width, height, gap = self.look["buttons"]
        x = (kit.display.width - len(buttons) * (width + gap) + gap - room_after) // 2
        for button in buttons:
            rect = (x, y, width, height)
            colour = CHIP if kit.board.panel.mono else SEATS[button]
            Number(Box(kit.display, rect, colour), rect, glyphs, button + 1)
            x += width + gap
        return x
