"""The pace of the bell game: it deals by itself, and everyone who is still in may ring."""

from zvonek.rules.bell import DECK, Bell, deal
from zvonek.rules.common import RIGHT, VOID

from .events import CARD, NONE, OUT
from .journal import FLIP, PRESS
from .table import Table

const = int
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .chance import Chance

_USUAL_TEMPO = const(2000)
_LATE_RING_MS = const(500)  # so soon after a verdict, a loser's press is still a ring and no hold
_IDLE_MS = const(45_000)
_IDLE_CHANCES = const(4)


class Play(Table):
    game: Bell

    def __init__(
        self,
        setup: "dict[str, Any]",
        chance: "Chance",
        start: "dict[str, Any] | None" = None,
        journal: "bytes | memoryview" = b"",
    ) -> None:
        if start is None:
            cards = list(DECK)
            chance.shuffle(cards)
            start = {"stacks": deal(cards, len(setup["buttons"]), setup["first"])}
        self.start = start
        self.game = game = Bell(start["stacks"], setup["first"], **setup["options"])
        self.judged = list(game.tops)
        self.reason = game.reason()
        self._chances = 0  # how often the table has begun to call since a person pressed
        super().__init__(setup, chance, journal)

    def next_card(self) -> "str | None":
        """What the next flip shows; None if the seat drops out instead."""
        stack = self.game.stacks[self.game.turn]
        return stack[0] if stack else None

    def turn_card(self, now: int) -> int:
        """The menu button, where the players turn the cards themselves."""
        self._touched = now
        if not self._referee.live or self._referee.waiting:
            return NONE
        event = self._flip(now)
        self._settle(now)
        return event

    def _apply(self, kind: int, subject: int, depth: int) -> int:
        game = self.game
        verdict = VOID
        if kind == FLIP:
            if not game.flip():
                self._admit()
        elif kind == PRESS:
            self.judged[:] = game.tops
            self.reason = game.reason()
            # Rule 6: a wrong ring costs nothing with no pile, and next to nothing with cards under the bell already.
            free = not game.tops[subject] or game.pledged[subject]
            verdict = game.ring(subject)
            if verdict == RIGHT:
                self._referee.barred = 0
            elif free:
                self._referee.barred |= 1 << subject
            self._admit()
        else:
            raise ValueError("damaged journal")
        return verdict

    def _admit(self) -> None:
        able = 0
        for seat in range(len(self.best)):
            if not self.game.out[seat]:
                able |= 1 << seat
        self._referee.admit(able)
        self.barred = self._referee.barred

    def _go_live(self, now: int) -> None:
        referee = self._referee
        ruling = self.game.verdict()
        if ruling == RIGHT and referee.ruling != RIGHT and referee.able & ~referee.barred & self._people:
            self._chances += 1
        referee.reveal(now, ruling)
        self._next = self._pace(referee.appeared)
        if self._bots:
            self._bots.plan(ruling, len(self.best) - self.game.tops.count(None))

    def _pace(self, now: int) -> int:
        tempo: int = self.setup["tempo"] or (_IDLE_MS if self._referee.able & self._people else _USUAL_TEMPO)
        return now + tempo

    def _beat(self, now: int) -> int:
        if self._referee.able & self._people:
            # Silence alone means nothing: there may have been no reason to ring.
            ignored = self._chances > _IDLE_CHANCES and now - self._touched >= _IDLE_MS
            if ignored or not self.setup["tempo"]:
                self._chances = 0
                return self._pause()
        return self._flip(now)

    def _flip(self, now: int) -> int:
        self.seat = self.game.turn
        card = self.next_card()
        self._move(FLIP)
        if card:
            self._go_live(now)
            return CARD
        self._next = self._pace(now)  # dropping out takes a card's beat, and leaves the table as it is
        if self.game.over:
            self._rest(now, self._usual_ms)
        return OUT

    def _touch(self, seat: int, at: int) -> bool:
        referee = self._referee
        self._touched = at
        self._chances = 0
        if not referee.live and not (referee.is_late(seat, at) and at < self._next - self.verdict_ms + _LATE_RING_MS):
            self._gestures.press(seat, at)
        return True

    def _choose(self, now: int) -> int:
        return self._pause()

    def _armed(self) -> int:
        return self._referee.heard()

    def _depth(self) -> int:
        return 0
