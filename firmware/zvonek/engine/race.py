"""The races of one game: who enters them, with what head start, and the result of the latest one."""

from zvonek.engine import NEVER, const
from zvonek.engine.bots import Bots
from zvonek.engine.chance import Chance
from zvonek.engine.evener import Evener
from zvonek.engine.referee import Referee
from zvonek.engine.setup import AGE_MS, Setup

# `Race.press` and `Race.enter` return one of these.
OPEN = 0  # Nothing is decided: the press was void, or a rival with a head start may still beat it.
DECIDED = 1  # Nobody can beat the leader any more.
TIMED = 2  # The press lost a race that is already over, and only its time was noted.

PHOTO_FINISH_MS = 2
LAG_MS = 4  # A press may be reported this many ms after its edge, so every deadline is enforced this much later.

_LOOKING_MS = const(200)  # Nobody can recognise a card faster, so a quicker press was a guess.


class Race:
    def __init__(self, setup: Setup, chance: Chance) -> None:
        self.referee = Referee(setup.seats)
        self.referee.head_starts = head_starts = [AGE_MS * age for age in setup.ages]
        self.bots = Bots(setup.bots, chance)
        people = [seat for seat in range(setup.seats) if not setup.bots[seat]]
        self.people = sum(1 << seat for seat in people)
        self._evener = None
        if setup.even and len(people) > 1:
            self._evener = Evener(head_starts, setup.ages, people, setup.learnt)
        self.best = [0] * setup.seats  # This is each seat's best time in a clean race that it won, or 0 for none.
        self.doubts = [0] * setup.seats  # Each seat's press may have begun this many ms before its timestamp.
        self.fresh = False  # True if the cards in sight are new, and were not already seen before a verdict or a pause.

        # These describe the latest race.
        self.reaction = self.margin = 0
        self.runner_up = -1
        self.photo_finish = False

    def press(self, seat: int, at: int, meant: bool, doubt: int) -> int:
        """Handle a person's press. `meant` is False if the game has taken it for something other than racing."""
        return self.enter(seat, at, doubt) if self.referee.steady(seat, at) and meant else OPEN

    def enter(self, seat: int, at: int, doubt: int) -> int:
        referee = self.referee
        is_late = referee.is_late(seat, at)
        if not is_late and not referee.judge(seat, at):
            return OPEN
        referee.enter(seat, at)
        self.doubts[seat] = doubt
        if is_late:
            self._compare()
            return TIMED
        return DECIDED if referee.decide_at <= at else OPEN

    def next_bot_press(self) -> int:
        """Return the time of the next press by a computer player, or NEVER."""
        return NEVER if self.bots.delay == NEVER else self.referee.appeared + self.bots.delay

    def decide(self, now: int) -> int:
        """End the race, and return the winner's seat."""
        winner = self.referee.decide(now)
        self.reaction = self.referee.reactions[winner]
        self._compare()
        return winner

    def note_win(self, seat: int, reaction: int, runners: int, stake: int) -> None:
        """Update the best times and the handicap. Like `note_loss`, it also runs when a journal is replayed."""
        clean = self.fresh and reaction >= _LOOKING_MS
        if clean and not 0 < self.best[seat] <= reaction:
            self.best[seat] = reaction
        if self._evener:
            self._evener.open(seat, reaction, runners, stake, clean)

    def note_loss(self, seat: int, reaction: int) -> None:
        if self._evener:
            self._evener.time(seat, reaction)

    def adapt_head_starts(self) -> None:
        if self._evener:
            self._evener.close()

    def learnt(self) -> list[list[int]]:
        """Return the handicap ratings, in the form that `Setup.learnt` takes for the next game."""
        return self._evener.learnt() if self._evener else []

    def _compare(self) -> None:
        """Work out the runner-up, the margin, and whether the race was a photo finish.

        The runner-up is normally second in rank. If that press clearly lost, but another one's timestamp is so doubtful
        that it is too close to call, the doubtful one is shown instead.
        """
        referee = self.referee
        second = referee.runner_up
        if second >= 0 and not self._is_too_close(second):
            for seat in range(len(self.doubts)):
                if self._is_too_close(seat):
                    second = seat
        self.runner_up = second
        self.margin = 0 if second < 0 else max(0, referee.ranks[second] - referee.ranks[referee.leader])
        self.photo_finish = second >= 0 and self._is_too_close(second)

    def _is_too_close(self, seat: int) -> bool:
        referee = self.referee
        lost = seat != referee.leader and referee.entered >> seat & 1 == 1
        return lost and referee.ranks[seat] - self.doubts[seat] - referee.ranks[referee.leader] <= PHOTO_FINISH_MS
