"""The bell game's lesson: nine pairs of cards, for each of which the learner must either ring or keep still."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import BACKGROUND, RIGHT, WRONG
from zvonek.games.bell.tabletop import BellTabletop
from zvonek.rules import bell
from zvonek.ui import tunes
from zvonek.ui.scripted import FOREVER, NOTHING, PRESS, Script, ScriptedScene

_TABLES = (
    ("P", "P"),
    ("B", "S"),
    ("BL", "BL"),
    ("BL", "BS"),
    ("elephant", "B"),
    ("elephant", "S"),
    ("monkey", "P"),
    ("monkey", "L"),
    ("pig", "S"),
)
_FACES = ("B", "P", "S", "L", "BL", "BS", "elephant", "monkey", "pig")


class BellLesson(ScriptedScene):
    def __init__(self, context: Context, button: int) -> None:
        super().__init__(context, button)
        look = assets.layout("bell_lesson")
        self._coach = Box(context.display, look["coach"], BACKGROUND)
        self._picture = Picture(self._coach, look["hint"])
        self.tabletop = BellTabletop(context, [button, (button + 1) % len(context.board.places)], _FACES, [0, 2])
        self.tabletop.tags.show_faces(self.faces())
        self.tops = _TABLES[0]

    def tick(self, now: int) -> None:
        super().tick(now)
        self.tabletop.flight.tick(now)

    def script(self) -> Script:
        for self.tops in _TABLES:
            reason = bell.judge(self.tops)
            for seat in range(2):
                self.tabletop.lay((self.tops[0], self.tops[1] if seat else None))
                self.context.sound(tunes.CARD)
                if not seat:
                    yield NOTHING, 700
            yield from self._keep_still(reason) if reason in (bell.DISLIKE, bell.NOTHING) else self._ring(reason)
            self.tabletop.lay((None, None))
            self.tabletop.tags.each[0].show_mark(None)
            self._hint(BACKGROUND)
            yield NOTHING, 600
        self.context.sound(tunes.WIN)
        self._hint(RIGHT, "tick")
        yield NOTHING, 2500

    def _ring(self, reason: int) -> Script:
        if not (yield PRESS, 1500):
            self.tabletop.explain(self.tops, reason)
            self._hint(RIGHT, "hand")
            yield PRESS, FOREVER
        tag = self.tabletop.tags.each[0]
        self.tabletop.explain(self.tops, reason)
        self._hint(RIGHT, "tick")
        tag.show_mark(self.tabletop.tags.mark("tick"))
        self.context.sound(tunes.BELL)
        yield from self._swing()
        yield NOTHING, 1050
        self.tabletop.take([0, 1], tag, self.now)
        yield NOTHING, 550
        tag.show_count(max(0, tag.count) + 2)

    def _keep_still(self, reason: int) -> Script:
        tag = self.tabletop.tags.each[0]
        while True:
            rang = yield PRESS, 2500
            self.tabletop.explain(self.tops, reason)
            self._hint(WRONG if rang else RIGHT, "bell_void")
            tag.show_mark(self.tabletop.tags.mark("cross" if rang else "tick"))
            self.context.sound(tunes.BUZZ if rang else tunes.KEPT)
            if rang:
                self.tabletop.bell.call(self.context.text("call.oops"), tag.colour)
                yield from self._swing()
            yield NOTHING, 1800
            self.tabletop.bell.call(None)
            if not rang:
                self.tabletop.lay(self.tops)
                self._hint(RIGHT, "tick")
                yield NOTHING, 900
                return
            self.tabletop.lay(self.tops)  # Show the same cards for another try, with the hint still showing.
            tag.show_mark(None)

    def _swing(self) -> Script:
        for wait_ms in self.tabletop.swing():
            yield NOTHING, wait_ms

    def _hint(self, colour: int, name: str = "") -> None:
        self._coach.fill(colour)
        self._picture.show(assets.sprite(name, self._picture.width) if name else None)


LESSON = BellLesson
