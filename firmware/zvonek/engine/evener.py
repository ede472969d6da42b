"""Even us out: head starts that are learnt from reaction times.

The numbers were found by simulation, and depend on each other: after a change, run the long benchmark.
"""

_MOST_MS = 1000
_FIRST_GUESS_MS = 500
_AGE_MS = 120
_SLOWEST_MS = 2000  # a longer reaction tells of a lapse, not of speed
_HELD_BACK_MS = 360  # no press at all counts as this much slower than usual
_MEMORY = 16  # races; a player who tires is followed at least this fast
_PAYBACK = 5
_SLACK_MS = 55  # offsets what the payback takes from an honest player's lucky rings


class Evener:
    def __init__(self, ages: list[int], short: bool) -> None:
        """A short game leaves no time to make up for early losses, so it trusts the ages and allows no slack."""
        self._slack = 0 if short else _SLACK_MS
        # For each seat: its recent reaction, its usual one, and how many times that is the mean of.
        self._forms = self._before = [[_FIRST_GUESS_MS + short * _AGE_MS * age] * 2 + [1] for age in ages]

    def race(self, runners: int) -> None:
        """A race among these seats was won. Each counts as having held back, until `learn` tells better."""
        self._before = self._forms
        self._forms = [form[:] for form in self._forms]
        for seat, form in enumerate(self._before):
            if runners >> seat & 1:
                self.learn(seat, form[1] + _HELD_BACK_MS)

    def learn(self, seat: int, reaction: int) -> None:
        recent, usual, count = self._before[seat]
        reaction = min(reaction, _SLOWEST_MS)
        form = self._forms[seat]  # changed in place: a late press must not allocate
        form[0] = (2 * reaction + recent) // 3
        form[2] = count = count + 1
        form[1] = usual + (reaction - usual) // (min(count, _MEMORY) if reaction > usual else count)

    def adapt(self, head_starts: list[int]) -> None:
        """Give each seat what it is slower than the fastest, in the journal's tens of ms."""
        if self._forms is self._before:  # no race yet: the ages stand
            return
        paces = [form[1] for form in self._forms]
        # Whoever is quickest of late, and clearly quicker than usual, may have been dawdling, and pays that back.
        recent, usual, _ = quickest = min(self._forms)
        paces[self._forms.index(quickest)] -= _PAYBACK * max(0, usual * 7 // 8 - recent)
        for seat, pace in enumerate(paces):
            head_starts[seat] = max(0, min(pace - min(paces) - self._slack, _MOST_MS)) // 10 * 10
