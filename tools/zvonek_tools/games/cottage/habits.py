"""How simulated families play the cottage game. Everyone takes a turn alike: two cards, stop, and leave the dove."""

from typing import ClassVar

from zvonek.rules.cottage import KINDS, TURNING
from zvonek_tools.bench.family.habits import GameHabits


class Habits(GameHabits):
    PRESETS: ClassVar = ("usual",)
    FEWEST_TO_RACE: ClassVar = 3

    def races_left(self, seat: int) -> int:
        return len(self.play.rules.pile) // len(KINDS)

    def guess_is_cheap(self, seat: int, new_card: bool) -> bool:
        return new_card and not self.play.rules.hands[seat]

    def on_turn(self) -> int:
        return int(self.play.rules.turn)

    def presses_to_move(self) -> bool:
        rules = self.play.rules
        return bool(rules.phase == TURNING and len(rules.turned) < 2)
