"""Even us out: head starts that are learnt from reaction times, and from who wins the cards.

A person is rated by pace + owed + trim, all in ms, and gets what that exceeds the lowest rating by. The pace is a quick
first answer, but can be faked. The other two are a proportional and an integral control on the cards that are won, so
whatever a faked pace brings in is paid back. The numbers depend on each other: after a change, run the long benchmark.
"""

from zvonek.engine import const

MOST_MS = 1200
STEP_MS = 200  # the most that one race changes a head start by; twice that where a pace was far off

_FIRST_GUESS_MS = const(600)
_AGE_MS = const(150)
_MEMORY = const(4)  # races that a pace is the mean of
_SILENT_MS = const(300)  # what a person who keeps not pressing is taken to be late by
_LATE_MS = const(1400)  # a press that loses by more may come after the verdict, when the race is closed
_STOPPING_MS = const(250)  # a finger on its way cannot stop sooner
_CARD_MS = const(16)  # for each card that is owed
_MOST_OWED_MS = const(1000)
_MOST_CARRIED_MS = const(250)  # of what is owed, into the next game: throwing one game must not buy another
_TRIM_RACES = const(16)  # in so many races, the trim grows by what is owed
_MOST_TRIM_MS = const(500)

# The least and the most of each number that is kept of a person: the head start, then the arguments of `_Person`.
_LIMITS = (
    (0, MOST_MS),
    (0, 10 * MOST_MS),
    (0, _MEMORY),
    (-_MOST_OWED_MS, _MOST_OWED_MS),
    (-_MOST_TRIM_MS, _MOST_TRIM_MS),
)


class _Person:
    def __init__(self, seat: int, pace: int, races: int = 0, owed: int = 0, trim: int = 0) -> None:
        self.seat = seat
        self.pace = pace  # the usual reaction
        self.races = races  # that the pace rests on
        self.owed = owed  # for the cards won below a fair share; negative for those above
        self.trim = trim  # for what a pace does not tell, such as an unsteady hand
        self.silent = not races  # did not press in the race before
        self.reaction = 0  # in the open race; 0 for none

    def rating(self) -> int:
        return self.pace + self.owed + self.trim

    def outdid_pace(self) -> bool:
        return 0 < self.reaction < self.pace * 3 // 5

    def overlooked(self, allowed_ms: int) -> bool:
        """Did not press, though there was ample time to. Whoever is often silent may just be slow."""
        return not self.reaction and not self.silent and allowed_ms + _STOPPING_MS > self.pace * 3 // 2

    def learn_pace(self, allowed_ms: int) -> None:
        """`allowed_ms` is the reaction that would have won."""
        if self.reaction:
            self._average_in(self.reaction)
            self.pace = min(self.pace, self.reaction * 10 // 7)  # nobody can fake being quick
        elif self.silent:
            self._average_in(max(allowed_ms, self.pace) + _SILENT_MS)
        self.silent = not self.reaction

    def _average_in(self, reaction: int) -> None:
        self.races = min(self.races + 1, _MEMORY)
        if self.races == _MEMORY:
            reaction = min(reaction, self.pace * 3 // 2)  # more tells of a lapse, not of speed
        self.pace += (min(reaction, 2 * MOST_MS) - self.pace) // self.races


class Evener:
    """Hears of each race through `open`, `time` and `close`, and changes `head_starts` in place. Allocates nothing."""

    def __init__(self, head_starts: list[int], ages: list[int], seats: list[int], learnt: list[list[int]]) -> None:
        """`seats` are the people's: computer players are never evened. `learnt` is from the game before, or empty."""
        self._head_starts = head_starts
        # Against computer players, the quickest person keeps what the ages give everybody.
        self._least_ms = min(head_starts[seat] for seat in seats) if len(seats) < len(ages) else 0
        self._people = [_Person(seat, first_guess(ages[seat])) for seat in seats]
        if fits(learnt, len(seats)):
            for index, seat in enumerate(seats):
                head_starts[seat] = learnt[index][0] // 10 * 10
                self._people[index] = _Person(seat, *learnt[index][1:])
        self._races = 0

        # The open race.
        self._winner = -1
        self._runners = self._rank = self._stake = 0
        self._clean = False

    def learnt(self) -> list[list[int]]:
        """For the next game of the same people, as JSON."""
        self.close()
        return [
            [self._head_starts[each.seat], each.pace, each.races, min(each.owed, _MOST_CARRIED_MS), each.trim]
            for each in self._people
        ]

    def open(self, winner: int, reaction: int, runners: int, stake: int, clean: bool) -> None:
        """A race among `runners` for `stake` cards was won. Only a clean one tells of anybody's pace."""
        self._winner = winner
        self._rank = reaction - self._head_starts[winner]
        self._runners = runners
        self._clean = clean
        # To pay back every race would pull back every lead, and the game would never end. So half of them count, for
        # double. The last bit of a reaction time picks them: nobody can steer it, and a saved game still has it.
        self._races += 1
        self._stake = 2 * stake * ((reaction + self._races) % 2)
        for person in self._people:
            person.reaction = reaction if person.seat == winner else 0

    def time(self, seat: int, reaction: int) -> None:
        """A press that lost the open race."""
        for person in self._people:
            if person.seat == seat and reaction <= self._allowed_ms(person) + _LATE_MS:
                person.reaction = reaction

    def close(self) -> None:
        """The verdict is over, so this is the moment for head starts to change."""
        if self._winner < 0:
            return
        self._share_out()
        most_lost_ms = STEP_MS
        for person in self._people:
            if person.seat == self._winner and person.outdid_pace():
                most_lost_ms = 2 * STEP_MS
            if self._clean and self._ran(person):
                person.learn_pace(self._allowed_ms(person))
        self._move_head_starts(most_lost_ms)
        self._winner = -1

    def _ran(self, person: _Person) -> bool:
        return self._runners >> person.seat & 1 == 1

    def _allowed_ms(self, person: _Person) -> int:
        return self._rank + self._head_starts[person.seat]

    def _share_out(self) -> None:
        """The winner owes each rival an equal part of the stake, unless that rival overlooked it."""
        winner = None
        runners = all_owed = 0
        for person in self._people:
            if self._ran(person):
                runners += 1
                all_owed += person.owed
                if person.seat == self._winner:
                    winner = person
        if not winner:
            return
        part = self._stake * _CARD_MS // runners
        for person in self._people:
            if self._ran(person) and not person.overlooked(self._allowed_ms(person)):
                person.owed += part
                winner.owed -= part
        for person in self._people:
            if self._ran(person):
                person.owed = _within(person.owed, _MOST_OWED_MS)
                person.trim = _within(person.trim + (person.owed - all_owed // runners) // _TRIM_RACES, _MOST_TRIM_MS)

    def _move_head_starts(self, most_lost_ms: int) -> None:
        """Only the winner's can shrink, and only the others' can grow: a child can follow that."""
        lowest = self._people[0].rating()
        for person in self._people:
            lowest = min(lowest, person.rating())
        for person in self._people:
            now = self._head_starts[person.seat]
            wanted = min(self._least_ms + person.rating() - lowest, MOST_MS) // 10 * 10  # the journal keeps tens
            if person.seat == self._winner:
                change = max(-most_lost_ms, min(wanted - now, 0))
            else:
                change = max(0, min(wanted - now, STEP_MS if person.races == _MEMORY else 2 * STEP_MS))
            self._head_starts[person.seat] = now + change


def _within(value: int, limit: int) -> int:
    return max(-limit, min(value, limit))


def first_guess(age: int) -> int:
    """The pace of somebody who has not raced yet."""
    return _FIRST_GUESS_MS + _AGE_MS * age


def fits(learnt: object, people: int) -> bool:
    """Whether stored numbers can be used. If not, they are only learnt anew."""
    return (
        isinstance(learnt, list)
        and len(learnt) == people
        and all(isinstance(numbers, list) and len(numbers) == len(_LIMITS) for numbers in learnt)
        and all(
            type(number) is int and least <= number <= most
            for numbers in learnt
            for number, (least, most) in zip(numbers, _LIMITS)
        )
    )
