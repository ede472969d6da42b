"""Every option is set with the buttons, survives a power cut, and changes the game."""

import json

import pytest

from support.games import bell_game, cottage_game, switched_on
from zvonek_tools import boards
from zvonek_tools.film.family import Family
from zvonek_tools.film.hands import Hands
from zvonek_tools.virtual.handheld import Handheld

BOOK = {"strikes": True, "lone_animal": False, "ending": "last-round", "rounds": 0}


@pytest.fixture
def set_up_after_a_power_cut(built, tmp_path):
    def run(game, **notes):
        with switched_on(built, storage=tmp_path, pictures=False) as hands:
            hands.set_options(**notes)
        with switched_on(built, storage=tmp_path, pictures=False) as hands:
            hands.start(game, [0, 1, 2])
            setup = hands.probe.setup
            rules = {name: getattr(hands.probe.rules, name) for name in setup["options"]}
            assert rules == setup["options"]
            return {"tempo": setup["tempo"], "even": setup["even"], **rules}

    return run


@pytest.mark.parametrize(
    ("notes", "changes"),
    [
        pytest.param({}, {}, marks=pytest.mark.long),
        ({"preset": "gentle"}, {"tempo": 3000, "strikes": False}),
        ({"preset": "quick"}, {"tempo": 1500, "rounds": 25}),
        ({"tempo": "tempo_manual", "even": "on", "rounds": "rounds_50"}, {"tempo": 0, "even": True, "rounds": 50}),
        (
            {"strikes": "strikes_off", "lone_animal": "lone_on", "ending": "all_cards"},
            {"strikes": False, "lone_animal": True, "ending": "all-cards"},
        ),
        pytest.param({"rounds": "rounds_10", "lone_animal": "lone_on", "preset": "book"}, {}, marks=pytest.mark.long),
    ],
    ids=json.dumps,
)
def test_the_bell_games_options_and_the_presets(set_up_after_a_power_cut, notes, changes):
    assert set_up_after_a_power_cut("bell", **notes) == {"tempo": 2000, "even": False, **BOOK, **changes}


@pytest.mark.parametrize(
    ("notes", "rules"),
    [
        ({"rescue": "rescue_off", "dove_moves": "dove_on"}, {"rescue": False, "dove_moves": True}),
        ({"dove_moves": "dove_off"}, {"rescue": True, "dove_moves": False}),
    ],
    ids=json.dumps,
)
def test_the_cottage_games_options(set_up_after_a_power_cut, notes, rules):
    assert set_up_after_a_power_cut("cottage", **notes) == {"tempo": 2000, "even": False, **rules}


@pytest.mark.parametrize("strikes", [True, False])
def test_two_wrong_rings_put_a_player_out_only_with_strikes(built, strikes):
    with bell_game(built, "B", "P", "S", "L", options={"strikes": strikes}) as game:
        game.deal(2)
        for _ in range(2):
            game.press(0, after_ms=700)
            game.until_verdict()
            game.until_live()
        assert (game.tags()[0].mark == "out") == strikes


@pytest.mark.parametrize(("lone_animal", "rings"), [(False, []), (True, ["ring 2"])])
def test_an_animal_alone(built, lone_animal, rings):
    with bell_game(built, "monkey", "", options={"lone_animal": lone_animal}) as game:
        game.deal()
        game.press(1, after_ms=400)
        game.run(500)
        assert game.presses() == rings


@pytest.mark.parametrize(("dove_moves", "phase"), [(False, "turning"), (True, "dove")])
def test_without_rescue_nobody_can_grab(built, dove_moves, phase):
    with cottage_game(built, "heart", options={"rescue": False, "dove_moves": dove_moves}) as game:
        game.turn(0)
        game.press(1, after_ms=400)
        game.until_verdict()
        game.until_live()
        assert (game.moves(), game.probe.rules.phase) == (["flip"], phase)


@pytest.mark.long
def test_the_sound_stays_off(built, tmp_path):
    with switched_on(built, storage=tmp_path, pictures=False) as hands:
        hands.set_options(sound="off")
    with switched_on(built, storage=tmp_path, pictures=False) as hands:
        hands.start("bell", [0, 1])
        hands.wait(6000)
        assert [tone for tone in hands.device.tones if tone.hz] == []


def test_the_language_is_asked_once_and_can_be_changed(built, tmp_path):
    with switched_on(built) as hands:
        english = hands.device.picture()
    with switched_on(built, language="cs", storage=tmp_path) as hands:
        czech = hands.device.picture()
    assert czech != english
    with Handheld(built(), boards.load(boards.DEFAULT), storage=tmp_path) as device:
        hands = Hands(device)
        hands.wait(2000)
        assert device.picture() == czech
        hands.choose("options")
        hands.choose("language")
        hands.tap("menu")
        assert device.picture() == english


@pytest.mark.long
@pytest.mark.parametrize("players", [2, 4])
def test_a_quick_game_takes_about_five_minutes(built, players):
    with switched_on(built, pictures=False) as hands:
        hands.set_options(preset="quick")
        hands.start("bell", range(players))
        began_ms = hands.device.now_ms
        Family(hands).play_to_the_winner()
        assert 3 < (hands.device.now_ms - began_ms) / 60_000 < 7
