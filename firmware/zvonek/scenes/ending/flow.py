"""The screens after a game, in their order. It is written like `zvonek.scenes.flow`."""

from typing import Any, Generator

from zvonek.context import Context
from zvonek.scene import Scene
from zvonek.scenes.ending.result import Result


def celebrate(context: Context, result: Result) -> Generator[Scene, Any, bool]:
    """Returns whether the players want the same again."""
    yield _winner(context, result)
    if result.record_seat >= 0:
        yield _record(context, result)
    return bool((yield _standings(context, result)))


def _winner(context: Context, result: Result) -> Scene:
    from zvonek.scenes.ending.winner import Winner

    return Winner(context, result)


def _record(context: Context, result: Result) -> Scene:
    from zvonek.scenes.ending.record import NewRecord

    return NewRecord(context, result)


def _standings(context: Context, result: Result) -> Scene:
    from zvonek.scenes.ending.standings import Standings

    return Standings(context, result)
