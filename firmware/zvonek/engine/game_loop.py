"""Runs one game: presses go to the race, its results to the game's `Play` and the journal, and events to the caller.

The table is either live or showing a verdict, and the timer says when it moves on by itself.
"""

from zvonek.engine import NEVER, const
from zvonek.engine.chance import seeded
from zvonek.engine.events import LATE, LIVE, NONE, OVER, RIGHT_PRESS, WRONG_PRESS
from zvonek.engine.journal import LATE_PRESS, PRESS, REOPENED, SHUFFLE, entries
from zvonek.engine.play import Play
from zvonek.engine.race import DECIDED, LAG_MS, TIMED
from zvonek.rules import common

_CALM_MS = const(1000)
_SEEDS = 0x10000


class GameLoop:
    """`press`, `release` and `tick` each return an event."""

    def __init__(self, play: Play, journal: bytes = b"") -> None:
        """With a journal, the game goes on from its end. Raises ValueError if that is damaged."""
        self.play = play
        self._race = play.race
        self._referee = play.referee
        # Worked out after each change, so that an idle step has only to read them.
        self.due = NEVER  # no tick before this time has anything to do
        self.racing = False  # a race can be on
        self.listening = 0  # the people whose press could count
        self._won = False  # the entry read back last belongs to a race that was won
        if journal:
            for entry in entries(journal):
                self.read_back(*entry)
            play.journal.clear()  # it goes on from the stored one, which has the version
            self._race.adapt_head_starts()

    def read_back(self, kind: int, subject: int, reaction: int, _head_start: int, depth: int) -> None:
        """Repeat one of the journal's `entries`."""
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
        """After a power cut: the cards that were turned since the last save must not come again, known."""
        seed = self.play.chance.below(_SEEDS)
        self._shuffle_by(seed)
        self.play.journal.add_press(SHUFFLE, 0, seed, 0, 0)

    def resume(self, now: int) -> None:
        """Begin, or go on after a pause: a calm moment, then LIVE. A right press that was waiting still stands."""
        self.play.pause()
        self.play.timer.heard_at = now
        self.play.timer.due = now + _CALM_MS
        self._referee.timed_until = -1
        self._race.fresh = False
        self.update(now)

    def ask_pause(self, now: int) -> None:
        """PAUSE follows once the table has had its race, and any verdict has shown."""
        self.play.pause_asked = True
        self.update(now)

    def shown(self, now: int) -> None:
        """The drawing for CARD or LIVE is complete."""
        if self._referee.live:
            self._referee.shown(now)
            self.play.start_waiting()
            self.update(now)

    def press(self, seat: int, at: int, doubt: int = 0) -> int:
        """The press may have begun up to `doubt` ms before `at`."""
        if not self._race.people >> seat & 1:
            return NONE
        earlier = self._let_bots_press(at - 1)
        outcome = self._race.press(seat, at, self.play.press(seat, at), doubt)
        event = self._answer(outcome, seat, at)
        self.update(at)
        return earlier or event

    def release(self, seat: int, at: int) -> int:
        event = self.play.release(seat, at, self.play.gestures.release(seat, at))
        self.update(at)
        return event

    def tick(self, now: int) -> int:
        if now < self.due:
            return NONE
        event = self._let_bots_press(now - LAG_MS) or self._advance(now)
        self.update(now)
        return event

    def deciding(self) -> bool:
        """A right press waits for rivals with a head start. Rule 1: nothing may show until then."""
        return self._referee.live and self._referee.waiting

    def update(self, now: int) -> None:
        """Call after changing the `Play` other than through this table."""
        play, referee = self.play, self._referee
        due = min(play.timer.due, play.gestures.due, self._pause_at())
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
        if now >= play.gestures.due:
            play.seat = play.gestures.held(now)
            return play.hold(now)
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
        """Returns whether it was right."""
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
