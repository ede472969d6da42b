"""A line for the grown-ups, which lies over a game's table."""

from zvonek.context import Context
from zvonek.draw.items import Box, Picture
from zvonek.ui.tags import Tag


def show_banner(context: Context, text: str, colour: int, busy: Tag) -> Box:
    """Show a text along the top or bottom edge, whichever is further from the tag `busy`."""
    display, words = context.display, context.text(text)
    y = display.height - words.height if busy.y < display.height // 2 else 0
    rect = (0, y, display.width, words.height)
    banner = Box(display, rect, colour)
    Picture(banner, rect, words)
    banner.changed()
    return banner
