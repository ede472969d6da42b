"""The ladybird greets, waits and sleeps."""

import pytest

from support.games import bell_game, switched_on
from support.reading import names_on
from zvonek_tools import boards

BOTH_PANELS = pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-ssd1306"])


def her_poses(hands):
    return {name for name in names_on(hands.device) if name.startswith("ladybird")}


@BOTH_PANELS
def test_she_greets_at_home_then_waits_and_at_last_sleeps(built, board):
    with switched_on(built, board) as hands:
        assert her_poses(hands) == {"ladybird_waves"}
        hands.wait(5000)
        assert her_poses(hands) == {"ladybird_waits"}
        hands.wait_for("asleep", 200_000)
        assert her_poses(hands) == {"ladybird_sleeps"}


def test_the_button_beside_her_only_makes_her_wave_again(built):
    with switched_on(built) as hands:
        hands.wait(5000)
        assert 4 not in hands.probe.offered.values()
        hands.tap(4)
        assert (hands.scene, her_poses(hands)) == ("menu", {"ladybird_waves"})


@BOTH_PANELS
def test_she_waits_in_a_pause_which_still_shows_its_game(built, board):
    with bell_game(built, "B", "P", board=board) as game:
        game.hands.pause()
        assert names_on(game.device) >= {"ladybird_waits", "bell"}
