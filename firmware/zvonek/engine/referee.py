"""The referee decides which presses count, and who won a race. It knows no game; docs/referee.md has its rules."""

from zvonek.engine import NEVER, const
from zvonek.rules.common import RIGHT, VOID

GUESS_MS = 100  # nobody reacts faster
_SPOILT_MS = const(600)  # a finger may still be on its way to the table before
_QUIET_MS = const(500)
_TIMED_MS = const(2000)
_DRAWING_MS = const(250)  # assumed until `shown` tells better


class Referee:
    def __init__(self, seats: int) -> None:
        self.head_starts = [0] * seats
        self.barred = 0
        self.tapping = 0  # the seats that have not been quiet since a verdict
        self._quiet_at = [0] * seats

        # The table.
        self.live = False
        self.ruling = VOID  # what the rules would say to a press
        self.able = 0  # the seats that the rules would hear
        self.appeared = self.opens_at = 0
        self._since = 0  # reactions count from here
        self._grace = self._spoilt_until = 0
        self._carried = self._spoils = False

        # The latest race.
        self.leader = self.runner_up = -1
        self.entered = self.rivals = 0  # the seats that have pressed, and those that still may
        self.reactions = [0] * seats
        self.ranks = [0] * seats  # reaction less head start: the lowest wins
        self.waiting = False  # it has a leader, but no winner yet
        self.decide_at = 0  # when no rival can beat the leader any more
        self._began = self.timed_until = -1

    def reveal(self, now: int, ruling: int, grace: int = GUESS_MS) -> None:
        """A card appears, or the table is live again. Presses are void for `grace` ms."""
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
        """Rule 3: a press answers the table that the player saw."""
        self.appeared = now
        if not self._carried:
            self._since = now
            self.opens_at = now + self._grace
        if self._spoils:
            self._spoilt_until = now + _SPOILT_MS

    def admit(self, able: int) -> None:
        """Name the seats that the rules would hear. Rule 6: bars lift when nobody is left to press."""
        self.able = able
        self.barred &= able
        if self.barred == able:
            self.barred = 0

    def steady(self, seat: int, at: int) -> bool:
        """Note a press. Rule 2: it is void from a seat that has tapped ever since a verdict."""
        tapping = at < self._quiet_at[seat]
        if tapping or not self.live:
            self._quiet_at[seat] = at + _QUIET_MS
            self.tapping |= 1 << seat
        else:
            self.tapping &= ~(1 << seat)
        return not tapping

    def next_quiet(self, now: int) -> int:
        """Bring `tapping` up to date, and say when it changes next."""
        soonest = NEVER
        for seat in range(len(self._quiet_at)):
            if self._quiet_at[seat] > now:
                soonest = min(soonest, self._quiet_at[seat])
            else:
                self.tapping &= ~(1 << seat)
        return soonest

    def heard(self) -> int:
        """The seats whose press could count."""
        return (self.rivals if self.waiting else self.able & ~self.barred) & ~self.tapping

    def judge(self, seat: int, at: int) -> int:
        """VOID, RIGHT or WRONG for a steady press."""
        if not self.live or at < self.opens_at or not self.heard() >> seat & 1:
            return VOID
        return self.ruling if self.ruling == RIGHT or at >= self._spoilt_until else VOID

    def is_late(self, seat: int, at: int) -> bool:
        """Rule 2: a press that lost the race is void, but timed."""
        return at <= self.timed_until and self.rivals >> seat & 1 == 1

    def enter(self, seat: int, at: int) -> None:
        """Time a press. Rule 1: the earliest wins, after head starts; of equals, the first entered."""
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
        """End the race, and name its winner."""
        self.waiting = False
        self.timed_until = now + _TIMED_MS
        return self.leader
