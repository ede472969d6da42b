"""The program that shows the result of a game, and offers a rematch."""

from typing import Any

from zvonek.closing import close_game
from zvonek.context import Context
from zvonek.engine.setup import read_setup
from zvonek.programs import requests
from zvonek.programs.requests import Request
from zvonek.scene import Flow, outcome_of
from zvonek.scenes.ending.best_time import NewBestTime
from zvonek.scenes.ending.result import Result
from zvonek.scenes.ending.standings import Standings
from zvonek.scenes.ending.winner import Winner


def flow(context: Context, ended: dict[str, Any], figures: list[list[int]]) -> Flow[Request]:
    setup, settings = read_setup(ended), context.settings
    result = Result(setup, *figures)
    quickest = result.seat_quicker_than(settings.best_time_ms)
    if quickest >= 0:
        settings.best_time_ms = result.best[quickest]
        settings.unsaved = True
    close_game(context, setup)

    yield Winner(context, result)
    if quickest >= 0:
        yield NewBestTime(context, result, quickest)
    if (yield from outcome_of(Standings(context, result))):
        return requests.new_game(read_setup(ended))
    return requests.home()
