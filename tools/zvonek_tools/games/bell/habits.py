"""How simulated families play the bell game."""

from typing import ClassVar

from zvonek_tools.bench.family.habits import GameHabits

_CARDS_A_RACE = 3  # A won race takes about this many cards from the other players.


class Habits(GameHabits):
    PRESETS: ClassVar = ("usual", "gentle", "quick")

    def races_left(self, seat: int) -> int:
        rules = self.play.rules
        if rules.last_round() or len(rules.stacks[seat]) < 2 * _CARDS_A_RACE:
            return 0
        if rules.rounds:
            return int(rules.rounds - rules.rounds_won)
        return (sum(map(len, rules.stacks)) - len(rules.stacks[seat])) // _CARDS_A_RACE

    def guess_is_cheap(self, seat: int, new_card: bool) -> bool:
        """Guess on one's own new card: with a pile to forfeit, a first wrong ring does not get the player barred."""
        return new_card and seat == self.play.seat

    def has_lost(self, seat: int) -> bool:
        return bool(self.play.rules.out[seat])
