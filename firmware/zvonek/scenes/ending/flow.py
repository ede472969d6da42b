"""The screens after a game, in their order. It is written like `zvonek.flow`."""

from typing import Any, Generator

from zvonek.context import Context
from zvonek.scene import Scene
from zvonek.scenes.ending.result import Result


def celebrate(context: Context, result: Result) -> Generator[Scene, Any, bool]:
    """Returns whether the players want the same again."""
    yield from _winner(context, result)
    if result.record_seat >= 0:
        yield from _record(context, result)
    return (yield from _standings(context, result))


def _winner(context: Context, result: Result) -> Generator[Scene, Any, None]:
    from zvonek.scenes.ending.winner import Winner

    yield Winner(context, result)


def _record(context: Context, result: Result) -> Generator[Scene, Any, None]:
    from zvonek.scenes.ending.record import NewRecord

    yield NewRecord(context, result)


def _standings(context: Context, result: Result) -> Generator[Scene, Any, bool]:
    from zvonek.scenes.ending.standings import Standings

    return bool((yield Standings(context, result)))
