"""The races of "Just the bell", where real cards or a quiz say when to press. So a race may begin at any moment."""

from zvonek.engine import NEVER, const
from zvonek.engine.referee import Referee
from zvonek.engine.setup import AGE_MS
from zvonek.rules.common import RIGHT

# A button must have been up for this long before a press counts. No card says here that a press was wrong, so only
# this keeps a player who mashes from winning.
_REST_MS = const(1000)


class OpenRace:
    def __init__(self, ages: list[int]) -> None:
        self.referee = Referee(len(ages))
        self.referee.head_starts = [AGE_MS * age for age in ages]
        self.referee.admit((1 << len(ages)) - 1)
        self.order: list[int] = []  # These seats have entered the latest race. The best comes first.
        self._rested_at = [0] * len(ages)  # Each seat's press counts from this time, which is NEVER while it is down.

    def open(self, now: int, grace_ms: int = 0) -> None:
        """Forget the last race, and wait for the next. Presses are void for the first `grace_ms`."""
        self.order.clear()
        self.referee.timed_until = -1
        self.referee.reveal(now, RIGHT, grace_ms)
        self.referee.shown(now)

    def press(self, seat: int, at: int) -> bool:
        """Handle a press, and return whether it has entered the race, in time to win it or too late for that."""
        referee = self.referee
        has_rested = at >= self._rested_at[seat]
        self._rested_at[seat] = NEVER
        if not (has_rested and (referee.is_late(seat, at) or referee.judge(seat, at))):
            return False
        referee.enter(seat, at)
        place = len(self.order)
        while place and referee.ranks[seat] < referee.ranks[self.order[place - 1]]:
            place -= 1
        self.order.insert(place, seat)
        return True

    def release(self, seat: int, at: int) -> None:
        if self._rested_at[seat] == NEVER:  # Any other release ends the press that chose the bell in the menu.
            self._rested_at[seat] = at + _REST_MS

    def is_resting(self, seat: int, now: int) -> bool:
        """Return whether a press of this seat would be void now, because its button has not been left alone."""
        return now < self._rested_at[seat]

    def decide(self, now: int) -> bool:
        """End the race, and return True, if it has a leader whom no head start can beat any more."""
        referee = self.referee
        if not (referee.waiting and now >= referee.decide_at):
            return False
        referee.decide(now)
        referee.live = False
        return True
