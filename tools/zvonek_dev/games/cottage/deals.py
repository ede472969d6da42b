"""Rigged deals of the cottage game."""

from typing import Any


def deal(pile: str, players: int = 3, fillers: int = 12) -> dict[str, Any]:
    """The dove guards the hearts, and each player holds one almond."""
    return {"pile": pile.split() + ["star"] * fillers, "hands": [["almond"]] * players, "dove": "heart"}


def short_game(players: int) -> tuple[dict[str, Any], dict[str, Any]]:
    return deal("star heart", players, fillers=0), {}
