"""The screen that announces a new best time: the quickest reaction ever on this handheld."""

from micropython import const

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.gauges import Number
from zvonek.draw.numbers import GLYPHS, TIME
from zvonek.draw.palette import SEATS
from zvonek.rules.common import MAX_PLAYERS
from zvonek.scene import Scene
from zvonek.scenes.ending.result import Result
from zvonek.ui import tunes
from zvonek.ui.heard import Heard
from zvonek.ui.portraits import Portraits
from zvonek.ui.poster import Poster

_SHOWN_MS = const(3000)


class NewBestTime(Scene):
    def __init__(self, context: Context, result: Result, seat: int) -> None:
        super().__init__(context)
        poster, display = Poster(context), context.display
        poster.show("stopwatch", context.text("title.new_record"))
        # The face is small, so that nobody takes this for a second winner's poster.
        portraits = Portraits(display, poster.look, MAX_PLAYERS)
        x, y, width, height = poster.look["frame"]
        face, colour = result.setup.faces[seat], SEATS[result.setup.buttons[seat]]
        portraits.show(face, colour, x + width + poster.look["gap"], y + height - portraits.side)
        if context.settings.shows_times():
            glyphs = assets.series("digit", poster.look["digits"], GLYPHS)
            Number(display, poster.look["figure"], glyphs, result.best[seat], TIME)
        self._heard = Heard(context)

    def begin(self) -> None:
        self.context.sound(tunes.KEPT)

    def press(self, button: int, at: int) -> None:
        self._heard.show(button, True)

    def release(self, button: int, at: int) -> None:
        self._heard.show(button, False)

    def tick(self, now: int) -> None:
        if now > _SHOWN_MS:
            self.finish()
