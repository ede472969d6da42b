"""Pauses and power cuts on the whole firmware, and what even us out carries from game to game."""

import shutil

import pytest

from support import routes
from support.games import Game, bell_game, cottage_game, short_game, stored_record, switched_on
from zvonek.engine.setup import PEOPLE
from zvonek_tools.film.rigged import store, stored
from zvonek_tools.probe import when
from zvonek_tools.records import final_state


def face_down(rules):
    return rules.stacks if hasattr(rules, "stacks") else [rules.pile]


def test_a_pause_is_shown_at_once_and_comes_after_the_robots_ring(built):
    with bell_game(built, "pig", "B", bots=[0, 3]) as game:
        game.deal()
        game.press("menu")
        game.run(150)
        assert [tag.mark for tag in game.tags()] == ["pause"] * 2
        game.hands.wait_for("paused", 4000)
        assert stored_record(game.device.storage)["moves"] == ["flip", "ring 2"]


def test_and_in_the_cottage_game_after_its_grab(built):
    with cottage_game(built, "heart", bots=[0, 0, 3]) as game:
        game.turn(0)
        game.hands.tap("menu")
        assert (game.hands.scene, stored_record(game.device.storage)["moves"]) == ("paused", ["flip", "grab 3"])


@pytest.mark.parametrize("name", ["bell", "cottage"])
def test_after_a_power_cut_the_same_cards_do_not_come_again(built, tmp_path, name):
    with switched_on(built, pictures=False) as hands:
        hands.start(name, [0, 2, 4])
        before = face_down(hands.probe.rules)
        shutil.copytree(hands.device.storage, tmp_path, dirs_exist_ok=True)
    with switched_on(built, storage=tmp_path, pictures=False) as hands:
        hands.choose("play")
        after = face_down(hands.probe.rules)
        state = final_state(Game(hands).record())
    assert all(new != old and sorted(new) == sorted(old) for new, old in zip(after, before, strict=True))
    assert state.get("stacks", [state.get("pile")]) == after


def test_a_power_cut_does_not_take_back_a_wrong_press(built):
    with bell_game(built, "B", "P") as game:
        game.deal()
        game.press(0, after_ms=400)
        game.run(1400)
        assert stored_record(game.device.storage)["moves"] == ["flip", "ring 1"]


def test_what_even_us_out_has_learnt_lasts_through_a_new_set_up(built, tmp_path):
    with short_game(built, "bell", 2, even=True, settings={"even": True}, handheld={"pictures": False}) as game:
        while game.hands.scene == "bell":
            game.until(when.CALLING & when.LIVE, 60_000)
            game.press(0, after_ms=400)
            game.press(1, after_ms=700)
            game.until_verdict()
            game.run(1600)
        shutil.copytree(game.device.storage, tmp_path, dirs_exist_ok=True)
    learnt = stored(tmp_path, "settings")[0]["party"]["learnt"]
    head_starts = [numbers[0] for numbers in learnt]
    assert head_starts[0] == 0 < head_starts[1]
    with switched_on(built, storage=tmp_path, pictures=False) as hands:
        hands.choose("again")
        assert hands.probe.head_starts == head_starts
        assert stored(tmp_path, "game")[0]["setup"]["learnt"] == learnt
        routes.to_menu(hands)
        hands.start("bell", [0, 1])
        assert hands.probe.head_starts == head_starts


_LEARNT = [[0, 500, 4, -100, 0], [330, 900, 4, 100, 0]]


@pytest.mark.parametrize(
    ("last", "head_starts"),
    [
        ({}, [0, 330]),
        ({"faces": [PEOPLE[1], PEOPLE[0]], "buttons": [2, 5]}, [330, 0]),
        ({"faces": [PEOPLE[0], PEOPLE[2]]}, [0, 0]),
        ({"ages": [0, 1]}, [0, 0]),
        ({"game": "cottage"}, [0, 0]),
        ({"learnt": 7}, [0, 0]),
        ({"learnt": _LEARNT[:1]}, [0, 0]),
    ],
    ids=["the same", "other seats", "somebody else", "another age", "another game", "no list", "too short"],
)
def test_it_goes_with_the_same_people_at_the_same_game(built, tmp_path, last, head_starts):
    party = {"game": "bell", "buttons": [0, 1], "bots": [0, 0], "ages": [0, 0], "first": 0, "learnt": _LEARNT}
    store(tmp_path, "settings", {"language": "en", "even": True, "ages": {}, "party": party | last})
    with switched_on(built, storage=tmp_path, pictures=False) as hands:
        hands.start("bell", [0, 1])
        assert hands.probe.head_starts == head_starts
