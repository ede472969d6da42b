"""Which scene follows which.

A flow is a generator. It yields a scene, and is sent its outcome when it has finished. Each scene, and each further
flow, is made in a function of its own, which imports it there, so that its code is garbage once it has finished.
"""

from typing import Any, Generator

from zvonek.context import Context
from zvonek.engine.setup import Setup
from zvonek.scene import Scene
from zvonek.unloading import unload_helpers


def from_power_on(context: Context) -> Generator[Scene, Any, None]:
    _resume(context)
    if not context.settings.language:
        yield from _first_start(context)
    setup = (yield from _play(context, paused=True)) if context.game else None
    while True:
        setup = setup or (yield from _menus(context))
        _deal(context, setup)
        setup = yield from _play(context, paused=False)


def after_failure(context: Context, goes_on_by_itself: bool) -> Generator[Scene, Any, None]:
    yield _sorry(context, goes_on_by_itself)
    yield from from_power_on(context)


def asleep(context: Context) -> Scene:
    from zvonek.scenes.asleep import Asleep

    return Asleep(context)


def _first_start(context: Context) -> Generator[Scene, Any, None]:
    from zvonek.scenes.flow import first_start

    return first_start(context)


def _menus(context: Context) -> Generator[Scene, Any, Setup]:
    from zvonek.scenes.flow import choose_a_game

    return choose_a_game(context)


def _play(context: Context, paused: bool) -> Generator[Scene, Any, Setup | None]:
    """Play `context.game` until it is over or quit. Returns its set-up if the players want the same again."""
    while not paused or (yield from _pause(context)):
        over = yield _view(context)
        if over:
            return (yield from _celebrate(context))
        paused = True
    _end_game(context)
    return None


def _view(context: Context) -> Scene:
    assert context.game
    view_class = _view_class(context.game.name)
    unload_helpers()
    view: Scene = view_class(context, context.game)
    return view


def _pause(context: Context) -> Generator[Scene, Any, bool]:
    from zvonek.scenes.flow import pause

    assert context.game
    return pause(context, context.game)


def _celebrate(context: Context) -> Generator[Scene, Any, Setup | None]:
    from zvonek.scenes.ending.flow import celebrate
    from zvonek.scenes.ending.result import Result

    assert context.game
    result = Result(context.game.table.play)
    result.note_record(context.settings)
    _end_game(context)
    return result.setup if (yield from celebrate(context, result)) else None


def _end_game(context: Context) -> None:
    """For a game that was quit too, since even us out has learnt from it all the same."""
    from zvonek.dealing import end_stored_game
    from zvonek.ratings import remember

    assert context.game
    play = context.game.table.play
    play.setup.learnt = play.race.learnt()
    if play.setup.learnt:
        remember(context.settings.data, play.setup)
        context.settings.unsaved = True
    context.save()  # before the game is marked as over, so that a power cut loses nothing
    end_stored_game()
    context.game = None


def _sorry(context: Context, goes_on_by_itself: bool) -> Scene:
    from zvonek.scenes.sorry import Sorry

    return Sorry(context, goes_on_by_itself)


def _resume(context: Context) -> None:
    from zvonek.dealing import resume

    board = context.board
    context.game = resume(len(board.places), board.menu_button >= 0, context.chance)


def _deal(context: Context, setup: Setup) -> None:
    from zvonek.dealing import deal

    context.game = deal(setup, context.chance)


def _view_class(game: str) -> type:
    from zvonek.catalogue import named

    return named(game).view()
