"""Runs one game: presses go to the `Race`, its results to the game's `Play` and the journal, and events to the caller.

At any moment the table is live or a verdict is showing. `Play.timer` says when the game next moves on by itself.
"""

from typing import Iterable

from zvonek.engine import NEVER, const
from zvonek.engine.chance import seeded
from zvonek.engine.events import LATE, LIVE, NONE, OVER, RIGHT_PRESS, WRONG_PRESS
from zvonek.engine.journal import LATE_PRESS, PRESS, REOPENED, SHUFFLE, entries
from zvonek.engine.play import Play
from zvonek.engine.race import DECIDED, LAG_MS, OPEN, TIMED
from zvonek.rules import common

_CALM_MS = const(1000)
_SEEDS = 0x10000


class GameLoop:
    """The caller drives it through `press` and `tick`, which return one of `events`, and through `release`."""

    def __init__(self, play: Play, journal: Iterable[int] = b"") -> None:
        """Replay `journal`, so that the game goes on from its end. Raise ValueError if it is damaged."""
        self.play = play
        self._race = play.race
        self._referee = play.referee
        # `update` recomputes these three after each change, so that an idle step only has to read them.
        self.due = NEVER  # `tick` has nothing to do before this time.
        # True while a race can be on, when the caller must avoid flash access and garbage collection.
        self.racing = False
        self.listening = 0  # This is the mask of the people whose press could count now.
        self._won = False  # During a replay, this is True if the previous entry belongs to a race that was won.
        if journal:
            for entry in entries(journal):
                self.read_back(*entry)
            play.journal.clear()  # New entries are appended to the stored journal, which already has the version byte.
            self._race.adapt_head_starts()

    def read_back(self, kind: int, subject: int, reaction: int, _head_start: int, depth: int) -> None:
        """Replay one journal entry, as `entries` yields it."""
        if kind >= PRESS and subject >= (self.play.setup.seats if kind <= LATE_PRESS else 1):
            raise ValueError("damaged journal")
        if kind == LATE_PRESS:
            if not self._won:
                raise ValueError("damaged journal")
            self._race.note_loss(subject, reaction)
            return
        self._race.adapt_head_starts()
        self._won = False
        if kind == PRESS:
            self._won = self._apply_press(subject, reaction, depth)
        elif kind == SHUFFLE:
            self._shuffle_by(reaction)
        elif kind != REOPENED:
            self.play.apply(kind, subject, 0)
        self._race.fresh = kind < PRESS

    def shuffle(self) -> None:
        """Shuffle the face-down cards after a power cut, since players saw those turned after the last save."""
        seed = self.play.chance.below(_SEEDS)
        self._shuffle_by(seed)
        self.play.journal.add_press(SHUFFLE, 0, seed, 0, 0)

    def resume(self, now: int) -> None:
        """Start the game, or go on after a pause. LIVE follows after a calm second.

        A right press that was waiting for rivals with a head start still counts.
        """
        self.play.pause()
        self.play.double_taps.watch_all(now)
        self.play.timer.heard_at = now
        self.play.timer.due = now + _CALM_MS
        self._referee.timed_until = -1
        self._race.fresh = False
        self.update(now)

    def ask_pause(self, now: int) -> None:
        """Request a pause. PAUSE follows when the current race is over, and any verdict has been shown."""
        self.play.pause_asked = True
        self.update(now)

    def shown(self, now: int) -> None:
        """Report that the drawing for CARD or LIVE is complete. Reaction times count from this moment."""
        if self._referee.live:
            self._referee.shown(now)
            self.play.start_waiting()
            self.update(now)

    def press(self, seat: int, at: int, doubt: int = 0) -> int:
        """Handle a seat's press. If its line was noisy, the press may have begun up to `doubt` ms before `at`."""
        if not self._race.people >> seat & 1:
            return NONE
        earlier = self._let_bots_press(at - 1)
        double_taps = self.play.double_taps
        meant = not double_taps.is_repeat(seat, at) and self.play.press(seat, at)
        outcome = self._race.press(seat, at, meant, doubt)
        if outcome != OPEN or (self.deciding() and self._referee.entered >> seat & 1):
            double_taps.watch(seat, at)
        event = self._answer(outcome, seat, at)
        self.update(at)
        return earlier or event

    def release(self, seat: int, at: int) -> None:
        self.play.double_taps.release(seat, at)

    def tick(self, now: int) -> int:
        if now < self.due:
            return NONE
        event = self._let_bots_press(now - LAG_MS) or self._advance(now)
        self.update(now)
        return event

    def deciding(self) -> bool:
        """Return whether a right press is waiting for rivals with a head start.

        The screen must not change meanwhile, or it would tell them that a press is right (referee rule 1).
        """
        return self._referee.live and self._referee.waiting

    def update(self, now: int) -> None:
        """Recompute `due`, `racing` and `listening`. Call it after changing the `Play` from outside this class."""
        play, referee = self.play, self._referee
        due = min(play.timer.due, self._pause_at())
        if self.deciding():
            due = referee.decide_at + LAG_MS
        if referee.tapping:
            due = min(due, referee.next_quiet(now))
        bot_press = self._race.next_bot_press()
        self.due = bot_press + LAG_MS if bot_press < due - LAG_MS else due
        listeners = play.listeners() if referee.live else -1
        self.racing = listeners >= 0
        self.listening = self._race.people & listeners

    def _pause_at(self) -> int:
        return self.play.pause_at() if self.play.pause_asked and self._referee.live else NEVER

    def _advance(self, now: int) -> int:
        play = self.play
        if self.deciding():
            return self._decide(now) if now >= self._referee.decide_at + LAG_MS else NONE
        if now >= self._pause_at():
            return play.pause()
        if now < play.timer.due:
            return NONE
        if self._referee.live:
            return play.move_on(now)
        if play.rules.over:
            play.timer.due = NEVER
            return OVER
        self._race.adapt_head_starts()
        if play.pause_asked:
            return play.pause()
        play.open_table(now)
        return LIVE

    def _let_bots_press(self, until: int) -> int:
        event = NONE
        while (at := self._race.next_bot_press()) <= until:
            seat = self._race.bots.pop()
            result = self._answer(self._race.enter(seat, at, 0), seat, at)
            event = event or result
        return event

    def _answer(self, outcome: int, seat: int, at: int) -> int:
        if outcome == DECIDED:
            return self._decide(at)
        if outcome == TIMED:
            self._journal_loss(seat)
            if seat == self._race.runner_up and not self._referee.live:
                return LATE
        return NONE

    def _decide(self, now: int) -> int:
        play = self.play
        play.seat = winner = self._race.decide(now)
        depth = play.depth()
        won = self._apply_press(winner, self._race.reaction, depth)
        if won and not self._race.fresh:
            play.journal.add(REOPENED, 0)
        self._race.fresh = False
        self._write_press(PRESS, winner, depth)
        for seat in range(play.setup.seats):
            if seat != winner and self._referee.entered >> seat & 1:
                self._journal_loss(seat)
        play.show_verdict(now)
        return RIGHT_PRESS if won else WRONG_PRESS

    def _apply_press(self, seat: int, reaction: int, depth: int) -> bool:
        """Apply a press to the rules, and return whether it was right."""
        runners = self._referee.able & ~self._referee.barred
        stake = self.play.stake()
        verdict = self.play.apply(PRESS, seat, depth)
        if verdict == common.VOID:
            raise ValueError("damaged journal")
        if verdict == common.RIGHT:
            self._race.note_win(seat, reaction, runners, stake)
        return verdict == common.RIGHT

    def _shuffle_by(self, seed: int) -> None:
        chance = seeded(seed)
        for cards in self.play.face_down():
            chance.shuffle(cards)

    def _journal_loss(self, seat: int) -> None:
        self._race.note_loss(seat, self._referee.reactions[seat])
        self._write_press(LATE_PRESS, seat, self._race.doubts[seat])

    def _write_press(self, kind: int, seat: int, depth: int) -> None:
        reaction = self._referee.reactions[seat]
        self.play.journal.add_press(kind, seat, reaction, reaction - self._referee.ranks[seat], depth)
