"""A `GameLoop` driven as the app drives it, a tick each millisecond, with a log of its events."""

import random

from zvonek import games
from zvonek.engine.chance import Chance
from zvonek.engine.events import CARD, LIVE, OVER, PAUSE
from zvonek.engine.game_loop import GameLoop
from zvonek.engine.setup import read_setup

DRAWING_MS = 7


def setup_for(game, seats, **changes):
    plain = {"bots": [0] * seats, "ages": [0] * seats, "even": False, "first": 0, "tempo": 2000, "options": {}}
    return {"game": game, "buttons": list(range(seats))} | plain | changes


class Sitting:
    def __init__(self, setup, start=None, journal=b"", seed=1):
        self.setup = setup
        typed, chance = read_setup(setup), Chance(random.Random(seed).randbytes)
        play_class = games.play_class(typed.game)
        self.start = start or play_class.deal(typed, chance)
        self.play = play_class(typed, chance, self.start)
        self.engine = GameLoop(self.play, journal)
        self.rules, self.race = self.play.rules, self.play.race
        self.now = 0
        self.log = []  # Each entry is (time, event).
        self._stored = journal
        self.engine.resume(0)

    @property
    def journal(self):
        return self._stored + bytes(self.play.journal.unsaved())

    def resumed(self):
        """Return the same game as it would be restored from its journal."""
        return Sitting(self.setup, self.start, self.journal)

    def turn_card(self):
        """Tap the menu button, which turns a card at the manual tempo."""
        event = self.play.turn_card(self.now)
        self.engine.update(self.now)
        return self.note(event)

    @property
    def events(self):
        return [event for _, event in self.log]

    def note(self, event):
        if event:
            self.log.append((self.now, event))
        if event in (CARD, LIVE):
            self.now += DRAWING_MS
            self.engine.shown(self.now)
        return event

    def wait(self, ms):
        """Let time pass, and return the events."""
        seen, end = len(self.log), self.now + ms
        while self.now < end:
            self.now += 1
            self.note(self.engine.tick(self.now))
        return self.events[seen:]

    def next(self, limit=200_000):
        """Run to the next event and past its drawing, and return it. Return None if none comes within `limit` ms."""
        end = self.now + limit
        while self.now < end:
            self.now = min(end, max(self.now + 1, self.engine.due))
            if event := self.note(self.engine.tick(self.now)):
                return event
        return None

    def until(self, wanted, times=1):
        for _ in range(times):
            while (event := self.next()) != wanted:
                assert event not in (None, OVER, PAUSE), f"got {event} while waiting for {wanted}"
        return self

    def down(self, seat, after=0):
        self.wait(after)
        return self.note(self.engine.press(seat, self.now))

    def up(self, seat, after=0):
        self.wait(after)
        self.engine.release(seat, self.now)

    def tap(self, seat, after=0):
        """Press a seat's button, and release it at once."""
        event = self.down(seat, after)
        self.up(seat)
        return event

    def peel(self, seat, after=0):
        """Press, and run to the next event, which is the answer to the press if that counted."""
        return self.tap(seat, after) or self.next()


def bell_game(*stacks, **changes):
    """Return a bell game whose table is live.

    Each argument names a stack's first cards. Filler cards follow, which never make a ring right by themselves.
    """
    fillers = ["BB", "PP", "BBB", "PPP", "BBBB", "PPPP"]
    start = {"stacks": [stack.split() + [filler] * 60 for stack, filler in zip(stacks, fillers, strict=False)]}
    return Sitting(setup_for("bell", len(stacks), **changes), start).until(LIVE)


def cottage_game(pile, seats=3, hand=("star", "star"), seed=1, **changes):
    """Return a cottage game that is ready for its first card. The dove guards hearts."""
    start = {"pile": pile.split(), "hands": [list(hand) for _ in range(seats)], "dove": "heart"}
    sitting = Sitting(setup_for("cottage", seats, **changes), start, seed=seed).until(LIVE)
    sitting.wait(700)
    return sitting
