"""The automatic handicap ("even us out"): head starts that are learnt from reaction times and from who wins the cards.

A person's rating is pace + owed + trim, all in ms, and their head start is that rating less the lowest one. The pace is
their usual reaction time. It is learnt quickly, but can be faked by pressing slowly. So `owed` and `trim` act as the
proportional and integral terms of a controller on the share of cards won, and take back whatever a faked pace gains.
The constants depend on each other: after changing one, run `zvonek bench --long`.
"""

from zvonek.engine import const

MOST_MS = 1200
STEP_MS = 200  # One race changes a head start by at most this, or by twice this while a pace is new or far off.

_FIRST_GUESS_MS = const(600)
_AGE_MS = const(150)
_MEMORY = const(4)  # A pace is a running mean over about this many races.
_SILENT_MS = const(300)  # A person who misses two races in a row is taken to have been this much too slow.
_LATE_MS = const(1400)  # A press that loses by more is ignored, since it may come after the race has been closed.
_STOPPING_MS = const(250)  # A finger that is on its way still presses up to this long after the race is lost.
_CARD_MS = const(16)  # Each card that a person is owed adds this to their rating.
_MOST_OWED_MS = const(1000)
_MOST_CARRIED_MS = const(250)  # No more of `owed` carries over, so that losing on purpose cannot buy the next game.
_TRIM_RACES = const(16)  # The trim grows by the whole of `owed` in this many races.
_MOST_TRIM_MS = const(500)

# These are the valid ranges of the numbers stored for a person: head start, pace, races, owed and trim.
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
        self.pace = pace  # This is the person's usual reaction time, in ms.
        self.races = races  # The pace is the mean of this many races.
        self.owed = owed  # This makes up for cards won below a fair share. It is negative for cards above it.
        self.trim = trim  # This makes up for what the pace misses, such as reaction times that vary widely.
        self.silent = not races  # True if the person did not press in the previous race, or has not raced yet.
        self.reaction = 0  # This is the person's reaction time in the open race, or 0 if there was no press.

    def rating(self) -> int:
        return self.pace + self.owed + self.trim

    def outdid_pace(self) -> bool:
        return 0 < self.reaction < self.pace * 3 // 5

    def overlooked(self, allowed_ms: int) -> bool:
        """Return whether the person had ample time to press, and did not.

        Somebody who missed the previous race too may simply be slow, and does not count as having overlooked this one.
        """
        return not self.reaction and not self.silent and allowed_ms + _STOPPING_MS > self.pace * 3 // 2

    def learn_pace(self, allowed_ms: int) -> None:
        """Update the pace after a race. `allowed_ms` is the reaction time that this person had to beat."""
        if self.reaction:
            self._average_in(self.reaction)
            # Nobody can fake being quick, so a single quick press pulls the pace down at once.
            self.pace = min(self.pace, self.reaction * 10 // 7)
        elif self.silent:
            self._average_in(max(allowed_ms, self.pace) + _SILENT_MS)
        self.silent = not self.reaction

    def _average_in(self, reaction: int) -> None:
        self.races = min(self.races + 1, _MEMORY)
        if self.races == _MEMORY:
            reaction = min(reaction, self.pace * 3 // 2)  # A slower press is a lapse of attention, so cap it.
        self.pace += (min(reaction, 2 * MOST_MS) - self.pace) // self.races


class Evener:
    """Learns from each race through `open`, `time` and `close`, which allocate nothing.

    It changes the caller's `head_starts` in place.
    """

    def __init__(self, head_starts: list[int], ages: list[int], seats: list[int], learnt: list[list[int]]) -> None:
        """`seats` lists the people, as computer players are not rated. `learnt` is from earlier games, or empty."""
        self._head_starts = head_starts
        # Against computer players, even the quickest person keeps the smallest head start that the ages give.
        self._least_ms = min(head_starts[seat] for seat in seats) if len(seats) < len(ages) else 0
        self._people = [_Person(seat, first_guess(ages[seat])) for seat in seats]
        if fits(learnt, len(seats)):
            for index, seat in enumerate(seats):
                head_starts[seat] = learnt[index][0] // 10 * 10
                self._people[index] = _Person(seat, *learnt[index][1:])
        self._races = 0

        # These describe the open race: the one that `open` has reported and `close` has not yet counted.
        self._winner = -1
        self._runners = self._rank = self._stake = 0
        self._clean = False

    def learnt(self) -> list[list[int]]:
        """Return each person's head start and handicap rating as JSON data, for their next game."""
        self.close()
        return [
            [self._head_starts[each.seat], each.pace, each.races, min(each.owed, _MOST_CARRIED_MS), each.trim]
            for each in self._people
        ]

    def open(self, winner: int, reaction: int, runners: int, stake: int, clean: bool) -> None:
        """Note that `winner` has won a race for `stake` cards among the seats in the mask `runners`.

        Only a clean race, which is a real reaction to a new card, updates anybody's pace.
        """
        self._winner = winner
        self._rank = reaction - self._head_starts[winner]
        self._runners = runners
        self._clean = clean
        # If every race added to `owed`, every lead would be pulled back and the game would never end. So half of the
        # races count, at double their stake. The lowest bit of the reaction time picks them: no player can control it,
        # and the journal stores it, so a resumed game picks the same races.
        self._races += 1
        self._stake = 2 * stake * ((reaction + self._races) % 2)
        for person in self._people:
            person.reaction = reaction if person.seat == winner else 0

    def time(self, seat: int, reaction: int) -> None:
        """Note the reaction time of a press that lost the open race."""
        for person in self._people:
            if person.seat == seat and reaction <= self._allowed_ms(person) + _LATE_MS:
                person.reaction = reaction

    def close(self) -> None:
        """Count the open race, and adjust the head starts. Call it when the race's verdict has been shown."""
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
        """Make the winner owe each rival an equal part of the stake, except a rival who overlooked the race."""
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
        """Move each head start towards its target.

        Only the winner's may shrink, and only the others' may grow, so that a child can follow what happens.
        """
        lowest = self._people[0].rating()
        for person in self._people:
            lowest = min(lowest, person.rating())
        for person in self._people:
            now = self._head_starts[person.seat]
            # The journal stores a head start in units of 10 ms.
            wanted = min(self._least_ms + person.rating() - lowest, MOST_MS) // 10 * 10
            if person.seat == self._winner:
                change = max(-most_lost_ms, min(wanted - now, 0))
            else:
                change = max(0, min(wanted - now, STEP_MS if person.races == _MEMORY else 2 * STEP_MS))
            self._head_starts[person.seat] = now + change


def _within(value: int, limit: int) -> int:
    return max(-limit, min(value, limit))


def first_guess(age: int) -> int:
    """Return the pace that is assumed for somebody who has not raced yet."""
    return _FIRST_GUESS_MS + _AGE_MS * age


def fits(learnt: object, people: int) -> bool:
    """Return whether stored handicap ratings are well formed. Callers ignore any that are not, and learn them again."""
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
