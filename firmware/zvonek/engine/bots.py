"""The fingers of the computer players. They plan a press as a table appears; the referee judges it as any other."""

from zvonek.engine import NEVER
from zvonek.engine.chance import Chance
from zvonek.rules.common import RIGHT

# By level; 0 is a person.
_MEDIAN_MS = (0, 1100, 800, 450)
_NOTICES = (0, 226, 241, 251)  # tables that call for a press, in 256
_BLUNDERS = (0, 6, 3, 1)  # tables that do not, in 256


class Bots:
    def __init__(self, levels: list[int], chance: Chance) -> None:
        self._levels = levels
        self._chance = chance
        self._delays = [NEVER] * len(levels)
        self.delay = NEVER  # from the table's appearing to the next press

    def plan(self, ruling: int, cards: int, careful: int = 0) -> None:
        """Look at a new table with so many cards in sight. What was planned for the last one is forgotten.

        The seats in the mask `careful` do not blunder.
        """
        chance = self._chance
        for seat in range(len(self._levels)):
            level = self._levels[seat] if ruling == RIGHT or not careful >> seat & 1 else 0
            self._delays[seat] = NEVER
            if level and ruling and chance.below(256) < (_NOTICES if ruling == RIGHT else _BLUNDERS)[level]:
                luck = 130 + chance.below(256) + chance.below(256) + chance.below(256)  # about 512, spread by a quarter
                self._delays[seat] = _MEDIAN_MS[level] * luck // 512 * (18 + min(cards, 6)) // 20
        self.delay = min(self._delays)

    def pop(self) -> int:
        """The seat that presses next."""
        seat = self._delays.index(self.delay)
        self._delays[seat] = NEVER
        self.delay = min(self._delays)
        return seat
