"""How scripted people play the fish game."""

from typing import Any

from zvonek_tools.film.family import Family
from zvonek_tools.probe import when

CHANGES_ON_A_FLIP = when.rules("pile").length()


def act(family: Family) -> None:
    family.answer(family.hands.probe.rules.verdict(), family.people, CHANGES_ON_A_FLIP)


def short_game(players: int) -> tuple[dict[str, Any], dict[str, Any]]:
    return {"pile": ["boot", "fish"], "catches": [[]] * players}, {}
