"""The bell game's lesson: five short rounds with chosen cards, judged by the game's own rules."""

from micropython import const

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.items import Box, Picture
from zvonek.draw.palette import BACKGROUND, RIGHT, WRONG
from zvonek.games.bell import OUT_TUNE
from zvonek.games.bell.tabletop import FLIGHT_MS, BellTabletop
from zvonek.rules import common
from zvonek.rules.bell import Bell
from zvonek.ui import tunes
from zvonek.ui.scripted import FOREVER, NOTHING, PRESS, Script, ScriptedScene

# Each round's cards are turned in this order, over and over, until the learner rings rightly.
_ROUNDS = (
    ("P", "P"),
    ("B", "S", "BL", "BS", "BS"),
    ("S", "elephant", "B"),
    ("L", "monkey", "P"),
    ("S", "pig"),
)
_FACES = ("B", "P", "S", "L", "BL", "BS", "elephant", "monkey", "pig")
_LEARNER = const(0)
_STACK = const(12)
_CARD_MS = const(2500)
_VERDICT_MS = const(1200)


class BellLesson(ScriptedScene):
    def __init__(self, context: Context, button: int) -> None:
        super().__init__(context, button)
        look = assets.layout("bell_lesson")
        self._coach = Box(context.display, look["coach"], BACKGROUND)
        self._picture = Picture(self._coach, look["hint"])
        self.tabletop = BellTabletop(context, [button, (button + 1) % len(context.board.places)], _FACES, True)
        self.tabletop.tags.seat(self.faces(), "card_back", 2 * _STACK)
        self._tag = self.tabletop.tags.each[_LEARNER]
        self._deal()

    def tick(self, now: int) -> None:
        super().tick(now)
        self.tabletop.flight.tick(now)

    def script(self) -> Script:
        yield NOTHING, 700
        for cards in _ROUNDS:
            turned = 0
            while not turned or not self.rules.between_rounds:
                self._turn(cards[turned % len(cards)])
                turned += 1
                yield from self._answer()
            self._show_table()
            yield NOTHING, 600
        self.context.sound(tunes.WIN)
        self._hint(RIGHT, "tick")
        yield NOTHING, 2500

    def _deal(self) -> None:
        self.rules = Bell([["B"] * _STACK] * 2)
        self._show_table()

    def _turn(self, card: str) -> None:
        self.rules.stacks[self.rules.turn][:1] = [card]  # This replaces the top card, so nobody runs out of cards.
        self.rules.flip()
        self.context.sound(tunes.CARD)
        self._show_table()

    def _answer(self) -> Script:
        """Let the learner ring or keep still. She gets a hint if she overlooks a chance."""
        if self.rules.verdict() == common.RIGHT:
            if not (yield PRESS, 1500):
                self.tabletop.explain(self.rules.tops, self.rules.reason())
                self._hint(RIGHT, "hand")
                yield PRESS, FOREVER
            yield from self._ring_rightly()
        elif (yield PRESS, _CARD_MS if all(self.rules.tops) else _VERDICT_MS):
            yield from self._ring_wrongly()
        elif all(self.rules.tops):
            self.tabletop.explain(self.rules.tops, self.rules.reason())
            self._hint(RIGHT, "bell_void")
            self._tag.show_mark(self.tabletop.tags.mark("tick"))
            self.context.sound(tunes.KEPT)
            yield NOTHING, 1800

    def _ring_rightly(self) -> Script:
        rules, tabletop = self.rules, self.tabletop
        self._hint(RIGHT, "tick")
        yield from self._ring("tick", tunes.BELL)
        taken = [seat for seat, card in enumerate(tabletop.cards) if card.face and not rules.tops[seat]]
        tabletop.take(taken, self._tag, self.now)
        yield NOTHING, FLIGHT_MS + 100

    def _ring_wrongly(self) -> Script:
        """Her pile goes under the bell. A second mistake in a row puts her out, and the lesson deals anew."""
        rules, tabletop = self.rules, self.tabletop
        if rules.verdict() == common.VOID:
            return
        lost = [_LEARNER] if rules.tops[_LEARNER] else []
        self._hint(WRONG, "bell_void")
        tabletop.bell.call(self.context.text("call.oops"), self._tag.colour)
        yield from self._ring("cross", tunes.BUZZ)
        tabletop.take(lost, tabletop.bell, self.now)
        yield NOTHING, FLIGHT_MS
        if rules.out[_LEARNER]:
            self.context.sound(OUT_TUNE)
            tabletop.bell.call(self.context.text("call.bye"), self._tag.colour)
            tabletop.show_door(_LEARNER)
            self._tag.show_mark(None)
            self._tag.show_count(-1)
            yield NOTHING, 2 * _VERDICT_MS
            self._deal()
        else:
            self._show_table()
        yield NOTHING, _VERDICT_MS

    def _ring(self, mark: str, tune: bytes) -> Script:
        self.tabletop.explain(self.rules.tops, self.rules.reason())
        self.rules.ring(_LEARNER)
        self._tag.show_mark(self.tabletop.tags.mark(mark))
        self.context.sound(tune)
        for wait_ms in self.tabletop.ring(_LEARNER if self.rules.between_rounds else -1):
            yield NOTHING, wait_ms
        yield NOTHING, _VERDICT_MS

    def _show_table(self) -> None:
        rules, tabletop = self.rules, self.tabletop
        tabletop.lay(rules.tops)
        tabletop.bell.call(None)
        tabletop.bell.show_under([self.button] * len(rules.bell))
        for tag, stack in zip(tabletop.tags.each, rules.stacks):
            tag.show_count(len(stack))
        self._tag.show_mark(None)
        self._tag.show_icons(tabletop.tags.mark("cross" if rules.warned[_LEARNER] else ""), None)
        tabletop.tags.show_lead(rules.scores())
        self._hint(BACKGROUND)

    def _hint(self, colour: int, name: str = "") -> None:
        self._coach.fill(colour)
        self._picture.show(assets.sprite(name, self._picture.width) if name else None)


LESSON = BellLesson
