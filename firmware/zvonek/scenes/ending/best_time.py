"""The screen that announces a new best time: the quickest reaction ever on this handheld."""

from micropython import const

from zvonek.context import Context
from zvonek.draw.gauges import Number
from zvonek.draw.numbers import TIME
from zvonek.draw.palette import SEATS
from zvonek.scene import Scene
from zvonek.scenes.ending.result import Result
from zvonek.ui import tunes
from zvonek.ui.heard import Heard
from zvonek.ui.poster import Poster

_SHOWN_MS = const(3000)


class NewBestTime(Scene):
    def __init__(self, context: Context, result: Result, seat: int) -> None:
        super().__init__(context)
        poster = Poster(context)
        poster.show(result.setup.faces[seat], context.text("title.new_record"))
        poster.show_badge("stopwatch")
        poster.frame.fill(SEATS[result.setup.buttons[seat]])
        Number(context.display, poster.look["figure"], poster.glyphs(), result.best[seat], TIME)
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
