"""The pace of the bell game: it deals by itself, and everyone who is still in may ring."""

from typing import Any

from zvonek.engine.chance import Chance
from zvonek.engine.events import CARD, FIRST_OWN, NONE
from zvonek.engine.journal import PRESS
from zvonek.engine.play import Play
from zvonek.engine.setup import Setup
from zvonek.rules.bell import DECK, Bell, deal
from zvonek.rules.common import RIGHT, VOID

FLIP = 0  # the game's one move in the journal; its subject is 0

OUT = FIRST_OWN  # an event: the seat had no card to turn

_USUAL_TEMPO = 2000
_LATE_RING_MS = 500  # so soon after a verdict, a loser's press is still a ring and no hold
_IDLE_MS = 45_000
_IDLE_CHANCES = 4


class BellPlay(Play):
    rules: Bell

    def __init__(self, setup: Setup, chance: Chance, start: dict[str, Any]) -> None:
        options: Any = setup.options
        self.rules = Bell(start["stacks"], setup.first, **options)
        super().__init__(setup, chance)
        self.judged = list(self.rules.tops)  # the table that the latest ring was judged on
        self.reason = self.rules.reason()
        self._chances = 0  # how often the table has begun to call since a person pressed
        self._admit()

    @staticmethod
    def deal(setup: Setup, chance: Chance) -> dict[str, Any]:
        cards = list(DECK)
        chance.shuffle(cards)
        return {"stacks": deal(cards, setup.seats, setup.first)}

    def apply(self, kind: int, subject: int, depth: int) -> int:
        if kind == PRESS:
            return self._ring(subject)
        if kind != FLIP or subject:
            raise ValueError("damaged journal")
        if not self.rules.flip():
            self._admit()
        return VOID

    def open_table(self, now: int) -> None:
        referee = self.referee
        ruling = self.rules.verdict()
        if ruling == RIGHT and referee.ruling != RIGHT and referee.able & ~referee.barred & self.race.people:
            self._chances += 1
        referee.reveal(now, ruling)
        self.race.bots.plan(ruling, self.setup.seats - self.rules.tops.count(None))
        self.start_waiting()

    def wait_ms(self) -> int:
        return self.setup.tempo or (_IDLE_MS if self._people_are_in() else _USUAL_TEMPO)

    def move_on(self, now: int) -> int:
        if self._people_are_in():
            # Silence alone means nothing: there may have been no reason to ring.
            ignored = self._chances > _IDLE_CHANCES and now - self.timer.heard_at >= _IDLE_MS
            if ignored or not self.setup.tempo:
                self._chances = 0
                return self.pause()
        return self._flip(now)

    def press(self, seat: int, at: int) -> bool:
        self.timer.heard_at = at
        self._chances = 0
        late_ring = self.referee.is_late(seat, at) and self.timer.into_verdict(at) < _LATE_RING_MS
        if not self.referee.live and not late_ring:
            self.gestures.press(seat, at)
        return True

    def face_down(self) -> list[list[str]]:
        return self.rules.stacks

    def stake(self) -> int:
        cards = len(self.rules.bell)
        for pile in self.rules.piles:
            cards += len(pile)
        return cards

    def next_card(self) -> str | None:
        """What the next flip shows; None if the seat drops out instead."""
        stack = self.rules.stacks[self.rules.turn]
        return stack[0] if stack else None

    def turn_card(self, now: int) -> int:
        """The menu button, where the players turn the cards themselves."""
        self.timer.heard_at = now
        return self._flip(now) if self.referee.live and not self.referee.waiting else NONE

    def _people_are_in(self) -> bool:
        return self.referee.able & self.race.people != 0

    def _flip(self, now: int) -> int:
        self.seat = self.rules.turn
        card = self.next_card()
        self.move(FLIP)
        if card:
            self.open_table(now)
            return CARD
        self.timer.due = now + self.wait_ms()  # dropping out takes a card's beat, and leaves the table as it is
        if self.rules.over:
            self.show_verdict(now)
        return OUT

    def _ring(self, seat: int) -> int:
        rules = self.rules
        self.judged[:] = rules.tops
        self.reason = rules.reason()
        # Rule 6: a wrong ring costs nothing with no pile, and next to nothing with cards under the bell already.
        free = not rules.tops[seat] or rules.pledged[seat]
        verdict = rules.ring(seat)
        if verdict == RIGHT:
            self.referee.barred = 0
        elif free:
            self.referee.barred |= 1 << seat
        self._admit()
        return verdict

    def _admit(self) -> None:
        able = 0
        for seat in range(self.setup.seats):
            if not self.rules.out[seat]:
                able |= 1 << seat
        self.referee.admit(able)
        self.barred = self.referee.barred
