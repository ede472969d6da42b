"""Pauses and power cuts on the whole firmware."""

import shutil

import pytest

from support.games import Game, bell_game, cottage_game, stored_record, switched_on
from zvonek_tools.records import final_state


def face_down(rules):
    return rules.stacks if hasattr(rules, "stacks") else [rules.pile]


def test_a_pause_that_is_asked_for_while_a_card_is_sent_stays_on_the_tags(built):
    options = {"bots": [0, 3], "handheld": {"timed": True, "trace": True}}
    with bell_game(built, "pig", "B", **options) as game:
        game.deal()
        shown_us = max(event.time_us for event in game.device.trace if event.kind == "tone")
    with bell_game(built, "pig", "B", **options) as game:
        before_ms = (shown_us - game.device.now_us) / 1000 - 1
        game.press(0, after_ms=before_ms)  # This press makes the tags wait for a step.
        game.press("menu", after_ms=before_ms)
        game.run(before_ms + 150)
        assert [tag.mark for tag in game.tags()] == ["pause"] * 2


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
        hands.go_on()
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
