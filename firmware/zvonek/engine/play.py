"""What a game tells the engine, and what it gets in return."""

from typing import Any

from zvonek.engine import NEVER, const
from zvonek.engine.chance import Chance
from zvonek.engine.events import NONE, PAUSE
from zvonek.engine.gestures import Gestures
from zvonek.engine.journal import Journal
from zvonek.engine.race import Race
from zvonek.engine.setup import Setup
from zvonek.engine.timer import Timer
from zvonek.rules.common import VOID

_RACE_MS = const(2000)  # whoever has not pressed by then has overlooked the table
_USUAL_STAKE = const(8)  # about what a race of the bell game is for


class Play:
    """The timing of one game. A `GameLoop` calls it, and it calls only its parts and the rules.

    A subclass is made with `(setup, chance, start)`. It keeps the state machine of its rules in `rules`, writes the
    first five methods below, and overrides those of the next ten that it needs. A method that returns an int returns
    an event, unless it says otherwise.
    """

    rules: Any  # with `turn`, `over`, `scores()` and `winners()`

    def __init__(self, setup: Setup, chance: Chance) -> None:
        self.setup = setup
        self.chance = chance
        self.race = Race(setup, chance)
        self.referee = self.race.referee
        self.timer = Timer(setup.tempo)
        self.gestures = Gestures(setup.seats)
        self.journal = Journal()
        self.seat = setup.first  # whom the latest event concerns
        self.barred = 0  # the seats that are shown as barred
        self.pause_asked = False  # the pause comes at `pause_at`, or as the verdict ends

    @staticmethod
    def deal(setup: Setup, chance: Chance) -> dict[str, Any]:
        """A new game's `start`, as JSON."""
        raise NotImplementedError

    def apply(self, kind: int, subject: int, depth: int) -> int:
        """Make a journal entry's move in the rules, and tell the referee who may press. Returns a press's verdict.

        Every lasting change is made here, in play and when a journal is read back. Raises ValueError for a bad entry.
        """
        raise NotImplementedError

    def open_table(self, now: int) -> None:
        """A verdict or a calm moment is over: `reveal` the table as it is to the referee and the computer players."""
        raise NotImplementedError

    def wait_ms(self) -> int:
        """How long the live table stands."""
        raise NotImplementedError

    def move_on(self, now: int) -> int:
        """The live table has stood for that long."""
        raise NotImplementedError

    def press(self, seat: int, at: int) -> bool:
        """A person pressed. Returns whether that may enter a race. To hear of taps and holds, tell `gestures`."""
        return True

    def release(self, seat: int, at: int, tapped: bool) -> int:
        return NONE

    def hold(self, now: int) -> int:
        if not self.referee.live or now >= self.pause_at():
            return self.pause()
        self.pause_asked = True
        return NONE

    def pause_at(self) -> int:
        """When the live table has had its race, so that a pause gives nobody time to think. Rule 5 holds for it."""
        return min(self.timer.due, self.referee.appeared + _RACE_MS) if self.referee.ruling != VOID else 0

    def face_down(self) -> list[list[str]]:
        """The rules' own lists of the cards that are still to be turned."""
        return []

    def stake(self) -> int:
        """How many cards the race on the table is for."""
        return _USUAL_STAKE

    def listeners(self) -> int:
        """The seats whose press could count on the live table, or -1 if no race can be on."""
        return self.referee.heard()

    def depth(self) -> int:
        """The chance in the press that is about to be applied."""
        return 0

    def merits(self) -> list[int]:
        """For each seat, a number by which the standings rank it: the higher, the better."""
        return list(self.rules.scores())

    def unjournalled(self) -> Any:
        """Whatever must outlast a pause but is not in the journal, as a few bytes of JSON."""
        return None

    def restore_unjournalled(self, state: Any) -> None:
        """Called after a pause, once the journal has been read back, if `unjournalled` gave anything."""

    def move(self, kind: int, subject: int = 0) -> None:
        """Apply a move and journal it."""
        self.apply(kind, subject, 0)
        self.journal.add(kind, subject)
        self.race.fresh = True
        self.referee.timed_until = -1  # in the journal, a late press follows its race directly

    def start_waiting(self) -> None:
        self.timer.due = self.referee.appeared + self.wait_ms()

    def show_verdict(self, now: int, length_ms: int = 0) -> None:
        """Close the table for that long, or else for the usual time."""
        self.referee.live = False
        self.timer.time_verdict(now, length_ms or self.timer.usual_verdict_ms)

    def pause(self) -> int:
        self.referee.live = False
        self.pause_asked = False
        self.timer.due = NEVER
        self.gestures.cancel()
        return PAUSE
