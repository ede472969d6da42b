"""Finds a game's scripts in its folder under `zvonek_tools.games`."""

import importlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Protocol, cast

from zvonek.catalogue import GAMES as _SPECS
from zvonek_tools.games import NAMES
from zvonek_tools.probe import Value

if TYPE_CHECKING:
    from zvonek_tools.film.family import Family
    from zvonek_tools.film.hands import Hands
    from zvonek_tools.film.tour import Tour

GAMES = NAMES
LESSONS = tuple(spec.name for spec in _SPECS if spec.has_lesson)  # the games that have one


class Players(Protocol):
    """A game's players.py."""

    CHANGES_ON_A_FLIP: Value[int]

    def act(self, family: "Family") -> None:
        """Answer the live table, and return when it has changed."""

    def short_game(self, players: int) -> tuple[dict[str, Any], dict[str, Any]]:
        """The start and the options of a game that is over in a minute."""


class GameTour(Protocol):
    """A game's tour.py. Each part yields the name of a screen while the hands are at it."""

    def stops(self, tour: "Tour") -> Iterator[tuple[str, "Hands"]]: ...

    def lesson_stops(self, hands: "Hands") -> Iterator[tuple[str, "Hands"]]:
        """From the lesson's start to the menu. Only a game with a lesson needs it."""


def players_of(game: str) -> Players:
    return cast(Players, importlib.import_module(f"zvonek_tools.games.{game}.players"))


def tour_of(game: str) -> GameTour:
    return cast(GameTour, importlib.import_module(f"zvonek_tools.games.{game}.tour"))
