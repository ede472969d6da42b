"""What every game's `Play` shares: presses go to the referee, moves to the rules and the journal, events to the app.

The table is either live or showing a verdict, and one timer says when it moves on by itself. A game subclasses `Table`
and fills in the hooks that are declared at its top.
"""

from zvonek.rules import common

from .events import LATE, LIVE, NONE, OVER, PAUSE, RIGHT, WRONG
from .gestures import Gestures
from .journal import LATE_PRESS, PRESS, Journal, entries
from .referee import Referee

const = int
TYPE_CHECKING = False
if TYPE_CHECKING:
    from abc import abstractmethod
    from typing import Any

    from .bots import Bots
    from .chance import Chance
    from .evener import Evener

_AGE_MS = const(200)  # a child's head start; a small child has twice that
_CALM_MS = const(1000)
_LAG_MS = const(5)  # an edge may reach us this much after it happened, so no deadline is enforced sooner
_PHOTO_FINISH_MS = const(2)
_NEVER = const(0x3FFFFFFF)


class Table:
    if TYPE_CHECKING:
        game: Any

        @abstractmethod
        def _apply(self, kind: int, subject: int, depth: int) -> int:
            """Make a move in the rules and keep the bars. For a press, return the rules' verdict."""

        @abstractmethod
        def _admit(self) -> None:
            """Tell the referee whom the rules would hear, and publish the bars."""

        @abstractmethod
        def _go_live(self, now: int) -> None:
            """Show the referee and the computer players the table as it is, and set the timer."""

        @abstractmethod
        def _pace(self, now: int) -> int:
            """When the table that appeared now moves on by itself."""

        @abstractmethod
        def _beat(self, now: int) -> int:
            """Move on: the timer ran out on a live table."""

        @abstractmethod
        def _choose(self, now: int) -> int:
            """A hold is complete."""

        @abstractmethod
        def _touch(self, seat: int, at: int) -> bool:
            """A person pressed. Return whether that may be a ring or grab."""

        @abstractmethod
        def _armed(self) -> int:
            """The seats whose press could count on the live table, or -1 if no race can be on."""

        @abstractmethod
        def _depth(self) -> int:
            """The chance in the press that is about to be applied."""

    def __init__(self, setup: "dict[str, Any]", chance: "Chance", journal: "bytes | memoryview") -> None:
        seats = len(setup["buttons"])
        self.setup = setup
        self.seat: int = setup["first"]
        self.live = self.racing = self.deciding = self.photo_finish = False
        self.listening = self.barred = self.reaction = self.margin = 0
        self.holder = self.runner_up = -1
        self.best = [0] * seats
        self.verdict_ms = self._usual_ms = 2500 if setup["tempo"] > 2000 else 1500
        self.due = _NEVER  # no tick before this time has anything to do
        self._next = _NEVER  # the timer
        self._touched = 0  # when the game last heard from the people that it waits for
        self._won = False  # the last move was a right press
        self._chance = chance
        self._referee = Referee(seats)
        self._gestures = Gestures(seats)
        self._journal = Journal()
        self._people = 0
        for seat in range(seats):
            self._people |= (not setup["bots"][seat]) << seat
            self._referee.head_starts[seat] = _AGE_MS * setup["ages"][seat]

        # Loaded only when needed: bytecode takes heap.
        self._bots: "Bots | None" = None
        if any(setup["bots"]):
            from .bots import Bots

            self._bots = Bots(setup["bots"], chance)
        self._evener: "Evener | None" = None
        if setup["even"]:
            from .evener import Evener

            self._evener = Evener(setup["ages"], setup["game"] != "bell" or bool(setup["options"].get("rounds")))

        self._admit()
        for entry in entries(journal):
            if entry[0] < PRESS:
                self._move(entry[0], entry[1])
            elif entry[1] < seats:
                self._timed_move(*entry)
            else:
                raise ValueError("damaged journal")
            self._journal.restart(journal)
        if self._evener:
            self._evener.adapt(self._referee.head_starts)

    def journal(self) -> memoryview:
        return self._journal.view()

    def forget_journal(self) -> None:
        """From now on `journal` gives only what follows, for the caller to append to what it has stored."""
        self._journal.restart(b"")

    def head_start(self, seat: int) -> int:
        return self._referee.head_starts[seat]

    def fill(self, now: int) -> int:
        return self._gestures.fill(now)

    def resume(self, now: int) -> None:
        """Begin, or go on after a pause: a calm moment, then LIVE. A right press that was waiting still stands."""
        self._touched = now
        self._referee.timed_until = -1
        self._pause()
        self._next = now + _CALM_MS
        self._settle(now)

    def shown(self, now: int) -> None:
        """The drawing for CARD or LIVE is complete."""
        if self._referee.live:
            self._referee.shown(now)
            self._next = self._pace(now)
            self._settle(now)

    def press(self, seat: int, at: int) -> int:
        if not self._people >> seat & 1:
            return NONE
        earlier = self._bots_press(at - 1)
        meant = self._touch(seat, at)
        event = self._press(seat, at) if self._referee.steady(seat, at) and meant else NONE
        self._settle(at)
        return earlier or event

    def release(self, seat: int, at: int) -> int:
        self._gestures.release(seat, at)
        self._settle(at)
        return NONE

    def tick(self, now: int) -> int:
        if now < self.due:
            return NONE
        event = self._bots_press(now - _LAG_MS) or self._advance(now)
        self._settle(now)
        return event

    def _advance(self, now: int) -> int:
        referee = self._referee
        if referee.live and referee.waiting:  # rule 1: nothing shows until the race is decided
            return self._decide(now) if now >= referee.decide_at + _LAG_MS else NONE
        if now >= self._gestures.due:
            self.seat = self._gestures.held(now)
            return self._choose(now)
        if now < self._next:
            return NONE
        if referee.live:
            return self._beat(now)
        if self.game.over:
            self._next = _NEVER
            return OVER
        if self._evener:
            self._evener.adapt(self._referee.head_starts)
        self._go_live(now)
        return LIVE

    def _bots_press(self, until: int) -> int:
        event = NONE
        bots = self._bots
        while bots and bots.delay <= until - self._referee.appeared:
            at = self._referee.appeared + bots.delay
            result = self._press(bots.pop(), at)
            event = event or result
        return event

    def _press(self, seat: int, at: int) -> int:
        referee = self._referee
        if referee.is_late(seat, at):
            referee.enter(seat, at)
            self._record(LATE_PRESS, seat, 0)
            return LATE if referee.runner_up == seat and not referee.live else NONE
        if not referee.judge(seat, at):
            return NONE
        referee.enter(seat, at)
        return self._decide(at) if referee.decide_at <= at else NONE

    def _decide(self, now: int) -> int:
        referee = self._referee
        self.seat = winner = referee.decide(now)
        self.reaction = referee.reactions[winner]
        self._record(PRESS, winner, self._depth())
        for seat in range(len(self.best)):
            if seat != winner and referee.entered >> seat & 1:
                self._record(LATE_PRESS, seat, 0)
        self._rest(now, self._usual_ms)
        return RIGHT if self._won else WRONG

    def _record(self, kind: int, seat: int, depth: int) -> None:
        """Journal a timed press, and publish how its race stands."""
        referee = self._referee
        reaction = referee.reactions[seat]
        self._timed_move(kind, seat, min(reaction, 0xFFFF), reaction - referee.ranks[seat], depth)
        self.runner_up = second = referee.runner_up
        self.margin = 0 if second < 0 else max(0, referee.ranks[second] - referee.ranks[referee.leader])
        self.photo_finish = second >= 0 and self.margin <= _PHOTO_FINISH_MS

    def _move(self, kind: int, subject: int = 0) -> None:
        """Every lasting change goes through here or `_timed_move`, both in play and when a journal is read back."""
        self._apply(kind, subject, 0)
        self._won = False
        self._journal.add(kind, subject)

    def _timed_move(self, kind: int, seat: int, reaction: int, head_start: int, depth: int) -> None:
        runners = self._referee.able & ~self._referee.barred
        if kind == PRESS:
            verdict = self._apply(kind, seat, depth)
            self._won = verdict == common.RIGHT
            if self._won and not 0 < self.best[seat] <= reaction:
                self.best[seat] = reaction
        if not (verdict if kind == PRESS else self._won):
            raise ValueError("damaged journal")
        if self._won and self._evener:
            if kind == PRESS:
                self._evener.race(runners)
            self._evener.learn(seat, reaction)
        self._journal.add(kind, seat)
        self._journal.add_timing(reaction, head_start, depth)

    def _rest(self, now: int, length: int) -> None:
        """Close the table for a verdict."""
        self._referee.live = False
        self._next = now + length
        self.verdict_ms = length

    def _pause(self) -> int:
        self._referee.live = False
        self._next = _NEVER
        self._gestures.cancel()
        return PAUSE

    def _settle(self, now: int) -> None:
        """Work out now what the app reads on each step, so that an idle tick is one comparison."""
        referee = self._referee
        due = min(self._next, self._gestures.due)
        if referee.live and referee.waiting:
            due = referee.decide_at + _LAG_MS
        if referee.tapping:
            due = min(due, referee.next_quiet(now))
        if self._bots and self._bots.delay < due - referee.appeared - _LAG_MS:
            due = referee.appeared + self._bots.delay + _LAG_MS
        self.due = due
        armed = self._armed() if referee.live else -1
        self.racing = armed >= 0
        self.live = referee.live
        self.deciding = referee.live and referee.waiting
        self.listening = self._people & armed
        self.holder = self._gestures.holder
