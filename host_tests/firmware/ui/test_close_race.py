"""A close race is a picture for the child, and milliseconds for the adults."""

import pytest

from support.games import bell_game
from support.reading import names_on, numbers_on, times_on
from zvonek.engine.setup import PEOPLE
from zvonek_tools import boards
from zvonek_tools.probe import when

BOARDS = pytest.mark.parametrize("board", [boards.DEFAULT, "t-display", "devkit-ssd1306"])


def race(game, *reactions):
    game.until(when.LIVE & when.CALLING)
    for button, reaction in enumerate(reactions):
        game.hands.react(button, reaction)
    game.run(max(reactions) + 250)


def gap_between_the_runners(game):
    (painted,) = [painted for kind, _, painted, _ in game.probe.items() if kind == "CloseRace"]
    runner_up, winner = [rect for form, rect, _ in painted if form == "box"][1:]
    return winner[0] - runner_up[0] - runner_up[2]


@BOARDS
def test_the_runner_up_is_as_far_behind_as_she_was_late(built, board):
    with bell_game(built, "pig pig", "pig", board=board) as game:
        gaps = []
        for margin in (30, 120):
            race(game, 500, 500 + margin)
            assert f"+{margin}ms" in numbers_on(game.device)
            assert names_on(game.device) >= set(PEOPLE[:2])
            gaps.append(gap_between_the_runners(game))
            game.until_live()
            assert game.probe.close_race_ms is None
        assert 0 < gaps[0] < gaps[1]
        race(game, 500, 800)
        assert game.probe.close_race_ms is None


@BOARDS
def test_a_time_has_its_unit_however_long_it_is_and_however_many_play(built, board):
    with bell_game(built, "pig", "", "", "", "", "", board=board, ages=[2, 2, 0, 0, 0, 0]) as game:
        race(game, 1280, 1540)
        game.run(500)
        assert sorted(times_on(game.device)) == [260, 1280]
