"""How a game ended."""

from zvonek.engine.setup import Setup


class Result:
    def __init__(self, setup: Setup, scores: list[int], winners: list[int], merits: list[int], best: list[int]) -> None:
        self.setup = setup
        self.scores = scores
        self.winners = winners
        self._merits = merits  # See `Play.merits`.
        self.best = best  # Each seat's quickest reaction in ms, or 0 if it has none.

    def place(self, seat: int) -> int:
        """In the standings, from 1. Seats with equal merits share a place."""
        return 1 + len([merit for merit in self._merits if merit > self._merits[seat]])

    def seat_quicker_than(self, best_ms: int) -> int:
        """The quickest person, if that person beat `best_ms`, or else -1. Any reaction beats 0, which means none."""
        quickest = -1
        for seat, reaction in enumerate(self.best):
            if reaction and not self.setup.bots[seat] and not 0 < best_ms <= reaction:
                quickest, best_ms = seat, reaction
        return quickest
