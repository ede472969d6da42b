"""A picture at each seat's place, and a caption across the middle."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.items import Box, Picture
from zvonek.draw.numbers import MARGIN
from zvonek.draw.palette import CARD, GOLD, SHADE
from zvonek.ui.band import Band
from zvonek.ui.menu import Menu
from zvonek.ui.tags import Tags


class Roster(Menu):
    def __init__(self, context: Context, buttons: list[int]) -> None:
        super().__init__(context)
        self.look = look = assets.layout("roster")
        self.tags = Tags(context, buttons)
        self.boxes = [Box(context.display, self.tags.beside(seat, look["box"]), SHADE) for seat in range(len(buttons))]
        self._pictures = [Picture(box, (box.x, box.y, box.width, box.height)) for box in self.boxes]
        self._names = [""] * len(buttons)
        self.band = Band(context, look)
        self.progress = self.band.progress

    def show_seat(self, seat: int, picture: str, taken: bool, chosen: bool = False) -> None:
        self.boxes[seat].fill(GOLD if chosen else CARD if taken else SHADE)
        if picture != self._names[seat]:
            self._names[seat] = picture
            self._pictures[seat].show(assets.sprite(picture, self.look["face"]) if picture else None)

    def show_head_start(self, seat: int, ms: int) -> None:
        self.tags.each[seat].show_head_start(ms)
        self.tags.each[seat].show_count(ms or -1, MARGIN)

    def show_heard(self, button: int, down: bool) -> None:
        seats = [tag for tag in self.tags.each if tag.button == button]
        if seats:
            seats[0].light(1 if down and self.context.board.panel.mono else -down)
        else:
            super().show_heard(button, down)
