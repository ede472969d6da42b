"""How a game ended."""

from zvonek.engine.setup import BOT_LEVELS, Setup


class Result:
    def __init__(self, setup: Setup, scores: list[int], winners: list[int], merits: list[int], best: list[int]) -> None:
        self.setup = setup
        self.scores = scores
        self.winners = winners
        self._merits = merits  # See `Play.merits`.
        self.best = best  # This is each seat's best time in ms, or 0 if it has none.

    def place(self, seat: int) -> int:
        """Return the seat's place in the standings, from 1. Seats with equal merits share a place."""
        return 1 + len([merit for merit in self._merits if merit > self._merits[seat]])

    def robots_behind(self, seat: int) -> list[int]:
        """Return the levels of the computer players that this seat has beaten."""
        return [level for other, level in enumerate(self.setup.bots) if level and self.place(seat) < self.place(other)]

    def robot_to_replace(self) -> int:
        """Return the seat of the best computer player, if only people have won and there is a better one, or -1."""
        bots = self.setup.bots
        have_people_won = not any(bots[seat] for seat in self.winners)
        return bots.index(max(bots)) if have_people_won and 0 < max(bots) < BOT_LEVELS - 1 else -1

    def seat_quicker_than(self, best_ms: int) -> int:
        """Return the seat of the quickest person who beat `best_ms`, or -1. Any time beats 0, which means none."""
        quickest = -1
        for seat, reaction in enumerate(self.best):
            if reaction and not self.setup.bots[seat] and not 0 < best_ms <= reaction:
                quickest, best_ms = seat, reaction
        return quickest
