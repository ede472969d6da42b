"""A picture at each seat's place, and a caption across the middle."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import CARD, GOLD, SHADE
from zvonek.ui.menu import Menu
from zvonek.ui.tags import FACES, Tags


class Roster(Menu):
    def __init__(self, context: Context, buttons: list[int]) -> None:
        super().__init__(context)
        self.look = look = assets.layout("roster")
        self.tags = Tags(context, buttons)
        self.boxes = [Box(context.display, self.tags.beside(seat, look["box"]), SHADE) for seat in range(len(buttons))]
        self._pictures = [Picture(box, (box.x, box.y, box.width, box.height)) for box in self.boxes]
        self._names = [""] * len(buttons)
        self.band = Box(context.display, look["band"], SHADE)
        self._icon = Picture(self.band, look["icon"])
        self.caption = Picture(self.band, look["caption"])
        self.add_ring(look["ring"], self.band)

    def show_seat(self, seat: int, picture: str, taken: bool, chosen: bool = False) -> None:
        self.boxes[seat].fill(GOLD if chosen else CARD if taken else SHADE)
        if picture != self._names[seat]:
            self._names[seat] = picture
            self._pictures[seat].show(assets.sprite(picture, self.look["face"]) if picture else None)

    def say(self, icon: str, caption: str, chosen: bool = False) -> None:
        self.band.fill(GOLD if chosen else SHADE)
        self._icon.show(assets.sprite(icon, self._icon.width))
        self.caption.show(self.context.text("band." + caption))


def face_of(role: int) -> str:
    """Nobody has said that the player with no head start is an adult, so a tick stands for them."""
    return FACES[role] if role else "tick"
