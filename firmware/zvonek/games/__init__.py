"""One folder for each game. A game's modules are imported by name, so that a program holds the code of one game."""

import sys
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from zvonek.ui.game_view import GameView
    from zvonek.ui.scripted import ScriptedScene


def play_class(game: str) -> Any:
    """Return the game's subclass of `Play`. It has no exact type, since its constructor also takes the deal."""
    return _module(game, "play").PLAY


def view_class(game: str) -> "type[GameView]":
    found: type[GameView] = _module(game, "view").VIEW
    return found


def lesson_class(game: str) -> "type[ScriptedScene]":
    found: type[ScriptedScene] = _module(game, "lesson").LESSON
    return found


def unload(game: str, name: str) -> None:
    """Forget one of a game's modules, so that the collector frees its code. A later import loads it again."""
    package = "zvonek.games." + game
    del sys.modules[package + "." + name]
    delattr(sys.modules[package], name)


def _module(game: str, name: str) -> Any:
    return __import__("zvonek.games.%s.%s" % (game, name), None, None, (name.upper(),))
