"""Rigged deals of the bell game."""

from typing import Any

# Cards to lie under those that matter. No two seats share one, so they never call for a ring.
_FILLERS = ("BP", "BS", "BL", "PS", "PL", "SL")


def deal(*stacks: str, fillers: int = 8) -> dict[str, Any]:
    """Each stack is its top cards, as in "B pig"."""
    return {"stacks": [stack.split() + [_FILLERS[seat]] * fillers for seat, stack in enumerate(stacks)]}


def short_game(players: int) -> tuple[dict[str, Any], dict[str, Any]]:
    return deal(*["BP pig", "BP", "pig", "S", "monkey", "L"][:players]), {"rounds": 1}
