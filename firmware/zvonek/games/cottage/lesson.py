"""The cottage game's lesson: the tale, and then four turns.

The learner turns cards and keeps them, rescues Jeníček, gets caught and moves the dove, and rescues him again.
"""

from micropython import const

from zvonek.context import Context
from zvonek.draw import assets
from zvonek.draw.palette import BACKGROUND, SKY
from zvonek.engine.setup import ROBOTS
from zvonek.games.cottage import story
from zvonek.games.cottage.figure import Prop
from zvonek.games.cottage.notice import NOTICE_MS, Notice
from zvonek.games.cottage.scenery import set_the_table
from zvonek.games.cottage.tunes import COO_TUNE, RESCUE_TUNE, WITCH_TUNE
from zvonek.rules.common import MAX_PLAYERS
from zvonek.ui import tunes
from zvonek.ui.scripted import FOREVER, HOLD, NOTHING, PRESS, TAP, Script, ScriptedScene
from zvonek.ui.tags import Tags

_LEARNER = const(0)
_PAGE_MS = const(3200)
_VERDICT_MS = const(2500)


class CottageLesson(ScriptedScene):
    def __init__(self, context: Context, button: int) -> None:
        super().__init__(context, button)
        self.wanted = NOTHING
        self._dove = "heart"
        self._telling = True
        self._notice: Notice | None = None
        text, _, figures = story.PAGES[0]
        story.show_page(context, text, figures)

    def tick(self, now: int) -> None:
        super().tick(now)
        if self._telling:
            return
        self.tabletop.tick(self.now)
        if self._notice:
            self._notice.tick(now)
        if self.wanted == HOLD:  # The circle fills by itself to show what a hold is, until a finger takes over.
            held = self.gestures.holder >= 0
            self._coach.show(self._circles[self.gestures.fill(now) if held else min(8, now // 120 % 12)])
        else:
            self._coach.show(self._hand if self.wanted and now % 800 < 550 else None)

    def script(self) -> Script:
        yield from self._tell_the_tale()
        yield from self._turn_and_keep()
        yield from self._rescue(1, ("almond", "star", "heart"))
        yield from self._get_caught()
        # The dove has moved to the star, so the heart is safe now.
        yield from self._rescue(2, ("heart", "almond", "star"))
        self.context.sound(tunes.WIN)
        self._mark("tick")
        self._notice = Notice(self.context, [("jenicek", "two_players"), ("dove", "dove_stays")], self.now)
        yield NOTHING, 2 * NOTICE_MS

    def _tell_the_tale(self) -> Script:
        """Show the tale's pages one after another. A press turns the page sooner."""
        yield PRESS, _PAGE_MS
        for text, tune, figures in story.PAGES[1:]:
            story.show_page(self.context, text, figures)
            self.context.sound(tune)
            yield PRESS, _PAGE_MS
        self._set_the_table()
        self._telling = False

    def _set_the_table(self) -> None:
        context = self.context
        context.display.show(BACKGROUND, [])
        place = context.board.places[self.button]
        buttons, places = ([(first + step) % MAX_PLAYERS for step in (0, 2, 4)] for first in (self.button, place))
        self.tags = Tags(context, buttons, places=places)
        self.tabletop = set_the_table(context, self.tags, True)
        self._faces = self.faces() + [ROBOTS[1]]  # A game has rescues only with three or more players.
        self.tags.show_faces(self._faces)
        self._tag = self.tags.each[_LEARNER]
        self._tag.show_count(0)
        x, y, size = assets.layout("cottage")["coach"]
        self._hand = assets.sprite("hand", size)
        self._circles = assets.series("progress", size, 9)
        self._coach = Prop(context.display, (x, y), self._hand, SKY)

    def _turn_and_keep(self) -> Script:
        self._begin_turn(_LEARNER)
        for card in ("star", "almond"):
            yield from self._ask(TAP, "hand")
            yield from self._turn(card, 1200)
        yield from self._ask(HOLD, "basket")
        self.context.sound(tunes.KEPT)
        self.tabletop.keep(_LEARNER, self.now, _VERDICT_MS)
        yield from self._win(2)

    def _rescue(self, partner: int, cards: tuple[str, ...]) -> Script:
        self._begin_turn(partner)
        yield NOTHING, 1500
        for count in (1, 2):
            yield from self._turn(cards[count - 1], 100)
            while (yield PRESS, 2200):
                self.tabletop.refuse_grab()
                self._mark("cross")
                self.context.sound(tunes.BUZZ)
                yield NOTHING, 2000
                self.tabletop.lay(cards[:count], self._dove)
                self._mark("")
        yield from self._turn(cards[2], 100)
        if not (yield PRESS, 1500):
            self.tabletop.raise_alarm(self.now)
            self.context.sound(COO_TUNE)
            yield from self._ask(PRESS, "hand")
        self.context.sound(RESCUE_TUNE)
        self.tabletop.rescue(_LEARNER, self.now, _VERDICT_MS)
        yield from self._win(1)

    def _get_caught(self) -> Script:
        self._begin_turn(_LEARNER)
        for card in ("star", "heart"):
            yield from self._ask(TAP, "hand")
            yield from self._turn(card, 1200)
        self._mark("cross")
        self.context.sound(WITCH_TUNE)
        self.tabletop.lose(self.now, _VERDICT_MS)
        yield NOTHING, 3000
        self.tabletop.lay((), self._dove, True, self._faces[_LEARNER])
        yield from self._ask(TAP, "hand")
        self._dove = "star"
        self.tabletop.move_dove(self._dove, self.now)
        yield from self._ask(HOLD, "hand")

    def _begin_turn(self, seat: int) -> None:
        self.tabletop.lay((), self._dove, False, self._faces[seat])
        self.tabletop.give_turn(seat)
        self.tags.spotlight(seat)
        self._mark("")

    def _ask(self, gesture: int, mark: str) -> Script:
        self.wanted = gesture
        self._mark(mark)
        yield gesture, FOREVER
        self.wanted = NOTHING

    def _turn(self, card: str, shown_ms: int) -> Script:
        self.tabletop.peel(card, self.now)
        self.context.sound(tunes.CARD)
        yield NOTHING, shown_ms

    def _win(self, cards: int) -> Script:
        self._mark("tick")
        self.tags.spotlight(_LEARNER)
        yield NOTHING, _VERDICT_MS // 2
        self._tag.show_count(self._tag.count + cards)
        yield NOTHING, _VERDICT_MS * 2 // 3

    def _mark(self, name: str) -> None:
        self._tag.show_mark(self.tags.mark(name))


LESSON = CottageLesson
