"""A line of text across a game's table, for the grown-ups."""

from zvonek.context import Context
from zvonek.draw.items import Box, Item, Picture


def show_banner(context: Context, text: str, colour: int, keep_clear: Item) -> Item:
    """Show a banner along the top or bottom edge, whichever is further from `keep_clear`. The caller removes it."""
    display = context.display
    words = context.text(text)
    y = display.height - words.height if keep_clear.y < display.height // 2 else 0
    rect = (0, y, display.width, words.height)
    banner = Box(display, rect, colour)
    Picture(banner, rect, words)
    banner.changed()
    return banner
