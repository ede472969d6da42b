"""The computer players' reactions. They plan a press as each card appears, and the referee judges it like any other."""

from zvonek.engine import NEVER
from zvonek.engine.chance import Chance
from zvonek.rules.common import RIGHT

# These are indexed by the computer player's level. Level 0 is a person.
_MEDIAN_MS = (0, 1100, 800, 450)
_NOTICES = (0, 226, 241, 251)  # This is the chance, out of 256, of pressing when a press is right.
_BLUNDERS = (0, 6, 3, 1)  # This is the chance, out of 256, of pressing when a press is wrong.


class Bots:
    def __init__(self, levels: list[int], chance: Chance) -> None:
        self._levels = levels
        self._chance = chance
        self._delays = [NEVER] * len(levels)
        self.delay = NEVER  # The next planned press comes this many ms after the card appeared.

    def plan(self, ruling: int, cards: int, careful: int = 0) -> None:
        """Plan each computer player's press for a new card, in place of the earlier plan.

        `ruling` is the verdict that a press would get, and `cards` is the number of cards in sight. The seats in the
        mask `careful` never press wrongly.
        """
        chance = self._chance
        for seat in range(len(self._levels)):
            level = self._levels[seat] if ruling == RIGHT or not careful >> seat & 1 else 0
            self._delays[seat] = NEVER
            if level and ruling and chance.below(256) < (_NOTICES if ruling == RIGHT else _BLUNDERS)[level]:
                # The sum is roughly normal, with a mean of 512 and a standard deviation of a quarter of that.
                luck = 130 + chance.below(256) + chance.below(256) + chance.below(256)
                self._delays[seat] = _MEDIAN_MS[level] * luck // 512 * (18 + min(cards, 6)) // 20
        self.delay = min(self._delays)

    def pop(self) -> int:
        """Remove the earliest planned press, and return its seat."""
        seat = self._delays.index(self.delay)
        self._delays[seat] = NEVER
        self.delay = min(self._delays)
        return seat
