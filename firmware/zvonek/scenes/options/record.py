"""Shows the handheld's best time, and offers to clear it."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.gauges import Number
from zvonek.draw.numbers import GLYPHS, TIME
from zvonek.scenes.options import OptionsPage
from zvonek.ui.choices import Choice


class Record(OptionsPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "stopwatch", "")
        glyphs = assets.series("digit", assets.layout("poster")["digits"], GLYPHS)
        Number(self.band, self.band.look["caption"], glyphs, context.settings.best_time_ms, TIME)

    def choices(self) -> list[Choice]:
        return [Choice("clear", "cross", "title.clear")]
