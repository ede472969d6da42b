"""The tale that opens the lesson, a page at a time."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import BACKGROUND, LAWN, SKY
from zvonek.games.cottage import COO_TUNE, RESCUE_TUNE, WITCH_TUNE
from zvonek.games.cottage.figure import Prop
from zvonek.ui import tunes

# Each page has the name of its text, its tune, and the pictures on it.
PAGES = (
    ("found", tunes.CARD, ("marenka_showing", "jenicek_waiting", "cottage")),
    ("peel", tunes.KEPT, ("dove", "heart", "marenka_peeling")),
    ("alarm", COO_TUNE, ("dove_coo", "witch", "marenka_running")),
    ("fright", WITCH_TUNE, ("jenicek_frozen", "witch")),
    ("rescue", RESCUE_TUNE, ("jenicek_rescued",)),
)


def show_page(context: Context, text: str, figures: tuple[str, ...]) -> None:
    """Replace whatever is on the screen with one page of the tale."""
    look, display = assets.layout("story"), context.display
    display.show(BACKGROUND, [])
    sky = Box(display, look["sky"], SKY)
    Box(sky, look["lawn"], LAWN)
    size, step = look["figure"], look["step"]
    left = (display.width - size - step * (len(figures) - 1)) // 2
    for index, name in enumerate(figures):
        Prop(sky, (left + index * step, look["top"]), assets.sprite(name, size), SKY)
    Prop(sky, look["hand"], assets.sprite("hand", look["hand"][2]), SKY)  # Each page waits for a press.
    for index, rect in enumerate(look["lines"]):
        Picture(display, rect, context.text("story.%s_%d" % (text, index + 1)))
