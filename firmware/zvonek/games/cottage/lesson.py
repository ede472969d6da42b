"""The cottage game's lesson: the tale, and then a few turns with chosen cards, at the game's own pace.

The learner peels and keeps cards, rescues Jeníček with help, gets caught and moves the dove, and rescues him unaided.
"""

from micropython import const

from zvonek.context import Context
from zvonek.draw.palette import BACKGROUND, SEATS
from zvonek.engine import NEVER
from zvonek.engine.setup import ROBOTS
from zvonek.games.cottage import CLIMB_MS, COO_TUNE, HINT_MS, LOOKING_MS, RESCUE_TUNE, SETTLE_MS, story
from zvonek.games.cottage.scenery import load_the_rest, set_the_table
from zvonek.rules.common import MAX_PLAYERS
from zvonek.rules.cottage import KINDS
from zvonek.ui import tunes
from zvonek.ui.scripted import FOREVER, NOTHING, PRESS, Script, ScriptedScene
from zvonek.ui.tags import Tags

_LEARNER = const(0)
_SNAIL = const(1)
_HEDGEHOG = const(2)
_VERDICT_MS = const(2500)
_PILE = const(20)
_FULL_STACK = const(8)
# In the learner's tries at a rescue, her rival grabs this late. The first is before the witch comes out, as in a game.
_RIVAL_MS = (1400, 2500, 4000)


class CottageLesson(ScriptedScene):
    def __init__(self, context: Context, button: int) -> None:
        super().__init__(context, button)
        self.dove = "heart"
        self.scores = [1, 1, 1]
        self.turner = -1  # This seat is on turn. It is -1 during the tale.
        self.turned: list[str] = []
        self._pile = _PILE
        self._has_kept = self._was_caught = self._is_barred = False
        self._countdown_ends = NEVER
        text, _, figures = story.PAGES[0]
        story.show_page(context, text, figures)

    def tick(self, now: int) -> None:
        super().tick(now)
        if self.turner < 0:
            return
        self.tabletop.tick(self.now)
        if self.tabletop.dove_choice and self._countdown_ends != NEVER:
            self.tabletop.dove_choice.time.show(self._countdown_ends - self.now, SETTLE_MS)
        elif self._countdown_ends != NEVER:
            self.tabletop.climb(self._countdown_ends - self.now, CLIMB_MS)

    def script(self) -> Script:
        yield from self._tell_the_tale()
        yield from self._own_turn(2)
        if not self._has_kept:
            yield from self._own_turn(3)
        yield from self._rescue_with_help()
        if not self._was_caught:
            yield from self._own_turn(0)
        for rival_ms in _RIVAL_MS:
            score = self.scores[_LEARNER]
            yield from self._rescue_unaided(rival_ms)
            if self.scores[_LEARNER] > score:
                break
        self._begin_turn(_LEARNER)
        self.context.sound(tunes.WIN)
        self._mark(_LEARNER, "crown")
        yield NOTHING, _VERDICT_MS

    def _tell_the_tale(self) -> Script:
        yield PRESS, FOREVER
        for text, tune, figures in story.PAGES[1:]:
            story.show_page(self.context, text, figures)
            self.context.sound(tune)
            yield NOTHING, LOOKING_MS
            yield PRESS, FOREVER
        self._set_the_table()

    def _set_the_table(self) -> None:
        context = self.context
        context.display.show(BACKGROUND, [])
        place = context.board.places[self.button]
        buttons, places = ([(first + step) % MAX_PLAYERS for step in (0, 2, 4)] for first in (self.button, place))
        self.tags = Tags(context, buttons, places=places)
        self.tabletop = set_the_table(context, self.tags, True)
        load_the_rest(self.tabletop)
        self._faces = self.faces() + [ROBOTS[1]]  # A game has rescues only with three or more players.
        self.tags.seat(self._faces, "gingerbread_back", _FULL_STACK)

    def _own_turn(self, safe_cards: int) -> Script:
        """She peels for as long as she dares. After `safe_cards` cards comes a guarded one."""
        tabletop = self.tabletop
        self._begin_turn(_LEARNER)
        yield NOTHING, LOOKING_MS
        tabletop.prompt.show_hand(tabletop.frame.colour)
        yield PRESS, FOREVER
        for _ in range(safe_cards):
            self._peel_a_safe_card()
            yield NOTHING, LOOKING_MS
            if (yield PRESS, HINT_MS - LOOKING_MS):
                continue
            if len(self.turned) == 1:  # A hand shows her that she may go on, and the basket that she may stop.
                tabletop.prompt.show_hand(tabletop.frame.colour)
            else:
                tabletop.prompt.show_basket(tabletop.frame.colour)
            self._countdown_ends = self.now + CLIMB_MS
            goes_on = yield PRESS, CLIMB_MS
            self._countdown_ends = NEVER
            if not goes_on:
                yield from self._keep()
                return
        yield from self._get_caught()

    def _keep(self) -> Script:
        self._has_kept = True
        self.context.sound(tunes.KEPT)
        self.tabletop.keep(_LEARNER, self.now, _VERDICT_MS)
        yield from self._win(_LEARNER, len(self.turned))

    def _get_caught(self) -> Script:
        self._was_caught = True
        self._peel(self.dove)
        yield NOTHING, HINT_MS
        self._raise_alarm()
        yield NOTHING, HINT_MS
        yield from self._rescue_by(_HEDGEHOG)
        self._begin_turn(_LEARNER)
        choice = self.tabletop.offer_dove(self.dove)
        yield NOTHING, LOOKING_MS
        choice.show_hand()
        while True:
            self._countdown_ends = self.now + SETTLE_MS
            if not (yield PRESS, SETTLE_MS):
                break
            self.dove = KINDS[(KINDS.index(self.dove) + 1) % len(KINDS)]
            self.context.sound(tunes.CLICK)
            choice.guard(self.dove)
        self._countdown_ends = NEVER

    def _rescue_with_help(self) -> Script:
        """The lesson points at the card, and no witch comes out until she has pressed. So she learns to watch cards."""
        yield from self._lead_up_to_an_alarm(_SNAIL, 2)
        if self._is_barred:
            yield from self._lose_the_race(HINT_MS, _HEDGEHOG)
            yield from self._lead_up_to_an_alarm(_SNAIL, 0)
        if not (yield PRESS, HINT_MS):
            self.tabletop.point_out_guarded_card()
            self.tabletop.prompt.show_hand(SEATS[self.button])
            yield PRESS, FOREVER
        yield from self._rescue_by(_LEARNER)

    def _rescue_unaided(self, rival_ms: int) -> Script:
        yield from self._lead_up_to_an_alarm(_HEDGEHOG, 1)
        if self._is_barred:
            yield from self._lose_the_race(min(rival_ms, HINT_MS), _SNAIL)
            return
        grabbed = yield PRESS, min(rival_ms, HINT_MS)
        if not grabbed and rival_ms > HINT_MS:
            self._raise_alarm()
            grabbed = yield PRESS, rival_ms - HINT_MS
        yield from self._rescue_by(_LEARNER if grabbed else _SNAIL)

    def _lead_up_to_an_alarm(self, robot: int, safe_cards: int) -> Script:
        """A robot peels some safe cards, at which a grab is false, and then a guarded one."""
        self._begin_turn(robot)
        yield NOTHING, HINT_MS
        for _ in range(safe_cards):
            self._peel_a_safe_card()
            if (yield NOTHING if self._is_barred else PRESS, _VERDICT_MS):
                yield from self._grab_falsely()
        self._peel(self.dove)

    def _grab_falsely(self) -> Script:
        """As in a game, she loses a card, and may not grab again in this turn."""
        self._is_barred = True
        self.tabletop.refuse_grab()
        self._mark(_LEARNER, "cross")
        self.context.sound(tunes.BUZZ)
        if self.scores[_LEARNER]:
            self.scores[_LEARNER] -= 1
            self._pile += 1
            self.tabletop.take_back(_LEARNER, self.now)
            self._show_counts()
        yield NOTHING, _VERDICT_MS
        self.tabletop.lay(self.turned, self.dove)
        self._mark(_LEARNER, "barred")
        yield NOTHING, LOOKING_MS

    def _lose_the_race(self, after_ms: int, rival: int) -> Script:
        yield NOTHING, after_ms
        yield from self._rescue_by(rival)

    def _rescue_by(self, seat: int) -> Script:
        self.tabletop.prompt.hide()
        self.context.sound(RESCUE_TUNE)
        self.tabletop.rescue(seat, self.now, _VERDICT_MS)
        yield from self._win(seat, 1)

    def _raise_alarm(self) -> None:
        self.tabletop.raise_alarm(self.now)
        self.context.sound(COO_TUNE)

    def _begin_turn(self, seat: int) -> None:
        self.turner, self.turned, self._is_barred = seat, [], False
        self.tabletop.lay((), self.dove, self._faces[seat])
        self.tabletop.give_turn(seat)
        self._show_counts()
        for other, tag in enumerate(self.tags.each):
            tag.light(other == seat)
            self._mark(other, "hand" if other == seat else "")

    def _peel_a_safe_card(self) -> None:
        safe = [kind for kind in KINDS if kind != self.dove]
        self._peel(safe[len(self.turned) % len(safe)])

    def _peel(self, card: str) -> None:
        self.turned.append(card)
        self._pile = max(1, self._pile - 1)
        self.tabletop.peel(card)
        self._show_counts()
        self.context.sound(tunes.CARD)

    def _win(self, seat: int, cards: int) -> Script:
        self._mark(seat, "tick")
        self.tags.spotlight(seat)
        yield NOTHING, _VERDICT_MS // 2
        self.scores[seat] += cards
        self._show_counts()
        yield NOTHING, _VERDICT_MS * 2 // 3

    def _show_counts(self) -> None:
        self.tabletop.show_pile_size(self._pile)
        self.tags.show_lead(self.scores)
        for tag, score in zip(self.tags.each, self.scores):
            tag.show_count(score)

    def _mark(self, seat: int, name: str) -> None:
        self.tags.each[seat].show_mark(self.tags.mark(name))


LESSON = CottageLesson
