"""The program that shows the result of a game, hands out its prizes, and offers a rematch."""

from typing import Any

from zvonek.closing import close_game
from zvonek.context import Context
from zvonek.engine.setup import ROBOTS, Setup, free_robot_face, read_setup
from zvonek.family import Family
from zvonek.programs import requests
from zvonek.programs.requests import Request
from zvonek.scene import Flow, outcome_of
from zvonek.scenes.ending.best_time import NewBestTime
from zvonek.scenes.ending.next_robot import NextRobot
from zvonek.scenes.ending.result import Result
from zvonek.scenes.ending.standings import Standings
from zvonek.scenes.ending.winner import Winner
from zvonek.scenes.shelf import Shelf
from zvonek.shelves import Shelves


def flow(context: Context, ended: dict[str, Any], figures: list[list[int]]) -> Flow[Request]:
    setup, settings = read_setup(ended), context.settings
    result = Result(setup, *figures)
    quickest = result.seat_quicker_than(settings.best_time_ms)
    if quickest >= 0:
        settings.best_time_ms = result.best[quickest]
        settings.unsaved = True
    if settings.data.get("greeted"):  # The present is evidently in use, so the greeting has done its job.
        settings.data.update({"greets": False, "greeted": False})
        settings.unsaved = True
    family, shelves = Family(context), Shelves()
    _hand_out_prizes(shelves, result)
    close_game(context, setup)

    yield Winner(context, result, family)
    if quickest >= 0:
        yield NewBestTime(context, result, quickest)
    for seat in result.winners:
        if not setup.bots[seat]:
            face = setup.faces[seat]
            yield Shelf(context, family, face, shelves.prizes[face], winners_button=setup.buttons[seat])
    seat = result.robot_to_replace()
    if seat >= 0 and (robot := (yield from outcome_of(NextRobot(context, setup.bots[seat])))):
        _seat_robot(context, setup, seat, ROBOTS.index(robot) + 1)
        return requests.new_game(setup)
    if (yield from outcome_of(Standings(context, result))):
        return requests.new_game(read_setup(ended))
    return requests.home()


def _hand_out_prizes(shelves: Shelves, result: Result) -> None:
    setup = result.setup
    for seat in range(setup.seats):
        if not setup.bots[seat]:
            prizes = shelves.prizes[setup.faces[seat]]
            prizes.crowns += seat in result.winners
            prizes.add_time(result.best[seat])
            for level in result.robots_behind(seat):
                prizes.add_robot(ROBOTS[level - 1])
    shelves.save()


def _seat_robot(context: Context, setup: Setup, seat: int, level: int) -> None:
    """Put a robot of this level on the seat, for this game and for "The same again"."""
    if level != setup.bots[seat]:
        setup.bots[seat], setup.faces[seat] = level, free_robot_face(level, setup.faces)
        context.settings.data["party"] = setup.party()
        context.settings.unsaved = True
