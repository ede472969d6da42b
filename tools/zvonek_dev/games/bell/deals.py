"""Rigged deals of the bell game."""

from typing import Any

# These cards go under the ones that a test chooses. Each seat has a different one, so they never call for a ring.
_FILLERS = ("BP", "BS", "BL", "PS", "PL", "SL")


def deal(*stacks: str, fillers: int = 8) -> dict[str, Any]:
    """A starting position. Each string gives one seat's top cards, as in "B pig", and filler cards go under them."""
    return {"stacks": [stack.split() + [_FILLERS[seat]] * fillers for seat, stack in enumerate(stacks)]}


def short_game(players: int) -> tuple[dict[str, Any], dict[str, Any]]:
    return deal(*["BP pig", "BP", "pig", "S", "monkey", "L"][:players]), {"rounds": 1}
