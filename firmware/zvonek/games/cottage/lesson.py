"""The cottage game in four turns: turn and keep, rescue Jeníček, get caught and move the dove, rescue again."""

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.games.cottage.tabletop import CottageTabletop
from zvonek.games.cottage.tunes import COO_TUNE, RESCUE_TUNE, WITCH_TUNE
from zvonek.ui import tunes
from zvonek.ui.scripted import FOREVER, HOLD, NOTHING, PRESS, TAP, Script, ScriptedScene

_LEARNER, _PARTNER = 0, 1


class CottageLesson(ScriptedScene):
    def __init__(self, context: Context, button: int) -> None:
        super().__init__(context)
        self.tabletop = CottageTabletop(context, [button, (button + 1) % len(context.board.places)])
        self._tag = self.tabletop.tags.each[_LEARNER]
        self.tabletop.tags.show_faces(self.faces(button))
        self._tag.show_count(0)
        self._coach = self.tabletop.coach()
        size = self._coach.width
        self._hand = assets.sprite("hand", size)
        self._rings = assets.series("ring", size, 9)
        self.wanted = NOTHING
        self._dove = "heart"
        self.tabletop.lay((), self._dove)

    def tick(self, now: int) -> None:
        super().tick(now)
        self.tabletop.tick(now)
        if self.wanted == HOLD:  # the ring fills by itself, to show what a hold is, until a finger takes over
            held = self.gestures.holder >= 0
            self._coach.show(self._rings[self.gestures.fill(now) if held else min(8, now // 120 % 12)])
        else:
            self._coach.show(self._hand if self.wanted and now % 800 < 550 else None)

    def script(self) -> Script:
        yield from self._turn_and_keep()
        yield from self._rescue(("almond", "star", "heart"))
        yield from self._get_caught()
        yield from self._rescue(("heart", "almond", "star"))  # the heart is safe now
        self.context.sound(tunes.WIN)
        self._mark("tick")
        yield NOTHING, 2500

    def _turn_and_keep(self) -> Script:
        self._begin_turn(_LEARNER)
        for turned in (("star",), ("star", "almond")):
            yield from self._ask(TAP, "hand")
            yield from self._turn(turned, 1200)
        yield from self._ask(HOLD, "basket")
        self.context.sound(tunes.KEPT)
        yield from self._win(2)

    def _rescue(self, cards: tuple[str, ...]) -> Script:
        self._begin_turn(_PARTNER)
        yield NOTHING, 1500
        for turned in (cards[:1], cards[:2]):
            yield from self._turn(turned, 100)
            while (yield PRESS, 2200):
                self.tabletop.explain(turned[-1], self._dove, False)
                self._mark("cross")
                self.context.sound(tunes.BUZZ)
                yield NOTHING, 2000
                self.tabletop.lay(turned, self._dove)
                self._mark("")
        yield from self._turn(cards, 100)
        if not (yield PRESS, 1500):
            self.tabletop.raise_alarm(self._dove, self.now)
            self.context.sound(COO_TUNE)
            yield from self._ask(PRESS, "hand")
        self.tabletop.catch(self._dove, True, self.now)
        self.context.sound(RESCUE_TUNE)
        yield from self._win(1)

    def _get_caught(self) -> Script:
        self._begin_turn(_LEARNER)
        for turned in (("star",), ("star", "heart")):
            yield from self._ask(TAP, "hand")
            yield from self._turn(turned, 1200)
        self.tabletop.catch(self._dove, False, self.now)
        self._mark("cross")
        self.context.sound(WITCH_TUNE)
        self.tabletop.flight.launch([self.tabletop.turned], self.tabletop.house, self.now, 700)
        self.tabletop.turned.show(())
        yield NOTHING, 3500
        self.tabletop.lay((), self._dove, True)
        yield from self._ask(TAP, "hand")
        self._dove = "star"
        self.tabletop.lay((), self._dove, True)
        yield from self._ask(HOLD, "hand")

    def _begin_turn(self, seat: int) -> None:
        self.tabletop.lay((), self._dove)
        self.tabletop.give_turn(seat)
        self.tabletop.tags.spotlight(seat)
        self._mark("")

    def _ask(self, gesture: int, mark: str) -> Script:
        self.wanted = gesture
        self._mark(mark)
        yield gesture, FOREVER
        self.wanted = NOTHING

    def _turn(self, turned: tuple[str, ...], shown_ms: int) -> Script:
        self.tabletop.lay(turned, self._dove)
        self.context.sound(tunes.CARD)
        yield NOTHING, shown_ms

    def _win(self, cards: int) -> Script:
        self._mark("tick")
        self.tabletop.tags.spotlight(_LEARNER)
        self.tabletop.flight.launch([self.tabletop.turned], self._tag, self.now, 700)
        self.tabletop.turned.show(())
        yield NOTHING, 750
        self._tag.show_count(self._tag.count + cards)
        yield NOTHING, 2500

    def _mark(self, name: str) -> None:
        self._tag.show_mark(self.tabletop.tags.mark(name))
