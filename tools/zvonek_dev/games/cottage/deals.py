"""Rigged deals of the cottage game."""

from typing import Any


def deal(pile: str, players: int = 3, fillers: int = 12) -> dict[str, Any]:
    """A starting position with `pile` on top of filler stars. The dove guards hearts, and everyone holds an almond."""
    return {"pile": pile.split() + ["star"] * fillers, "hands": [["almond"]] * players, "dove": "heart"}


def short_game(players: int) -> tuple[dict[str, Any], dict[str, Any]]:
    return deal("star heart", players, fillers=0), {}
