"""A caption across the middle of the screen, between an icon and the progress circle of a hold."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.gauges import ProgressCircle
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import GOLD, SHADE


class Band(Box):
    def __init__(self, context: Context, look: dict[str, list[int]]) -> None:
        super().__init__(context.display, look["band"], SHADE)
        self._context = context
        self._icon = Picture(self, look["icon"])
        self._caption = Picture(self, look["caption"])
        self._said = ("", "")
        self.progress = ProgressCircle(self, look["progress"])

    def say(self, icon: str, caption: str, chosen: bool = False) -> None:
        self.fill(GOLD if chosen else SHADE)
        if (icon, caption) != self._said:
            self._said = (icon, caption)
            self._icon.show(assets.sprite(icon, self._icon.width))
            self._caption.show(self._context.text("band." + caption))
