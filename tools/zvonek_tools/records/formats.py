"""Finds a game's record format and retelling, in its folder under `zvonek_tools.games`."""

from importlib import import_module
from typing import Any

from zvonek_tools.records.record import GameRecord
from zvonek_tools.records.retelling import GameRetelling


def record_format(game: str) -> type[GameRecord]:
    found: type[GameRecord] = import_module(f"zvonek_tools.games.{game}.record").Record
    return found


def retelling(game: str) -> type[GameRetelling[Any, Any]]:
    found: type[GameRetelling[Any, Any]] = import_module(f"zvonek_tools.games.{game}.retelling").Retelling
    return found
