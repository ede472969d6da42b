"""A small sign in the colour of the player on turn. It says what a press does now, or what waiting does."""

from zvonek.draw import assets
from zvonek.draw.display import Patch
from zvonek.draw.gauges import TimeBar
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import SKY
from zvonek.draw.sprites import Sprite

STEPS = 8  # A countdown has this many steps, both on the bar and on Mařenka's ladder.


class Prompt(Box):
    def __init__(self, garden: Patch) -> None:
        look = assets.layout("prompt")
        super().__init__(garden, look["box"], SKY)
        self._picture = Picture(self, look["picture"])
        self.time = TimeBar(self, look["time"], STEPS)
        self.basket = assets.sprite("basket", self._picture.width)

    def show(self, sprite: Sprite, colour: int) -> None:
        self.fill(colour)
        self._picture.show(sprite)

    def show_hand(self, colour: int) -> None:
        """Ask for a press. This reads the flash."""
        self.show(assets.sprite("hand", self._picture.width), colour)

    def hide(self) -> None:
        self.fill(SKY)
        self._picture.show(None)
        self.time.show(0, 1)
