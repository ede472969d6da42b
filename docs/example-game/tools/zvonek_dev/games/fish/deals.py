"""A rigged deal of the fish game."""

from typing import Any


def short_game(players: int) -> tuple[dict[str, Any], dict[str, Any]]:
    return {"pile": ["boot", "fish"], "catches": [[]] * players}, {}
