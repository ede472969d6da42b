"""How scripted people play the bell game."""

from zvonek_tools.film.family import Family
from zvonek_tools.probe import Value, when

CHANGES_ON_A_FLIP: Value[int] = when.rules("turn")


def act(family: Family) -> None:
    game = family.hands.probe.rules
    family.answer(game.verdict(), [seat for seat in family.people if not game.out[seat]], CHANGES_ON_A_FLIP)
