"""The timing of the bell game. It turns the cards, or invites the player on turn to, and anyone still in may ring."""

from typing import Any

from zvonek.engine import NEVER, const
from zvonek.engine.chance import Chance
from zvonek.engine.events import CARD, FIRST_OWN, NONE
from zvonek.engine.journal import PRESS
from zvonek.engine.play import Play
from zvonek.engine.setup import Setup
from zvonek.rules.bell import DECK, EASY_DECK, Bell, deal, judge
from zvonek.rules.common import RIGHT, VOID, WRONG

FLIP = 0  # This is the game's only move in the journal. Its subject is always 0.

# These are the game's own events.
OUT = FIRST_OWN  # The seat had no card to turn, and is out.
YOUR_TURN = FIRST_OWN + 1  # The player on turn is invited to turn a card.
PLAYED_OUT = FIRST_OWN + 2  # The last person went out, and the computer players have finished the game unseen.

# A verdict lasts this much longer for each piece of news: a player going out, the last round, or the game's end.
NEWS_MS = 1200
JOIN_MS = 600  # The last verdict lasts this much longer for each pile that has to join its owner's stack.

_USUAL_TEMPO = const(2000)
_INVITED_MS = const(300)  # A press this soon after the invitation could mean ringing or turning, so it is ignored.
_COVERED_MS = const(600)  # A finger may be on its way for this long after the invitation has covered a card.
_IDLE_MS = const(45_000)
_IDLE_CHANCES = const(4)


class BellPlay(Play):
    rules: Bell

    def __init__(self, setup: Setup, chance: Chance, start: dict[str, Any]) -> None:
        options: Any = setup.options
        self.rules = Bell(start["stacks"], setup.first, **options)
        super().__init__(setup, chance)
        # Equal cards share one string, since a string for each card of a custom deck would take kilobytes.
        shared: dict[str, str] = {}
        for stack in self.rules.stacks:
            stack[:] = [shared.setdefault(card, card) for card in stack]
        self.owners: list[int] = []  # For each card under the bell, this has the seat that lost it.
        self.put_out = 0  # This is the mask of the seats that wrong rings have put out. Others ran out of cards.
        self._gone: list[int] = []  # These seats are out, in the order in which they went out.

        # These describe the latest ring, for the view.
        self.judged = list(self.rules.tops)  # These top cards were in sight when the ring was judged.
        self.reason = self.rules.reason()
        self.pile_held = self.stack_held = 0  # The ringer's pile and stack had this many cards before the ring.

        # These serve the option in which players turn their own cards.
        self.by_hand = bool(setup.play_options.get("by_hand"))
        self.invited = False
        self.turning = False  # True once the invited player has pressed.
        self._invited_at = 0
        self._covered_card_matters = False  # True if a ring would be judged otherwise without the covered card.

        self.playing_out = False  # True while the computer players finish the game unseen.
        self._mistaken = 0  # This is the mask of the seats that have rung wrongly since the last card was turned.
        self._chances = 0  # This counts the chances to ring that have come up since a person last pressed.
        self._admit()

    @staticmethod
    def deal(setup: Setup, chance: Chance, deck: dict[str, int] | None = None) -> dict[str, Any]:
        """Shuffle and deal. The owner's custom `deck` replaces the standard one, but not the easy one."""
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
        if self.rules.flip():
            self._mistaken = 0
        else:
            self._admit()
        return VOID

    def open_table(self, now: int) -> None:
        referee = self.referee
        ruling = self.rules.verdict()
        if ruling == RIGHT and referee.ruling != RIGHT and referee.able & ~referee.barred & self.race.people:
            self._chances += 1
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
        # A long silence alone is no reason to pause, since there may have been no chance to ring.
        ignored = self._chances > _IDLE_CHANCES and now - self.timer.heard_at >= _IDLE_MS
        if ignored or self.invited or not (self.setup.tempo or self.by_hand):
            self._chances = 0
            return self.pause()
        if self.by_hand and self.race.people >> self.rules.turn & 1 and self.next_card():
            self.invited = True
            self._invited_at = now
            # This is worked out now, since garbage from each press would add up while the collector is off.
            in_sight = list(self.rules.tops)
            in_sight[self.rules.turn] = None
            self._covered_card_matters = judge(in_sight, self.rules.lone_animal) != self.rules.reason()
            self.timer.due = now + _IDLE_MS
            return YOUR_TURN
        return self._flip(now)

    def press(self, seat: int, at: int) -> bool:
        referee = self.referee
        self.timer.heard_at = at
        self._chances = 0
        if not referee.live:
            return True
        if self.invited and seat == self.rules.turn and not referee.waiting:
            if at >= self._invited_at + _INVITED_MS:
                self.turning = True
                self.take_press(seat, at, at)
            return False
        # The invitation is a face-down card over a pile, and nobody is judged by a card that they cannot see.
        if self.invited and self._covered_card_matters and at >= self._invited_at + _COVERED_MS and not referee.waiting:
            return False
        # One mistake is punished once, however often the player presses for it.
        return not (referee.ruling == WRONG and self._mistaken >> seat & 1)

    def show_verdict(self, now: int, length_ms: int = 0) -> None:
        rules = self.rules
        if not length_ms:
            news = 1 + rules.last_round() if rules.out[self.seat] else 0
            length_ms = self.timer.usual_verdict_ms + news * NEWS_MS
        if rules.over:
            length_ms += NEWS_MS + JOIN_MS * len(self.seats_with_a_pile())
        Play.show_verdict(self, now, length_ms)

    def seats_with_a_pile(self) -> list[int]:
        """Return the seats that are still in and have a pile. At the end, such a pile counts for its owner."""
        rules = self.rules
        return [seat for seat in range(rules.players) if rules.tops[seat] and not rules.out[seat]]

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
        """Rank the players who are out below all others, and among them, rank higher whoever lasted longer."""
        merits = self.rules.scores()
        for place, seat in enumerate(self._gone):
            merits[seat] = place - len(self._gone)
        return merits

    def faces(self) -> list[str]:
        """Return each distinct card face in this game."""
        faces = []
        for cards in self.rules.stacks + self.rules.piles + [self.rules.bell]:
            for card in cards:
                if card not in faces:
                    faces.append(card)
        return faces

    def next_card(self) -> str | None:
        """Return the card that the next flip will show, or None if the seat will drop out instead."""
        stack = self.rules.stacks[self.rules.turn]
        return stack[0] if stack else None

    def turn_card(self, now: int) -> int:
        """Turn a card for a press of the menu button, which is how cards are turned at the manual tempo."""
        self.timer.heard_at = now
        return self._flip(now) if self.referee.live and not self.referee.waiting and not self.playing_out else NONE

    def warned(self) -> int:
        """Return the mask of the seats that their next wrong ring would put out."""
        seats = 0
        for seat in range(self.setup.seats):
            seats |= (self.rules.strikes and self.rules.warned[seat]) << seat
        return seats & self.referee.able

    def rival_of(self, seat: int) -> int:
        """Return the other seat that is still in. Call it only in the last round, when there are two."""
        first = self.rules.out.index(False)
        return self.rules.out.index(False, first + 1) if first == seat else first

    def is_between_rounds_with_piles(self) -> bool:
        """Return whether piles are left after a round, which happens when its winner had cards under the bell.

        No ring counts then until the next card is turned.
        """
        return self.rules.between_rounds and any(self.rules.tops) and not self.rules.over

    def _people_are_in(self) -> bool:
        return self.referee.able & self.race.people != 0

    def _plan(self, ruling: int) -> None:
        """Plan the computer players' rings. None rings wrongly if that would put it out or end the game."""
        careful = -1 if self.rules.last_round() else self.warned()
        self.race.bots.plan(ruling, self.setup.seats - self.rules.tops.count(None), careful)

    def _flip(self, now: int) -> int:
        self.seat = self.rules.turn
        card = self.next_card()
        self.move(FLIP)
        if card:
            self.open_table(now)
            return CARD
        # Dropping out takes as long as turning a card, and changes no card in sight.
        self.timer.due = now + self.wait_ms()
        if self.rules.over or self.rules.last_round():
            # Play stops for this news, since from now on any ring would end the game.
            self.race.fresh = False
            self.show_verdict(now, 2 * NEWS_MS)
        return OUT

    def _play_out(self, now: int) -> int:
        """Make one move of a game that only computer players are left in.

        The next move is due at once. They are made one at a time so that no step of the main loop takes long.
        """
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
        # A wrong ring costs nothing with an empty pile, and little with cards under the bell already. Such a ring bars
        # the seat instead, so that guessing never pays (referee rule 6).
        free = not rules.tops[seat] or rules.pledged[seat]
        verdict = rules.ring(seat)
        if verdict == RIGHT:
            self.referee.barred = 0
        else:
            self._mistaken |= 1 << seat
            self.put_out |= rules.out[seat] << seat
        if verdict == WRONG and free:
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
