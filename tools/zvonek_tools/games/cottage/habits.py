"""How simulated families play the cottage game. Everyone takes a turn alike: two cards, stop, and leave the dove."""

from typing import ClassVar

from zvonek.rules.cottage import ALARM, DOVE, KINDS
from zvonek_tools.bench.family.habits import HOLD_MS, TAP_MS, GameHabits


class Habits(GameHabits):
    PRESETS: ClassVar = ("book",)
    FEWEST_TO_RACE: ClassVar = 3

    def races_left(self, seat: int) -> int:
        return len(self.play.rules.pile) // len(KINDS)

    def guess_is_cheap(self, seat: int, new_card: bool) -> bool:
        return new_card and not self.play.rules.hands[seat]

    def on_turn(self) -> int:
        return int(self.play.rules.turn)

    def move_ms(self) -> int:
        rules = self.play.rules
        if rules.phase == ALARM or rules.over:
            return 0
        return HOLD_MS if rules.phase == DOVE or len(rules.turned) >= 2 else TAP_MS
