"""Every option is set with the buttons, survives a power cut, and changes the game."""

import json

import pytest

from support import routes
from support.games import bell_game, cottage_game, notes_heard, switched_on, with_settings
from support.options import defaults, set_by_preset
from support.reading import names_on, numbers_on
from support.sitting import Sitting, setup_for
from zvonek import catalogue
from zvonek.rules.bell import DECK, EASY_DECK
from zvonek.spec import COMMON_OPTIONS
from zvonek_dev.hands import Hands
from zvonek_tools import boards
from zvonek_tools.film.family import Family
from zvonek_tools.film.rigged import stored
from zvonek_tools.virtual.handheld import Handheld


@pytest.fixture
def set_up_after_a_power_cut(built, tmp_path):
    def run(game, preset=None, **notes):
        with switched_on(built, storage=tmp_path, pictures=False) as hands:
            hands.set_options(**notes)
            if preset:
                hands.use_preset(game, preset)
        with switched_on(built, storage=tmp_path, pictures=False) as hands:
            hands.start(game, [0, 1, 2])
            setup = hands.probe.setup
            rules = {name: getattr(hands.probe.rules, name) for name in setup["options"]}
            assert rules == setup["options"]
            return {"tempo": setup["tempo"], "even": setup["even"], **setup["pace"], **rules}

    return run


def untouched(game):
    return {"tempo": 2000, "even": False, **defaults(game, for_rules=False), **defaults(game)}


@pytest.mark.parametrize(
    ("notes", "changes"),
    [
        pytest.param({}, {}, marks=pytest.mark.long),
        ({"preset": "gentle"}, set_by_preset("bell", "gentle")),
        ({"preset": "quick"}, set_by_preset("bell", "quick")),
        ({"tempo": "tempo_manual", "even": "even_on", "rounds": "rounds_50"}, {"tempo": 0, "even": True, "rounds": 50}),
        (
            {"strikes": "strikes_off", "lone_animal": "lone_on", "ending": "all_cards"},
            {"strikes": False, "lone_animal": True, "ending": "all-cards"},
        ),
        pytest.param({"rounds": "rounds_10", "lone_animal": "lone_on", "preset": "usual"}, {}, marks=pytest.mark.long),
        ({"rounds": "rounds_10", "preset": "book"}, {"by_hand": True}),
    ],
    ids=json.dumps,
)
def test_the_bell_games_options_and_the_presets(set_up_after_a_power_cut, notes, changes):
    assert set_up_after_a_power_cut("bell", **notes) == untouched("bell") | changes


@pytest.mark.parametrize(
    ("notes", "rules"),
    [
        ({"rescue": "rescue_off", "dove_moves": "dove_on"}, {"rescue": False, "dove_moves": True}),
        ({"dove_moves": "dove_off"}, {"rescue": True, "dove_moves": False}),
    ],
    ids=json.dumps,
)
def test_the_cottage_games_options(set_up_after_a_power_cut, notes, rules):
    assert set_up_after_a_power_cut("cottage", **notes) == untouched("cottage") | rules


@pytest.mark.parametrize("spec", catalogue.GAMES, ids=lambda spec: spec.name)
def test_the_rules_and_the_spec_agree_on_the_defaults(spec):
    rules = Sitting(setup_for(spec.name, 3)).rules
    assert {key: getattr(rules, key) for key in defaults(spec.name)} == defaults(spec.name)


@pytest.mark.parametrize("strikes", [True, False])
def test_two_wrong_rings_put_a_player_out_only_with_strikes(built, strikes):
    with bell_game(built, "B", "P", "S", "L", options={"strikes": strikes}) as game:
        game.deal(2)
        for _ in range(2):
            game.press(0, after_ms=700)
            game.until_verdict()
            game.deal()
        assert ("out" in names_on(game.device)) == strikes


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
        game.press_and_wait_out_the_verdict(1, after_ms=400)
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
        hands.open_options()
        hands.choose("language")
        hands.choose("en")
        hands.go_back()
        hands.wait(300)
        assert device.picture() == english


@pytest.mark.long
@pytest.mark.parametrize("players", [2, 4])
def test_a_quick_game_takes_about_three_minutes(built, players):
    with switched_on(built, pictures=False) as hands:
        hands.use_preset("bell", "quick")
        hands.start("bell", range(players))
        began_ms = hands.device.now_ms
        Family(hands).play_to_the_winner()
        assert 2 < (hands.device.now_ms - began_ms) / 60_000 < 4


def test_each_game_has_its_own_options_and_a_way_back(built):
    with switched_on(built, pictures=False) as hands:
        hands.open_options()
        games = [spec for spec in catalogue.GAMES if spec.options]
        common = [option.key for option in COMMON_OPTIONS]
        assert hands.probe.choices == ["shelves", *(spec.name for spec in games), *common, "language", "selftest"]
        for spec in games:
            hands.choose(spec.name)
            assert hands.probe.choices == [*spec.presets(), *(option.key for option in spec.options)]
            hands.go_back()
            assert spec.name in hands.probe.offered


def test_a_preset_says_what_it_changes_and_leaves_the_rest(built):
    chosen = {"rescue": False, "dove_moves": True, "even": True, "volume": 1, "lone_animal": True}
    with with_settings(built, chosen) as hands:
        hands.open_options()
        hands.choose("bell")
        for preset, promised in (
            ("gentle", {"tempo": 3000, "strikes": False, "deck": "easy"}),
            ("quick", {"tempo": 1500, "rounds": 25}),
            ("book", {"by_hand": True, "deck": "box", "strikes": True, "rounds": 0}),
            ("usual", {"by_hand": False, "tempo": 2000}),
        ):
            before, changes = hands.probe.settings, set_by_preset("bell", preset)
            assert changes.items() >= promised.items()
            hands.choose(preset)
            assert (f"note.bell_{preset}" in names_on(hands.device), hands.probe.settings) == (True, before)
            hands.choose(preset)
            assert (hands.probe.settings, hands.probe.ticked) == (before | changes, [preset])
            hands.go_back()
        assert hands.probe.ticked == ["usual"]


def test_no_value_wears_a_cross_and_the_current_one_has_a_tick(built):
    with with_settings(built, {}) as hands:
        hands.open_options()
        hands.choose("bell")
        hands.choose("by_hand")
        assert names_on(hands.device) >= {"robot", "note.by_zvonek", "hand", "note.by_hand", "tick"}
        assert ("cross" in names_on(hands.device), hands.probe.ticked) == (False, ["by_zvonek"])


def loudest_duty(hands, key):
    """Make a choice, and return the highest PWM duty of the tune that answers it."""
    button = hands.find(key)
    hands.get_ready(button)
    hands.reach(button, 90)
    hands.wait(100)
    duties = set()
    for _ in range(20):
        hands.wait(10)
        duties.add(hands.probe.speaker_duty)
    return max(duties)


@pytest.mark.parametrize(("board", "default"), [(boards.DEFAULT, 3), ("m5stack-basic", 1)])
def test_the_m5stack_starts_quiet_and_each_volume_has_its_own_picture_and_duty(built, board, default):
    with switched_on(built, board) as hands:
        hands.open_options()
        hands.find("volume")
        assert f"volume_{default}" in names_on(hands.device)
        hands.choose("volume")
        assert hands.probe.ticked == [f"volume_{default}"]
        assert names_on(hands.device) >= {"volume_1", "volume_2", "volume_3"}
        quiet, medium, loud = (loudest_duty(hands, f"volume_{volume}") for volume in (1, 2, 3))
        assert 0 < quiet < medium < loud == 32768


def test_an_odd_value_reads_in_the_menu_as_it_acts(built):
    with with_settings(built, {"sound": 0, "volume": True}, pictures=False) as hands:
        hands.open_options()
        for option, note in (("sound", "on"), ("volume", "volume_3")):
            hands.choose(option)
            assert hands.probe.ticked == [note]
            assert hands.device.tones[-2].time_us > hands.device.now_us - 500_000
            hands.go_back()


def test_options_that_are_left_open_close_and_keep_what_was_chosen(built):
    with with_settings(built, {}, pictures=False) as hands:
        hands.open_options()
        for key in ("bell", "deck", "deck_easy"):
            hands.choose(key)
        hands.wait(500)
        assert stored(hands.device.storage, "settings")[0]["deck"] == "easy"
        hands.wait_for("menu", 80_000)


def test_the_sound_is_switched_in_the_pause(built):
    with bell_game(built, "B", "P") as game:
        game.hands.pause()
        game.hands.open_options()
        game.hands.choose("sound")
        assert "mute" in names_on(game.device)
        off_ms = game.device.now_ms
        game.hands.go_back()
        game.hands.go_on()
        game.deal(2)
        assert notes_heard(game.device, off_ms) == []
        assert stored(game.device.storage, "settings")[0]["sound"] is False


@pytest.mark.parametrize(("length_ms", "record"), [(2500, 412), (3200, 0)])
def test_the_best_time_is_cleared_only_by_a_hold(built, length_ms, record):
    with with_settings(built, {"record": 412}) as hands:
        hands.open_options()
        hands.choose("record")
        assert numbers_on(hands.device) == ["412ms"]
        hands.choose("clear")
        hands.tap(hands.probe.button_to_hold, length_ms)
        hands.wait_for("options")
        assert stored(hands.device.storage, "settings")[0]["record"] == record
        assert ("record" in hands.probe.choices) == bool(record)


def test_the_boxs_deck_is_dealt_until_gentle_sets_the_easy_one(built):
    with switched_on(built, pictures=False) as hands:
        for preset, deck in ((None, DECK), ("gentle", EASY_DECK), ("usual", DECK)):
            if preset:
                hands.use_preset("bell", preset)
            hands.start("bell", [0, 3])
            assert sorted(card for stack in hands.probe.rules.stacks for card in stack) == sorted(deck)
            routes.to_menu(hands)
