"""Tells the grown-ups at the table that the game is not being saved."""

from zvonek.context import Context
from zvonek.draw.items import Box, Item, Picture
from zvonek.draw.palette import WRONG


def show_not_saved(context: Context, keep_clear: Item) -> Item:
    """Show a banner along the top or bottom edge, whichever is further from `keep_clear`. The caller removes it."""
    display = context.display
    words = context.text("note.not_saved")
    y = display.height - words.height if keep_clear.y < display.height // 2 else 0
    rect = (0, y, display.width, words.height)
    banner = Box(display, rect, WRONG)
    Picture(banner, rect, words)
    banner.changed()
    return banner
