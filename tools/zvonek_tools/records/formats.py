"""Finds a game's record format and retelling, in its folder under `zvonek_tools.games`."""

from functools import cache
from importlib import import_module
from typing import Annotated, Any

from pydantic import Field, create_model
from typing_extensions import TypedDict

from zvonek import catalogue
from zvonek_tools.records import fields
from zvonek_tools.records.record import GameRecord
from zvonek_tools.records.retelling import GameRetelling


@cache
def record_format(game: str) -> type[GameRecord]:
    """The game's `Record` class. An option that the class does not declare takes the values that the menu offers."""
    found: type[GameRecord] = import_module(f"zvonek_tools.games.{game}.record").Record
    options = dict(found.model_fields["options"].annotation.__annotations__)
    undeclared = [option for option in catalogue.named(game).options if option.for_rules and option.key not in options]
    if not undeclared:
        return found
    options |= {option.key: Annotated[Any, fields.among(dict(option.values))] for option in undeclared}
    every = TypedDict("Options", options, total=False)  # type: ignore[misc]
    return create_model("Record", __base__=found, options=(every, Field(default_factory=dict)))


def retelling(game: str) -> type[GameRetelling[Any, Any]]:
    found: type[GameRetelling[Any, Any]] = import_module(f"zvonek_tools.games.{game}.retelling").Retelling
    return found
