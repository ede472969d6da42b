"""The base class through which a game plugs into the engine, and the timer that paces it."""

from typing import TYPE_CHECKING, Any

from zvonek.engine import NEVER, const
from zvonek.engine.chance import Chance
from zvonek.engine.events import PAUSE
from zvonek.engine.journal import Journal
from zvonek.engine.presses import DOUBLE_TAP_MS, DoubleTaps
from zvonek.engine.race import Race
from zvonek.engine.setup import Setup
from zvonek.rules.common import VOID

_RACE_MS = const(2000)  # A player who has not pressed this long after a card is taken to have overlooked it.
_USUAL_STAKE = const(8)  # A race in the bell game is for about this many cards.


class Timer:
    """Holds the time at which the game moves on by itself, or at which the current verdict ends."""

    def __init__(self, tempo: int) -> None:
        self.due = NEVER
        self.usual_verdict_ms = 2500 if tempo > 2000 else 1500
        self.verdict_ms = self.usual_verdict_ms  # This is the length of the latest verdict.
        self.heard_at = 0  # The idle timeout counts from this time, such as that of a player's latest press.

    def time_verdict(self, now: int, length_ms: int) -> None:
        self.due = now + length_ms
        self.verdict_ms = length_ms


class Play:
    """The timing and controls of one game. A `GameLoop` calls it, and it calls only its own members and the rules.

    A subclass is constructed with `(setup, chance, start)`, and keeps its rules' state machine in `rules`. It must
    implement `deal`, `apply`, `open_table`, `wait_ms` and `move_on`, and may override the methods from `press` to
    `restore_unjournalled`. A method that returns an int returns one of `events`, unless it says otherwise.
    """

    rules: Any  # The state machine must have `turn`, `over`, `scores()` and `winners()`.

    def __init__(self, setup: Setup, chance: Chance) -> None:
        self.setup = setup
        self.chance = chance
        self.race = Race(setup, chance)
        self.referee = self.race.referee
        self.timer = Timer(setup.tempo)
        self.double_taps = DoubleTaps([DOUBLE_TAP_MS] * setup.seats)
        self.journal = Journal()
        self.seat = setup.first  # This is the seat that the latest event concerns.
        self.barred = 0  # This is the mask of the seats that the view shows as barred.
        self.pause_asked = False  # While True, a pause begins at `pause_at`, or when the current verdict ends.

    if TYPE_CHECKING:  # Every subclass implements these. Declared here, they take none of the device's heap.

        @staticmethod
        def deal(setup: Setup, chance: Chance) -> dict[str, Any]:
            """Deal a new game. Return its starting position as JSON data, which the constructor takes as `start`."""
            raise NotImplementedError

        def apply(self, kind: int, subject: int, depth: int) -> int:
            """Apply a journal entry to the rules, and tell the referee who may press. Return a press's verdict.

            Make every lasting change here, because this is also how a journal is replayed. Raise ValueError for a bad
            entry.
            """
            raise NotImplementedError

        def open_table(self, now: int) -> None:
            """Make the table live after a verdict or a calm second: call `referee.reveal` and `race.bots.plan`."""
            raise NotImplementedError

        def wait_ms(self) -> int:
            """Return how many ms the table stays live before `move_on` is called."""
            raise NotImplementedError

        def move_on(self, now: int) -> int:
            """Take the game's next step, such as turning a card, when the timer runs out on a live table."""
            raise NotImplementedError

    def press(self, seat: int, at: int) -> bool:
        """Handle a person's press, and return whether it may enter a race.

        If the press makes one of the game's own moves, call `take_press`, and make the move in `move_on`.
        """
        return True

    def pause_at(self) -> int:
        """Return the earliest time at which a requested pause may begin while the table is live.

        The race for the cards in sight must be over first, or a pause would give the players time to think. The delay
        must not reveal whether a press would be right (referee rule 5).
        """
        return min(self.timer.due, self.referee.appeared + _RACE_MS) if self.referee.ruling != VOID else 0

    def face_down(self) -> list[list[str]]:
        """Return the rules' own lists of face-down cards, which are shuffled in place after a power cut."""
        return []

    def stake(self) -> int:
        """Return how many cards the current race is for. The automatic handicap weighs the race by that."""
        return _USUAL_STAKE

    def listeners(self) -> int:
        """Return the mask of the seats whose press could count on the live table, or -1 if no race can be on."""
        return self.referee.heard()

    def depth(self) -> int:
        """Return the random byte that a press needs, if any, such as how deep a forfeited card goes in the pile."""
        return 0

    def merits(self) -> list[int]:
        """Return a number for each seat, by which the standings rank it: the higher, the better."""
        return list(self.rules.scores())

    def unjournalled(self) -> Any:
        """Return any state that must survive a pause but is not in the journal.

        It crosses two soft resets in RTC memory, so it must be a few bytes of JSON data.
        """
        return None

    def restore_unjournalled(self, state: Any) -> None:
        """Take back what `unjournalled` returned, if anything, after a pause and once the journal is replayed."""

    def move(self, kind: int, subject: int = 0) -> None:
        """Apply a move, and add it to the journal."""
        self.apply(kind, subject, 0)
        self.journal.add(kind, subject)
        self.race.fresh = True
        # Stop timing late presses, since the journal allows them only directly after their race.
        self.referee.timed_until = -1

    def take_press(self, seat: int, at: int, due: int) -> None:
        """Have `move_on` called at `due` to answer this press, and ignore any double tap that follows it."""
        self.double_taps.watch(seat, at)
        self.timer.due = due

    def start_waiting(self) -> None:
        self.timer.due = self.referee.appeared + self.wait_ms()

    def show_verdict(self, now: int, length_ms: int = 0) -> None:
        """Stop judging presses while a verdict shows, which is for `length_ms` or else for the usual time."""
        self.referee.live = False
        self.timer.time_verdict(now, length_ms or self.timer.usual_verdict_ms)

    def pause(self) -> int:
        self.referee.live = False
        self.pause_asked = False
        self.timer.due = NEVER
        return PAUSE
