"""The signs that tell the player on turn what a press does now, and what waiting does."""

from typing import Any

from zvonek.draw import assets
from zvonek.draw.card import Face
from zvonek.draw.display import Patch
from zvonek.draw.items import Box, Frame, Picture, TimeBar
from zvonek.draw.palette import CARD, FADED, GOLD, SHADE, SKY
from zvonek.rules.cottage import KINDS

STEPS = 8  # A countdown has this many steps, both on the bar and on Mařenka's ladder.


class Prompt(Frame):
    """A small sign in the player's colour, under the card."""

    def __init__(self, garden: Patch, look: dict[str, Any]) -> None:
        super().__init__(garden, look["prompt"], SKY)
        self._picture = Picture(self, look["prompt_picture"])
        self.hand = assets.large("hand", self._picture.width)  # A hand never shows while a race can be on.
        self.time = TimeBar(self, look["prompt_time"], STEPS)

    def load_basket(self) -> None:
        """Load this picture ahead of need, since it shows while a race can be on."""
        self._basket = assets.sprite("basket", self._picture.width)

    def show_basket(self, colour: int) -> None:
        self.fill(colour)
        self._picture.show(self._basket)

    def show_hand(self, colour: int) -> None:
        self.fill(colour)
        self._picture.show(self.hand)

    def hide(self) -> None:
        self.fill(SKY)
        self._picture.show(None)
        self.time.show(0, 1)


class DoveChoice(Box):
    """Covers the garden while the dove is placed, so that nobody takes that for a turn. Painting it reads the flash."""

    def __init__(self, prompt: Prompt, faces: dict[str, Face], dove: str, player: Face | None, colour: int) -> None:
        look = assets.layout("dove_choice")
        super().__init__(prompt.display, look["box"], SHADE)
        self._prompt = prompt
        x, y, width, height = look["card"]
        self._cards = {}
        for index, kind in enumerate(KINDS):
            rect = (x + index * look["step"], y, width, height)
            self._cards[kind] = Box(self, rect, FADED)
            Picture(self._cards[kind], rect, faces[kind][0])
        self._dove = Picture(self, (x, y - look["dove"], width, look["dove"]), assets.large("dove", look["dove"]))
        sign = Box(self, look["sign"], colour)
        portrait = sign if sign.display.panel.mono else Box(sign, look["player"], CARD)
        Picture(portrait, look["player"], player[0] if player else None)
        self._hand = Picture(sign, look["hand"])
        self.time = TimeBar(self, look["time"], STEPS)
        self.guard(dove)
        self.changed()

    def show_hand(self) -> None:
        self._hand.show(self._prompt.hand)

    def guard(self, dove: str) -> None:
        for kind, card in self._cards.items():
            card.fill(GOLD if kind == dove else FADED)
        self._dove.move(self._cards[dove].x, self._dove.y)
