"""The timing of the bell game: it deals, or invites the player on turn to, and everyone who is still in may ring."""

from typing import Any

from zvonek.engine import NEVER, const
from zvonek.engine.chance import Chance
from zvonek.engine.events import CARD, FIRST_OWN, NONE
from zvonek.engine.journal import PRESS
from zvonek.engine.play import Play
from zvonek.engine.setup import Setup
from zvonek.rules.bell import DECK, EASY_DECK, Bell, deal
from zvonek.rules.common import RIGHT, VOID

FLIP = 0  # the game's one move in the journal; its subject is 0

# Events.
OUT = FIRST_OWN  # the seat had no card to turn
YOUR_TURN = FIRST_OWN + 1  # the player on turn is invited to turn a card
PLAYED_OUT = FIRST_OWN + 2  # the last person was out, so the computer players have finished the game at once

NEWS_MS = 1200  # for each of going out, the last round's beginning, and a sudden end

_USUAL_TEMPO = const(2000)
_INVITED_MS = const(300)  # a press so soon after the invitation may be a ring or a turn, so it is neither
_IDLE_MS = const(45_000)
_IDLE_CHANCES = const(4)


class BellPlay(Play):
    rules: Bell

    def __init__(self, setup: Setup, chance: Chance, start: dict[str, Any]) -> None:
        options: Any = setup.options
        self.rules = Bell(start["stacks"], setup.first, **options)
        super().__init__(setup, chance)
        shared: dict[str, str] = {}  # a string for each card of an owner's deck would take kilobytes
        for stack in self.rules.stacks:
            stack[:] = [shared.setdefault(card, card) for card in stack]
        self.owners: list[int] = []  # of each card under the bell
        self._gone: list[int] = []  # the seats that are out, in the order in which they went

        # The latest ring.
        self.judged = list(self.rules.tops)  # the table that it was judged on
        self.reason = self.rules.reason()
        self.pile_held = self.stack_held = 0  # the ringer's cards before it

        # Turning by hand.
        self.by_hand = bool(setup.play_options.get("by_hand"))
        self.invited = False
        self.turning = False  # the invited player has pressed
        self._turns_from = 0

        self.playing_out = False  # True while the computer players finish the game unseen.
        self._pressed = 0  # the seats that have pressed since the table closed
        self._chances = 0  # how often the table has begun to call since a person pressed
        self._admit()

    @staticmethod
    def deal(setup: Setup, chance: Chance, deck: dict[str, int] | None = None) -> dict[str, Any]:
        """An owner's `deck` takes the place of the box's."""
        if setup.play_options.get("deck") == "easy":
            cards = list(EASY_DECK)
        elif deck:
            cards = [card for card in sorted(deck) for _ in range(deck[card])]
        else:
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
        self._pressed = 0
        self.invited = self.turning = self.playing_out = False
        referee.reveal(now, ruling)
        self._plan(ruling)
        self.start_waiting()

    def wait_ms(self) -> int:
        return self.setup.tempo or (_IDLE_MS if self._people_are_in() and not self.by_hand else _USUAL_TEMPO)

    def move_on(self, now: int) -> int:
        if self.turning:
            return self._flip(now)
        if not self._people_are_in():
            return self._play_out(now) if self.race.people else self._flip(now)
        # Silence alone means nothing: there may have been no reason to ring.
        ignored = self._chances > _IDLE_CHANCES and now - self.timer.heard_at >= _IDLE_MS
        if ignored or self.invited or not (self.setup.tempo or self.by_hand):
            self._chances = 0
            return self.pause()
        if self.by_hand and self.race.people >> self.rules.turn & 1 and self.next_card():
            self.invited = True
            self._turns_from = now + _INVITED_MS
            self.timer.due = now + _IDLE_MS
            return YOUR_TURN
        return self._flip(now)

    def press(self, seat: int, at: int) -> bool:
        referee = self.referee
        self.timer.heard_at = at
        self._chances = 0
        if not referee.live:
            # A seat's first press may be a late ring, so only a further one can be a hold.
            if (self._pressed | referee.entered) >> seat & 1:
                self.gestures.press(seat, at)
            self._pressed |= 1 << seat
        elif self.invited and seat == self.rules.turn and not referee.waiting:
            if at >= self._turns_from:
                self.turning = True
                self.timer.due = at
            return False
        return True

    def show_verdict(self, now: int, length_ms: int = 0) -> None:
        rules = self.rules
        news = 0
        if rules.out[self.seat]:
            news = 1 + (rules.over or rules.last_round())
        elif rules.over and not rules.between_rounds:  # a wrong ring in the last round
            news = 1
        Play.show_verdict(self, now, length_ms or self.timer.usual_verdict_ms + news * NEWS_MS)

    def face_down(self) -> list[list[str]]:
        return self.rules.stacks

    def listeners(self) -> int:
        return -1 if self.playing_out else self.referee.heard()

    def stake(self) -> int:
        cards = len(self.rules.bell)
        for pile in self.rules.piles:
            cards += len(pile)
        return cards

    def merits(self) -> list[int]:
        """Those who are out come last, and of them whoever lasted longer is ahead."""
        merits = self.rules.scores()
        for place, seat in enumerate(self._gone):
            merits[seat] = place - len(self._gone)
        return merits

    def faces(self) -> list[str]:
        """Each that is in this game, once."""
        faces = []
        for cards in self.rules.stacks + self.rules.piles + [self.rules.bell]:
            for card in cards:
                if card not in faces:
                    faces.append(card)
        return faces

    def next_card(self) -> str | None:
        """What the next flip shows; None if the seat drops out instead."""
        stack = self.rules.stacks[self.rules.turn]
        return stack[0] if stack else None

    def turn_card(self, now: int) -> int:
        """The menu button, at the tempo that leaves the cards to it."""
        self.timer.heard_at = now
        return self._flip(now) if self.referee.live and not self.referee.waiting and not self.playing_out else NONE

    def warned(self) -> int:
        """The seats that their next wrong ring would put out."""
        seats = 0
        for seat in range(self.setup.seats):
            seats |= (self.rules.strikes and self.rules.warned[seat]) << seat
        return seats & self.referee.able

    def rival_of(self, seat: int) -> int:
        """In the last round."""
        first = self.rules.out.index(False)
        return self.rules.out.index(False, first + 1) if first == seat else first

    def is_between_rounds_with_piles(self) -> bool:
        """The exception has left piles on the table, and no ring counts until the next card."""
        return self.rules.between_rounds and any(self.rules.tops) and not self.rules.over

    def _people_are_in(self) -> bool:
        return self.referee.able & self.race.people != 0

    def _plan(self, ruling: int) -> None:
        """No computer player throws a game away: it takes care when a wrong ring would be its last."""
        careful = -1 if self.rules.last_round() else self.warned()
        self.race.bots.plan(ruling, self.setup.seats - self.rules.tops.count(None), careful)

    def _flip(self, now: int) -> int:
        self.seat = self.rules.turn
        card = self.next_card()
        self.move(FLIP)
        if card:
            self.open_table(now)
            return CARD
        self.timer.due = now + self.wait_ms()  # dropping out takes a card's beat, and leaves the table as it is
        if self.rules.over:
            self.show_verdict(now, 2 * NEWS_MS)
        return OUT

    def _play_out(self, now: int) -> int:
        """Make one move of the computer players' finish. The next is due at once, so no single step takes long."""
        rules, bots = self.rules, self.race.bots
        self._plan(rules.verdict())
        delay = bots.delay
        seat = bots.pop()
        if delay == NEVER or not self.referee.heard() >> seat & 1:
            self.move(FLIP)
        else:
            self._ring(seat)
            self.journal.add_press(PRESS, seat, delay, 0, 0)
        bots.plan(VOID, 0)
        self.playing_out = not rules.over
        if self.playing_out:
            self.timer.due = now
            return NONE
        self.show_verdict(now, NEWS_MS)
        return PLAYED_OUT

    def _ring(self, seat: int) -> int:
        rules = self.rules
        self.judged[:] = rules.tops
        self.reason = rules.reason()
        self.pile_held = len(rules.piles[seat])
        self.stack_held = len(rules.stacks[seat])
        # Rule 6: a wrong ring costs nothing with no pile, and next to nothing with cards under the bell already.
        free = not rules.tops[seat] or rules.pledged[seat]
        verdict = rules.ring(seat)
        if verdict == RIGHT:
            self.referee.barred = 0
        elif free:
            self.referee.barred |= 1 << seat
        self._admit()
        self.owners = (self.owners + [seat] * (len(rules.bell) - len(self.owners)))[: len(rules.bell)]
        return verdict

    def _admit(self) -> None:
        able = 0
        for seat in range(self.setup.seats):
            if not self.rules.out[seat]:
                able |= 1 << seat
            elif seat not in self._gone:
                self._gone.append(seat)
        self.referee.admit(able)
        self.barred = self.referee.barred


PLAY = BellPlay
