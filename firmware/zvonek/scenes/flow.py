"""Which menu follows which. It is written like `zvonek.flow`, and is not loaded while a game is on."""

from typing import Generator

from zvonek import games
from zvonek.context import Context
from zvonek.engine.setup import Setup
from zvonek.scene import Scene
from zvonek.scenes.setup.flow import set_up
from zvonek.scenes.setup.party import complete, last_party
from zvonek.spec import GameSpec


def first_start(context: Context) -> Generator[Scene, None, None]:
    yield from _choose_language(context)
    yield from _self_test(context)


def choose_a_game(context: Context) -> Generator[Scene, None, Setup]:
    entry = ""
    while True:
        entry = yield from _home(context, entry)
        if entry == "lesson":
            entry = yield from _learn(context)
        elif entry == "options":
            yield from _change_options(context)
            entry = ""
        elif setup := last_party(context) if entry == "again" else (yield from set_up(context, entry)):
            complete(context, setup, games.named(setup.game))
            return setup


def pause(context: Context, game: str) -> Generator[Scene, None, bool]:
    """Returns whether the game goes on."""
    while (yield from _asks_to_quit(context, game)):
        if (yield from _confirm(context, "really_quit", "back", "quit")):
            return False
    return True


def _learn(context: Context) -> Generator[Scene, None, str]:
    """Returns the entry to come back to."""
    while True:
        spec, button = yield from _choose_lesson(context)
        if not spec:
            return "lesson"
        if (yield from _lesson(context, spec, button)):
            return spec.name


def _change_options(context: Context) -> Generator[Scene, None, None]:
    entry = ""
    while entry := (yield from _options(context, None, entry)):
        if entry == "selftest":
            yield from _self_test(context)
            return
        if entry != "record":
            yield from _options(context, games.named(entry), "")
        elif (yield from _confirm(context, "really_clear", "stopwatch", "cross")):
            context.settings.record = 0
            context.settings.save()


# One function for each scene. Those that return a bool say whether the players went on, not back.


def _choose_language(context: Context) -> Generator[Scene, None, None]:
    from zvonek.scenes.language import Language

    yield Language(context)


def _self_test(context: Context) -> Generator[Scene, None, None]:
    from zvonek.scenes.selftest import SelfTest

    yield SelfTest(context)


def _home(context: Context, entry: str) -> Generator[Scene, None, str]:
    from zvonek.scenes.home import Home

    yield (scene := Home(context, entry))
    return scene.entry


def _options(context: Context, spec: GameSpec | None, entry: str) -> Generator[Scene, None, str]:
    from zvonek.scenes.options import Options

    yield (scene := Options(context, spec, entry))
    return "" if scene.cancelled else scene.entry


def _choose_lesson(context: Context) -> Generator[Scene, None, tuple[GameSpec | None, int]]:
    from zvonek.scenes.learn import Learn

    yield (scene := Learn(context))
    return None if scene.cancelled else games.named(scene.entry), scene.learner


def _lesson(context: Context, spec: GameSpec, button: int) -> Generator[Scene, None, bool]:
    assert spec.lesson
    yield (scene := spec.lesson()(context, button))
    return not scene.cancelled


def _asks_to_quit(context: Context, game: str) -> Generator[Scene, None, bool]:
    from zvonek.scenes.paused import Paused

    yield (scene := Paused(context, game))
    return scene.quits


def _confirm(context: Context, question: str, no_picture: str, yes_picture: str) -> Generator[Scene, None, bool]:
    from zvonek.scenes.confirm import Confirm

    yield (scene := Confirm(context, question, no_picture, yes_picture))
    return not scene.cancelled
