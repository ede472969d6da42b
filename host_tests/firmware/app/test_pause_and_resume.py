"""Pausing by itself, power cuts, and when the flash may be written."""

import shutil

import pytest

from support.games import Game, bell_game, cottage_game, stored_record, switched_on
from support.stores import replayed
from zvonek_tools.film.rigged import store, stored
from zvonek_tools.probe import when


def cut_power(game, folder):
    shutil.copytree(game.device.storage, folder, dirs_exist_ok=True)


def go_on(hands):
    assert hands.scene == "paused"
    hands.go_on()
    game = Game(hands)
    game.until_live()
    return game


def test_the_bell_game_pauses_when_nobody_has_pressed_for_long(built):
    with switched_on(built, pictures=False) as hands:
        hands.start("bell", [0, 2, 4])
        hands.wait(40_000)
        assert hands.scene == "bell"
        hands.wait_for("paused", 80_000)
        assert len(stored_record(hands.device.storage)["moves"]) > 20


def test_so_does_the_cottage_game(built):
    with cottage_game(built, "star") as game:
        game.turn(0)
        game.run(45_000)
        assert game.hands.scene == "cottage"
        game.hands.wait_for("paused", 10_000)
        assert go_on(game.hands).moves() == ["flip", "stop"]


@pytest.mark.long
@pytest.mark.parametrize("bots", [[0, 1], [0, 3], [0, 1, 2, 3]])
def test_and_a_child_who_walks_away_from_computer_players_keeps_her_game(built, bots):
    with switched_on(built, pictures=False) as hands:
        hands.start("bell", [0], {button: level and level + 2 for button, level in enumerate(bots)})
        hands.wait_for("paused", 180_000)


def test_after_a_power_cut_the_bell_game_goes_on_from_the_last_round(built, tmp_path):
    with bell_game(built, "B", "pig", "S", ages=[0, 0, 1]) as game:
        game.deal(2)
        game.press_and_wait_out_the_verdict(2, after_ms=555)
        table, record = game.device.picture(), game.record()
        game.deal(2)
        cut_power(game, tmp_path)
    with switched_on(built, storage=tmp_path) as hands:
        game = go_on(hands)
        assert (game.record(), game.device.picture()) == (record, table)
        assert game.probe.best_reactions == [0, 0, pytest.approx(555, abs=2)]


def test_and_the_cottage_game_from_the_last_turn(built, tmp_path):
    with cottage_game(built, "star almond star") as game:
        game.turn(0, 2)
        game.until_verdict()
        game.until_live()
        table = game.device.picture()
        game.turn(1)
        cut_power(game, tmp_path)
    with switched_on(built, storage=tmp_path) as hands:
        game = go_on(hands)
        assert (game.moves(), game.device.picture()) == (["flip", "flip", "stop"], table)


@pytest.mark.parametrize("name", ["bell", "cottage"])
def test_a_cut_during_the_last_verdict_leaves_a_winner_and_a_legal_record(built, tmp_path, name):
    if name == "bell":
        last_race = bell_game(built, "pig", "B", options={"rounds": 1})
    else:
        last_race = cottage_game(built, "heart", fillers=0)
    with last_race as game:
        if name == "bell":
            game.deal(1)
        else:
            game.turn(0)
        game.press(1, after_ms=400)
        game.until_verdict()
        game.until(when.rules("over").equals(True))
        game.run(750)
        assert game.hands.scene == name
        cut_power(game, tmp_path)
    data, journal = stored(tmp_path, "game")
    store(tmp_path, "game", data | {"reshuffle": True}, journal)  # as in a game that the handheld dealt itself
    ended = replayed(tmp_path)
    assert ended["over"]
    with switched_on(built, storage=tmp_path) as hands:
        hands.go_on()
        hands.wait_for("winner")
        assert replayed(tmp_path) == ended


def test_a_rescue_survives_it_though_the_dove_may_have_to_be_placed_again(built, tmp_path):
    with cottage_game(built, "heart") as game:
        game.turn(0)
        game.press_and_wait_out_the_verdict(1, after_ms=400)
        game.run(800)
        game.hands.tap(0)
        game.run(5500)
        game.turn(1)
        cut_power(game, tmp_path)
    with switched_on(built, storage=tmp_path) as hands:
        assert go_on(hands).moves() in (["flip", "grab 2"], ["flip", "grab 2", "dove star"])


@pytest.mark.parametrize("stop", [lambda game: game.hands.tap("menu"), lambda game: game.device.ctrl_c()])
def test_a_pause_and_ctrl_c_save_every_move(built, tmp_path, stop):
    with bell_game(built, "B", "P", "S") as game:
        game.deal(2)
        game.run(200)
        table = game.device.picture()
        stop(game)
        cut_power(game, tmp_path)
    with switched_on(built, storage=tmp_path) as hands:
        assert go_on(hands).device.picture() == table


@pytest.mark.parametrize("quits", [False, True])
def test_a_game_that_is_over_or_was_quit_is_not_offered(built, tmp_path, quits):
    with cottage_game(built, "star", fillers=0) as game:
        if quits:
            game.hands.tap("menu")
            game.hands.quit()
        else:
            game.turn(0)
            game.hands.wait_for("winner")
        cut_power(game, tmp_path)
    with switched_on(built, storage=tmp_path, pictures=False) as hands:
        assert hands.scene == "menu"


@pytest.mark.parametrize(
    ("begin", "cards"), [(bell_game, ["B pig", "B pig", "monkey"]), (cottage_game, ["star heart star star heart"])]
)
def test_the_flash_is_never_touched_while_a_race_can_be_on(built, begin, cards):
    family = {"bots": [0, 0, 1], "ages": [0, 1, 0], "even": True, "handheld": {"pictures": False, "trace": True}}
    with begin(built, *cards, **family) as game:
        device, racing = game.device, []
        for _ in range(4):
            if begin is cottage_game:  # no race can be on before a turn's first card
                game.until(when.LIVE & when.rules("phase").equals("turning"))
                if game.probe.rules.turn < 2:
                    game.turn(game.probe.rules.turn)
            game.until(when.RACING)
            began_us = device.now_us
            press_until_the_race_is_over(game)
            racing.append((began_us, device.now_us))
    saves = [e for e in device.trace if e.kind == "file" and e.time_us > racing[0][0]]
    assert saves
    assert [e for e in saves for start, end in racing if e.time_us + e.duration_us > start and e.time_us < end] == []


def press_until_the_race_is_over(game):
    if game.hands.scene == "bell":
        game.until(when.CALLING | ~when.RACING, 60_000)
        game.press(0, after_ms=300)
    game.until(~when.RACING, 60_000)
