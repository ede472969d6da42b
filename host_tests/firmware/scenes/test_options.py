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
        hands.open_options()
        hands.choose("language")
        hands.tap("menu")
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
        assert hands.probe.entries == [*(spec.name for spec in games), *common, "language", "selftest", "back"]
        for spec in games:
            hands.choose(spec.name)
            assert hands.probe.entries == [*spec.presets(), *(option.key for option in spec.options), "back"]
            hands.choose("back")
            assert hands.probe.entry == spec.name


def test_a_preset_says_what_it_changes_and_leaves_the_rest(built):
    chosen = {"rescue": False, "dove_moves": True, "even": True, "volume": 1, "lone_animal": True}
    with with_settings(built, chosen) as hands:
        hands.open_options()
        hands.choose("bell")
        for preset, promised in (
            ("gentle", {"tempo": 3000, "strikes": False, "deck": "easy"}),
            ("quick", {"tempo": 1500, "rounds": 25}),
        ):
            before, changes = hands.probe.settings, set_by_preset("bell", preset)
            assert changes.items() >= promised.items()
            hands.choose(preset)
            assert f"note.bell_{preset}" in names_on(hands.device)
            assert hands.probe.settings == before | changes
        hands.choose("book")
        assert hands.probe.settings.items() >= (chosen | set_by_preset("bell", "book")).items()


def click_duty(hands):
    """Tap a button, which moves the menu on by one entry, and return the PWM duty of the click that it makes."""
    hands.device.press(0, 90)
    duties = set()
    for _ in range(30):
        hands.wait(6)
        duties.add(hands.probe.speaker_duty)
    hands.wait(200)
    return max(duties)


@pytest.mark.parametrize(("board", "volumes"), [(boards.DEFAULT, [3, 1, 2]), ("m5stack-basic", [1, 2, 3])])
def test_the_m5stack_starts_quiet_and_each_volume_is_another_duty(built, board, volumes):
    with with_settings(built, {}, board, pictures=False) as hands:
        hands.open_options()
        duties = {}
        for volume in volumes:
            hands.move_to("volume")
            assert hands.probe.note == f"volume_{volume}"
            duties[volume] = click_duty(hands)
            hands.choose("volume")
        assert 0 < duties[1] < duties[2] < duties[3] == 32768


def test_an_odd_value_reads_in_the_menu_as_it_acts(built):
    with with_settings(built, {"sound": 0, "volume": True}, pictures=False) as hands:
        hands.open_options()
        hands.move_to("sound")
        assert (hands.probe.note, click_duty(hands), hands.probe.note) == ("on", 32768, "volume_3")


def test_the_sound_is_switched_in_the_pause(built):
    with bell_game(built, "B", "P") as game:
        game.hands.tap("menu")
        game.hands.choose("sound")
        assert {"mute", "note.off"} <= names_on(game.device)
        off_ms = game.device.now_ms
        game.hands.go_on()
        game.deal(2)
        assert notes_heard(game.device, off_ms) == []
        assert stored(game.device.storage, "settings")[0]["sound"] is False


@pytest.mark.parametrize(("answer", "record"), [("no", 412), ("yes", 0)])
def test_the_best_time_is_cleared_only_after_a_second_question(built, answer, record):
    with with_settings(built, {"record": 412}) as hands:
        hands.open_options()
        hands.move_to("record")
        assert numbers_on(hands.device) == ["412ms"]
        hands.hold()
        assert (hands.scene, hands.probe.entry) == ("confirm", "no")
        hands.choose(answer)
        assert stored(hands.device.storage, "settings")[0]["record"] == record
        assert ("record" in hands.probe.entries) == bool(record)


def test_the_boxs_deck_is_dealt_until_gentle_sets_the_easy_one(built):
    with switched_on(built, pictures=False) as hands:
        for preset, deck in ((None, DECK), ("gentle", EASY_DECK), ("book", DECK)):
            if preset:
                hands.use_preset("bell", preset)
            hands.start("bell", [0, 3])
            assert sorted(card for stack in hands.probe.rules.stacks for card in stack) == sorted(deck)
            routes.to_menu(hands)
