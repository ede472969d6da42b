"""Which scene follows which.

A flow is a generator. It yields a scene, and goes on when that scene has finished. Each scene is made in a function of
its own, which imports it there, so that the scene and its code are garbage once that function returns.
"""

from typing import Generator

from zvonek import games, saves
from zvonek.context import Context
from zvonek.engine.setup import Setup
from zvonek.scene import Scene
from zvonek.settings import TEMPO
from zvonek.spec import GameSpec
from zvonek.ui.result import Result


def from_power_on(context: Context) -> Generator[Scene, None, None]:
    tempos = [value for value, _ in context.settings.offered(TEMPO)]
    context.game = saves.resume(games.GAMES, len(context.board.places), tempos, context.chance)
    if not context.settings.language:
        yield from _choose_language(context)
        yield from _self_test(context)
    if context.game and (yield from _pause(context, context.game)):
        yield from _play(context)
    entry = ""
    while True:
        entry = yield from _home(context, entry)
        entry = yield from _follow(context, entry)


def after_failure(context: Context, goes_on_by_itself: bool) -> Generator[Scene, None, None]:
    yield from _apologise(context, goes_on_by_itself)
    yield from from_power_on(context)


def asleep(context: Context) -> Scene:
    from zvonek.scenes.asleep import Asleep

    return Asleep(context)


def _follow(context: Context, entry: str) -> Generator[Scene, None, str]:
    """Do what was chosen at home. Returns the entry to come back to."""
    if entry == "lesson":
        return (yield from _learn(context))
    if entry == "options":
        if (yield from _options(context)):
            yield from _self_test(context)
        return ""
    setup = context.settings.last_party() if entry == "again" else (yield from _set_up(context, entry))
    if not setup:
        return entry
    spec = games.named(setup.game)
    context.settings.complete(setup, spec)
    context.game = saves.deal(spec, setup, context.chance)
    yield from _play(context)
    return ""


def _set_up(context: Context, game: str) -> Generator[Scene, None, Setup | None]:
    from zvonek.scenes.setup.flow import set_up

    return (yield from set_up(context, game))


def _play(context: Context) -> Generator[Scene, None, None]:
    """Play `context.game`, and then the same again for as long as the players ask."""
    while context.game:
        if not (yield from _at_the_table(context, context.game)):
            yield from _pause(context, context.game)
            continue
        result = Result(context.game.table.play)
        if result.setup.even:
            result.setup.learnt = context.game.table.play.race.learnt()
            context.settings.remember(result.setup)
        _end_game(context)
        yield from _winner(context, result)
        if (yield from _standings(context, result)):
            context.game = saves.deal(games.named(result.setup.game), result.setup, context.chance)


def _end_game(context: Context) -> None:
    if context.game:
        context.game.end()
        context.game = None


def _learn(context: Context) -> Generator[Scene, None, str]:
    while True:
        spec, button = yield from _choose_lesson(context)
        if not spec:
            return "lesson"
        if (yield from _lesson(context, spec, button)):
            return spec.name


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


def _options(context: Context) -> Generator[Scene, None, bool]:
    """Going on leads to the self-test."""
    from zvonek.scenes.options import Options

    yield (scene := Options(context))
    return not scene.cancelled


def _choose_lesson(context: Context) -> Generator[Scene, None, tuple[GameSpec | None, int]]:
    from zvonek.scenes.learn import Learn

    yield (scene := Learn(context))
    return None if scene.cancelled else games.named(scene.entry), scene.learner


def _lesson(context: Context, spec: GameSpec, button: int) -> Generator[Scene, None, bool]:
    assert spec.lesson
    yield (scene := spec.lesson()(context, button))
    return not scene.cancelled


def _at_the_table(context: Context, game: saves.SavedGame) -> Generator[Scene, None, bool]:
    """Going on means that the game is over; going back, that it is paused."""
    yield (scene := game.spec.view()(context, game))
    return not scene.cancelled


def _pause(context: Context, game: saves.SavedGame) -> Generator[Scene, None, bool]:
    from zvonek.scenes.paused import Paused

    yield (scene := Paused(context, game.spec.name))
    if scene.quits:
        _end_game(context)
    return not scene.quits


def _winner(context: Context, result: Result) -> Generator[Scene, None, None]:
    from zvonek.scenes.winner import Winner

    yield Winner(context, result)


def _standings(context: Context, result: Result) -> Generator[Scene, None, bool]:
    from zvonek.scenes.standings import Standings

    yield (scene := Standings(context, result))
    return not scene.cancelled


def _apologise(context: Context, goes_on_by_itself: bool) -> Generator[Scene, None, None]:
    from zvonek.scenes.sorry import Sorry

    yield Sorry(context, goes_on_by_itself)
