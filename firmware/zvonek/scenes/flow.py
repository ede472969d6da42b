"""Which menu follows which. It is written like `zvonek.flow`, and is not loaded while a game is on."""

from typing import Any, Generator

from zvonek.context import Context
from zvonek.engine.setup import Setup
from zvonek.saves import SavedGame
from zvonek.scene import Scene


def first_start(context: Context) -> Generator[Scene, Any, None]:
    yield _language(context)
    yield _self_test(context)


def choose_a_game(context: Context) -> Generator[Scene, Any, Setup]:
    entry = ""
    while True:
        entry = yield _home(context, entry)
        if entry == "lesson":
            entry = yield from _learn(context)
        elif entry == "options":
            yield from _change_options(context)
            entry = ""
        elif setup := (yield from _set_up(context, entry)):
            return setup


def pause(context: Context, game: SavedGame) -> Generator[Scene, Any, bool]:
    """Returns whether the game goes on."""
    while (yield _asks_to_quit(context, game)):
        if (yield _confirm(context, "really_quit", "back", "quit")):
            return False
    return True


def _set_up(context: Context, entry: str) -> Generator[Scene, Any, Setup | None]:
    from zvonek.scenes.setup.flow import set_up

    return (yield from set_up(context, entry))


def _learn(context: Context) -> Generator[Scene, Any, str]:
    """Returns the entry to come back to."""
    while choice := (yield _choose_lesson(context)):
        game, button = choice
        if (yield _lesson(context, game, button)):
            return str(game)
    return "lesson"


def _change_options(context: Context) -> Generator[Scene, Any, None]:
    entry = ""
    while entry := (yield _options(context, "", entry)):
        if entry == "selftest":
            yield _self_test(context)
            return
        if entry != "record":
            yield _options(context, entry, "")
        elif (yield _confirm(context, "really_clear", "stopwatch", "cross")):
            context.settings.record = 0
            context.settings.save()


# One function for each scene, and no generator: a finished one lingers on its caller's stack, with the scene's code.


def _language(context: Context) -> Scene:
    from zvonek.scenes.language import Language

    return Language(context)


def _self_test(context: Context) -> Scene:
    from zvonek.scenes.selftest import SelfTest

    return SelfTest(context)


def _home(context: Context, entry: str) -> Scene:
    from zvonek.scenes.home import Home

    return Home(context, entry)


def _options(context: Context, game: str, entry: str) -> Scene:
    from zvonek.scenes.options import Options

    return Options(context, game, entry)


def _choose_lesson(context: Context) -> Scene:
    from zvonek.scenes.learn import Learn

    return Learn(context)


def _lesson(context: Context, game: str, button: int) -> Scene:
    scene: Scene = _lesson_class(game)(context, button)
    return scene


def _lesson_class(game: str) -> type:
    from zvonek.catalogue import named

    lesson = named(game).lesson
    assert lesson
    return lesson()


def _asks_to_quit(context: Context, game: SavedGame) -> Scene:
    from zvonek.scenes.paused import Paused

    return Paused(context, game)


def _confirm(context: Context, question: str, no_picture: str, yes_picture: str) -> Scene:
    from zvonek.scenes.confirm import Confirm

    return Confirm(context, question, no_picture, yes_picture)
