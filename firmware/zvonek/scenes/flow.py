"""Which menu follows which. It is written like `zvonek.flow`, and is not loaded while a game is on."""

from typing import Any, Generator

from zvonek.context import Context
from zvonek.engine.setup import Setup
from zvonek.scene import Scene


def first_start(context: Context) -> Generator[Scene, Any, None]:
    yield from _choose_language(context)
    yield from _self_test(context)


def choose_a_game(context: Context) -> Generator[Scene, Any, Setup]:
    entry = ""
    while True:
        entry = yield from _home(context, entry)
        if entry == "lesson":
            entry = yield from _learn(context)
        elif entry == "options":
            yield from _change_options(context)
            entry = ""
        elif setup := (yield from _set_up(context, entry)):
            return setup


def pause(context: Context, game: str) -> Generator[Scene, Any, bool]:
    """Returns whether the game goes on."""
    while (yield from _asks_to_quit(context, game)):
        if (yield from _confirm(context, "really_quit", "back", "quit")):
            return False
    return True


def _set_up(context: Context, entry: str) -> Generator[Scene, Any, Setup | None]:
    from zvonek.scenes.setup.flow import set_up

    return (yield from set_up(context, entry))


def _learn(context: Context) -> Generator[Scene, Any, str]:
    """Returns the entry to come back to."""
    while True:
        game, button = yield from _choose_lesson(context)
        if not game:
            return "lesson"
        if (yield from _lesson(context, game, button)):
            return game


def _change_options(context: Context) -> Generator[Scene, Any, None]:
    entry = ""
    while entry := (yield from _options(context, "", entry)):
        if entry == "selftest":
            yield from _self_test(context)
            return
        if entry != "record":
            yield from _options(context, entry, "")
        elif (yield from _confirm(context, "really_clear", "stopwatch", "cross")):
            context.settings.record = 0
            context.settings.save()


# One function for each scene. Those that return a bool say whether the players went on, not back.


def _choose_language(context: Context) -> Generator[Scene, Any, None]:
    from zvonek.scenes.language import Language

    yield Language(context)


def _self_test(context: Context) -> Generator[Scene, Any, None]:
    from zvonek.scenes.selftest import SelfTest

    yield SelfTest(context)


def _home(context: Context, entry: str) -> Generator[Scene, Any, str]:
    from zvonek.scenes.home import Home

    return str((yield Home(context, entry)))


def _options(context: Context, game: str, entry: str) -> Generator[Scene, Any, str]:
    from zvonek.scenes.options import Options

    return (yield Options(context, game, entry)) or ""


def _choose_lesson(context: Context) -> Generator[Scene, Any, tuple[str, int]]:
    """The game, and the learner's button."""
    from zvonek.scenes.learn import Learn

    return (yield Learn(context)) or ("", 0)


def _lesson(context: Context, game: str, button: int) -> Generator[Scene, Any, bool]:
    return bool((yield _lesson_class(game)(context, button)))


def _lesson_class(game: str) -> type:
    from zvonek.games import named

    lesson = named(game).lesson
    assert lesson
    return lesson()


def _asks_to_quit(context: Context, game: str) -> Generator[Scene, Any, bool]:
    from zvonek.scenes.paused import Paused

    return bool((yield Paused(context, game)))


def _confirm(context: Context, question: str, no_picture: str, yes_picture: str) -> Generator[Scene, Any, bool]:
    from zvonek.scenes.confirm import Confirm

    return bool((yield Confirm(context, question, no_picture, yes_picture)))
