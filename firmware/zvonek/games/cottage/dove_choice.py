"""Covers the garden while the dove is being placed, so that nobody takes that for a turn."""

from zvonek.draw import assets
from zvonek.draw.card import Face
from zvonek.draw.display import Display
from zvonek.draw.gauges import TimeBar
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import FADED, GOLD, SHADE
from zvonek.rules.cottage import KINDS

_BLOCKS = 10


class DoveChoice(Box):
    """The three kinds, the dove above one of them, and who may move it. Creating it reads the flash."""

    def __init__(self, display: Display, faces: dict[str, Face], dove: str, player: str, colour: int) -> None:
        look = assets.layout("dove_choice")
        super().__init__(display, assets.layout("cottage")["garden"], SHADE)
        x, y, width, height = look["card"]
        self._cards = {}
        for index, kind in enumerate(KINDS):
            rect = (x + index * look["step"], y, width, height)
            self._cards[kind] = Box(self, rect, FADED)
            Picture(self._cards[kind], rect, faces[kind][0])
        sprite = assets.sprite("dove", look["dove"])
        self._dove = Picture(self, (x, y - sprite.height, width, sprite.height), sprite)
        sign = Box(self, look["sign"], colour)
        Picture(sign, look["player"], assets.sprite(player, look["player"][2]))
        self._hand = Picture(sign, look["hand"])
        self.time = TimeBar(self, look["time"], _BLOCKS)
        self.guard(dove)
        self.changed()

    def show_hand(self) -> None:
        self._hand.show(assets.sprite("hand", self._hand.width))

    def guard(self, dove: str) -> None:
        for kind, card in self._cards.items():
            card.fill(GOLD if kind == dove else FADED)
        self._dove.move(self._cards[dove].x, self._dove.y)
