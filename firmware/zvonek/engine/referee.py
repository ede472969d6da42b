"""The referee decides which presses count, and who won a race. It knows no game; docs/referee.md has its rules."""

from zvonek.engine import NEVER, const
from zvonek.rules.common import RIGHT, VOID

GUESS_MS = 100  # Nobody reacts faster than this, so an earlier press is void.
_SPOILT_MS = const(600)  # When a card makes a press wrong, a finger may still be on its way for this long.
_QUIET_MS = const(500)
_TIMED_MS = const(2000)
_DRAWING_MS = const(250)  # Drawing a card is assumed to take this long, until `shown` reports the real time.


class Referee:
    def __init__(self, seats: int) -> None:
        self.head_starts = [0] * seats
        self.barred = 0
        self.tapping = 0  # This is the mask of the seats that pressed during a verdict, and have not been quiet since.
        self._quiet_at = [0] * seats

        # These describe the cards in sight.
        self.live = False
        self.ruling = VOID  # This is the verdict that the rules would give a press now.
        self.able = 0  # This is the mask of the seats that the rules allow to press.
        self.appeared = self.opens_at = 0
        self._since = 0  # Reaction times are measured from this time.
        self._grace = self._spoilt_until = 0
        self._carried = self._spoils = False

        # These describe the latest race.
        self.leader = self.runner_up = -1
        self.entered = self.rivals = 0  # These are masks of the seats that have pressed, and of those that still may.
        self.reactions = [0] * seats
        self.ranks = [0] * seats  # A rank is the reaction time less the head start. The lowest wins.
        self.waiting = False  # True while the race has a leader, but a rival with a head start could still win.
        self.decide_at = 0  # From this time on, no rival can beat the leader.
        self._began = self.timed_until = -1

    def reveal(self, now: int, ruling: int, grace: int = GUESS_MS) -> None:
        """Note that a card is appearing, or that the table is live again. Presses are void for the first `grace` ms."""
        if self.live:
            self.rivals = 0
        called = self.live and self.ruling == RIGHT
        self._carried = called and ruling == RIGHT
        self._spoils = called and ruling != RIGHT
        self._grace = grace
        self.ruling = ruling
        self.live = True
        self.shown(now + _DRAWING_MS)

    def shown(self, now: int) -> None:
        """Note that the card is fully drawn. A press is judged by the cards that the player saw (rule 3)."""
        self.appeared = now
        if not self._carried:
            self._since = now
            self.opens_at = now + self._grace
        if self._spoils:
            self._spoilt_until = now + _SPOILT_MS

    def admit(self, able: int) -> None:
        """Set the mask of the seats that the rules allow to press. If all are barred, lift the bars (rule 6)."""
        self.able = able
        self.barred &= able
        if self.barred == able:
            self.barred = 0

    def steady(self, seat: int, at: int) -> bool:
        """Note a press, and return False if the seat has kept tapping ever since a verdict, which voids it (rule 2)."""
        tapping = at < self._quiet_at[seat]
        if tapping or not self.live:
            self._quiet_at[seat] = at + _QUIET_MS
            self.tapping |= 1 << seat
        else:
            self.tapping &= ~(1 << seat)
        return not tapping

    def next_quiet(self, now: int) -> int:
        """Bring `tapping` up to date, and return the time at which it will next change."""
        soonest = NEVER
        for seat in range(len(self._quiet_at)):
            if self._quiet_at[seat] > now:
                soonest = min(soonest, self._quiet_at[seat])
            else:
                self.tapping &= ~(1 << seat)
        return soonest

    def heard(self) -> int:
        """Return the mask of the seats whose press could count."""
        return (self.rivals if self.waiting else self.able & ~self.barred) & ~self.tapping

    def judge(self, seat: int, at: int) -> int:
        """Return VOID, RIGHT or WRONG for a press that `steady` has accepted."""
        if not self.live or at < self.opens_at or not self.heard() >> seat & 1:
            return VOID
        return self.ruling if self.ruling == RIGHT or at >= self._spoilt_until else VOID

    def is_late(self, seat: int, at: int) -> bool:
        """Return whether a press comes just after its race was lost. Such a press is void, but timed (rule 2)."""
        return at <= self.timed_until and self.rivals >> seat & 1 == 1

    def enter(self, seat: int, at: int) -> None:
        """Enter a press in the race. The earliest wins after head starts, and of equals the first entered (rule 1)."""
        late = self.is_late(seat, at)
        if not late and not self.waiting:
            self.waiting = True
            self.leader = self.runner_up = -1
            self.entered = 0
            self.rivals = self.able & ~self.barred if self.ruling == RIGHT else 0
            self._began = self._since
            self.timed_until = -1
        self.entered |= 1 << seat
        self.rivals &= ~self.entered
        ranks = self.ranks
        self.reactions[seat] = at - self._began
        ranks[seat] = self.reactions[seat] - self.head_starts[seat]
        if not late:
            if self.leader < 0 or ranks[seat] < ranks[self.leader]:
                self.leader, seat = seat, self.leader
            self.decide_at = at
            for rival in range(len(ranks)):
                if self.rivals >> rival & 1:
                    self.decide_at = max(self.decide_at, self._began + ranks[self.leader] + self.head_starts[rival])
        if self.runner_up < 0 or ranks[seat] < ranks[self.runner_up]:
            self.runner_up = seat

    def decide(self, now: int) -> int:
        """End the race, and return the winner's seat."""
        self.waiting = False
        self.timed_until = now + _TIMED_MS
        return self.leader
