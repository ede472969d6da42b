"""The bell game in nine tables: ring for those that call, keep still for the others."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import RIGHT, TABLE, WRONG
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


class BellLesson(ScriptedScene):
    def __init__(self, context: Context, button: int) -> None:
        super().__init__(context)
        look = assets.layout("bell_lesson")
        self._coach = Box(context.display, look["coach"], TABLE)
        self._hints = [Picture(self._coach, look[slot]) for slot in ("first", "second")]
        self._pictures = {name: assets.sprite(name, look["first"][2]) for name in ("hand", "bell", "cross", "tick")}
        self.tabletop = BellTabletop(context, [button, (button + 1) % len(context.board.places)], [0, 2])
        self.tabletop.bell_stands = False  # the hints need its room
        self.tabletop.tags.show_faces(self.faces(button))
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
            self._hint(TABLE)
            yield NOTHING, 600
        self.context.sound(tunes.WIN)
        self._hint(RIGHT, "bell", "tick")
        yield NOTHING, 2500

    def _ring(self, reason: int) -> Script:
        if not (yield PRESS, 1500):
            self.tabletop.explain(self.tops, reason)
            self._hint(RIGHT, "hand", "bell")
            yield PRESS, FOREVER
        tag = self.tabletop.tags.each[0]
        self.tabletop.explain(self.tops, reason)
        self._hint(RIGHT, "bell", "tick")
        tag.show_mark(self.tabletop.tags.mark("tick"))
        self.context.sound(tunes.BELL)
        yield NOTHING, 1600
        self.tabletop.take([0, 1], 0, self.now, 500)
        yield NOTHING, 550
        tag.show_count(max(0, tag.count) + 2)

    def _keep_still(self, reason: int) -> Script:
        tag = self.tabletop.tags.each[0]
        while True:
            rang = yield PRESS, 2500
            self.tabletop.explain(self.tops, reason)
            self._hint(WRONG if rang else RIGHT, "bell", "cross")
            tag.show_mark(self.tabletop.tags.mark("cross" if rang else "tick"))
            self.context.sound(tunes.BUZZ if rang else tunes.KEPT)
            yield NOTHING, 2500 if rang else 1800
            if not rang:
                self.tabletop.lay(self.tops)
                self._hint(RIGHT, "tick", "tick")
                yield NOTHING, 900
                return
            self.tabletop.lay(self.tops)  # once more, with the hint still showing
            tag.show_mark(None)

    def _hint(self, colour: int, first: str = "", second: str = "") -> None:
        self._coach.fill(colour)
        self._hints[0].show(self._pictures.get(first))
        self._hints[1].show(self._pictures.get(second))
