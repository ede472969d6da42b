"""The strip across the middle of a menu: an icon, a caption, a bar for the time, and what the menu button does."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.items import Box, Picture, TimeBar
from zvonek.draw.palette import BACKGROUND, BLACK

_BLOCKS = 10
_LOOK = assets.layout("band")


class Band(Box):
    def __init__(self, context: Context, icon: str, caption: str, menu_icon: str) -> None:
        """Each of the three names may be empty. The menu button is the ladybird's nose, at the screen's right edge."""
        self.look = look = _LOOK
        super().__init__(context.display, look["box"], BACKGROUND)
        self._context = context
        if icon:
            Picture(self, look["icon"], assets.sprite(icon, look["icon"][2]))
        self._caption = Picture(self, look["caption"])
        self.said = ""
        self.say(caption)
        self.time = TimeBar(self, look["time"], _BLOCKS)
        if menu_icon and context.settings.menu_is_wired():
            Picture(Box(self, look["menu"], BLACK), look["menu"], assets.sprite(menu_icon, look["icon"][2]))

    def say(self, caption: str) -> None:
        if caption != self.said:
            self.said = caption
            self._caption.show(self._context.text(caption))
