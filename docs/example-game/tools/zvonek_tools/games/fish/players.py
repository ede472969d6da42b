"""How scripted people play the fish game."""

from zvonek_tools.film.family import Family
from zvonek_tools.probe import when

CHANGES_ON_A_FLIP = when.rules("pile").length()


def act(family: Family) -> None:
    family.answer(family.hands.probe.rules.verdict(), family.people, CHANGES_ON_A_FLIP)
