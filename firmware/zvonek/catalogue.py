"""The games, in the order of the menu. docs/extending.md says how to add one."""

from typing import TYPE_CHECKING, Any

from zvonek.games.bell.spec import BELL
from zvonek.games.cottage.spec import COTTAGE
from zvonek.spec import GameSpec

if TYPE_CHECKING:
    from zvonek.engine.play import Play
    from zvonek.ui.game_view import GameView
    from zvonek.ui.scripted import ScriptedScene

GAMES = (BELL, COTTAGE)


def named(name: str) -> GameSpec:
    for spec in GAMES:
        if spec.name == name:
            return spec
    raise ValueError("there is no game named %s" % name)


def play_class(game: str) -> "type[Play]":
    found: type[Play] = _module(game, "play").PLAY
    return found


def view_class(game: str) -> "type[GameView]":
    found: type[GameView] = _module(game, "view").VIEW
    return found


def lesson_class(game: str) -> "type[ScriptedScene]":
    found: type[ScriptedScene] = _module(game, "lesson").LESSON
    return found


def _module(game: str, name: str) -> Any:
    """A game's modules are imported by name, so that a program holds the code of one game only."""
    return __import__("zvonek.games.%s.%s" % (named(game).name, name), None, None, (name.upper(),))
