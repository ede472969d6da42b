"""Finds a game's record format and retelling, in its folder under `zvonek_tools.games`."""

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Annotated, Any

from pydantic import Field, create_model
from typing_extensions import TypedDict

from zvonek import catalogue
from zvonek_tools.errors import ZvonekError
from zvonek_tools.records import fields
from zvonek_tools.records.record import GameRecord
from zvonek_tools.records.retelling import GameRetelling


@cache
def record_format(game: str) -> type[GameRecord]:
    """The game's `Record`. An option that it does not declare takes the values that the menu offers."""
    found: type[GameRecord] = _module(game, "record").Record
    options = dict(found.model_fields["options"].annotation.__annotations__)
    undeclared = [option for option in catalogue.named(game).options if option.for_rules and option.key not in options]
    if not undeclared:
        return found
    options |= {option.key: Annotated[Any, fields.among(dict(option.values))] for option in undeclared}
    every = TypedDict("Options", options, total=False)  # type: ignore[misc]
    return create_model("Record", __base__=found, options=(every, Field(default_factory=dict)))


def retelling(game: str) -> type[GameRetelling[Any, Any]]:
    found: type[GameRetelling[Any, Any]] = _module(game, "retelling").Retelling
    return found


def _module(game: str, name: str) -> ModuleType:
    """A new game can be played before it has these modules."""
    module = f"zvonek_tools.games.{game}.{name}"
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        if error.name not in (module, module.rpartition(".")[0]):
            raise
        raise ZvonekError(f"the game {game} has no {name}.py in zvonek_tools/games; see docs/extending.md") from None
