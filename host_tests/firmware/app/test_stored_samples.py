"""What users stored with one release opens in every later one. Add samples; never change one to make a test pass."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

from support import routes
from support.options import defaults
from support.stores import assert_sound, files_in, stored_record
from zvonek.hw.storage import FOLDER
from zvonek_dev.hands import Hands
from zvonek_tools import boards
from zvonek_tools.build import decks
from zvonek_tools.film.family import Family
from zvonek_tools.film.rigged import stored
from zvonek_tools.records import final_state, read_records
from zvonek_tools.virtual.handheld import Handheld

SAMPLES = Path(__file__).parents[2] / "stored"
FIRST, SECOND, THIRD, FOURTH = (SAMPLES / number for number in "1234")
GAMES = pytest.mark.parametrize(
    "game", sorted(SAMPLES.glob("*/*.game")), ids=lambda path: f"{path.parent.name} {path.stem}"
)


def beside(game, suffix):
    return json.loads(game.with_suffix(suffix).read_text(encoding="utf-8"))


def cards_of(bell):
    return [card for cards in (*bell.stacks, *bell.piles, bell.bell) for card in cards]


def handheld_with(built, storage, **files):
    (storage / FOLDER).mkdir()
    for name, sample in files.items():
        shutil.copy(sample, storage / FOLDER / name)
    return Handheld(built(), boards.load(boards.DEFAULT), storage=storage, pictures=False)


@GAMES
def test_a_saved_game_goes_on_from_where_it_was(built, tmp_path, game):
    record, state = beside(game, ".record.json"), beside(game, ".state.json")
    with handheld_with(built, tmp_path, game=game, settings=game.parent / "settings") as device:
        assert stored_record(tmp_path) == record
        hands = Hands(device)
        hands.switch_on()
        hands.go_on()
        assert hands.scene == record["game"]
        assert hands.probe.rules.scores() == state["scores"]
        if record["game"] == "bell":
            assert Counter(cards_of(hands.probe.rules)) == Counter(card for stack in record["stacks"] for card in stack)
        assert hands.probe.rules.turn + 1 == state["turn"]
        family = Family(hands)
        for _ in range(16):
            family.act()
        hands.pause()
    assert_sound(tmp_path)
    moves = stored_record(tmp_path)["moves"]
    assert len(moves) > len(record["moves"])
    assert moves[: len(record["moves"])] == record["moves"]


@GAMES
def test_a_pulled_record_replays(game):
    [record] = read_records(game.with_suffix(".record.json"))
    assert final_state(record).items() >= beside(game, ".state.json").items()


def test_the_first_settings_still_take_effect(built, tmp_path):
    with handheld_with(built, tmp_path, settings=FIRST / "settings") as device:
        before = stored(tmp_path, "settings")[0]
        hands = Hands(device)
        hands.wait_for("menu")
        assert hands.probe.settings == before
        hands.choose("again")
        assert hands.probe.setup == {
            "game": "cottage",
            "buttons": [0, 2, 4],
            "ages": [0, 2, 0],
            "bots": [0, 0, 2],
            "faces": ["girl_pigtails", "mother", "hedgehog"],
            "first": 0,
            "tempo": 2000,  # the stored one is the bell game's
            "pace": defaults("cottage", for_rules=False),
            "even": True,
            "options": defaults("cottage") | {"rescue": True, "dove_moves": True},
        }
        routes.to_menu(hands)
        hands.start("bell", [0, 1])
        options = defaults("bell") | {"strikes": False, "lone_animal": True, "ending": "all-cards", "rounds": 25}
        assert (hands.probe.setup["options"], hands.probe.setup["tempo"]) == (options, 1500)
        assert not any(tone.hz for tone in device.tones)
    assert stored(tmp_path, "settings")[0].items() >= {"language": "cs", "record": before["record"]}.items()
    assert set(files_in(tmp_path)) == {"settings", "game"}


@pytest.mark.parametrize("plays_again_first", [False, True])
def test_the_first_settings_keep_their_ages(built, tmp_path, plays_again_first):
    with handheld_with(built, tmp_path, settings=FIRST / "settings") as device:
        hands = Hands(device)
        hands.wait_for("menu")
        if plays_again_first:
            hands.choose("again")
            routes.to_menu(hands)
        hands.start("bell", [0, 1, 2])
        assert hands.probe.setup["ages"] == [0, 0, 2]


def test_the_first_board_file_means_the_same_wiring():
    board = boards.load(FIRST / "board.toml")
    config = board.device_config()
    wires = {"sck": 18, "mosi": 23, "dc": 21, "rst": 22, "cs": 5, "light": 19}
    assert board.title == "Babiččin stůl"
    assert config["display"].items() >= {"driver": "ili9341", "width": 320, "hz": 20_000_000, **wires}.items()
    assert config["display"]["madctl"] == 0xE8  # landscape, turned over, blue first
    assert config["buttons"].items() >= {"seats": [4, 13, 14], "places": [0, 2, 4], "menu": 0}.items()
    assert config["speaker"] == {"pin": 32, "volume": 3}


def test_the_second_settings_keep_the_people_and_what_was_learnt_of_them(built, tmp_path):
    with handheld_with(built, tmp_path, settings=SECOND / "settings") as device:
        before = stored(tmp_path, "settings")[0]
        hands = Hands(device)
        hands.wait_for("menu")
        assert hands.probe.settings == before
        hands.choose("again")
        assert hands.probe.setup["faces"] == ["girl_pigtails", "mother", "hedgehog"]
        assert hands.probe.setup["learnt"] == before["party"]["learnt"] != []
        routes.to_menu(hands)
        hands.start("bell", [0, 1, 2])
        assert hands.probe.setup["ages"] == [0, 0, 2]


def test_the_second_board_file_and_deck_mean_the_same():
    board = boards.load(SECOND / "board.toml")
    config = board.device_config()
    assert config["display"].items() >= {"driver": "st7735", "offset": [1, 2], "light_on_low": True}.items()
    assert config["speaker"] == {"pin": 32, "volume": 2}
    assert config["lights"].items() >= {"pin": 33, "brightness": 40}.items()
    assert board.case.button == 24
    assert decks.chosen(SECOND / "deck.toml").cards == {"B": 14, "BPS": 10, "LL": 8, "elephant": 3}


def test_the_third_settings_keep_what_was_learnt_of_each_face(built, tmp_path):
    with handheld_with(built, tmp_path, settings=THIRD / "settings") as device:
        learnt = stored(tmp_path, "settings")[0]["learnt"]
        hands = Hands(device)
        hands.wait_for("menu")
        hands.start("bell", [0, 2])
        assert hands.probe.setup["learnt"] == [learnt[face]["row"] for face in ("girl_pigtails", "mother")]


def test_the_fourth_settings_keep_the_times_and_the_game_of_two(built, tmp_path):
    with handheld_with(built, tmp_path, settings=FOURTH / "settings") as device:
        hands = Hands(device)
        hands.wait_for("menu")
        hands.start("bell", [0, 2])
        assert hands.probe.setup["pace"]["game_of_two"] == "all-cards"
        assert [tag.time for tag in hands.probe.tags if tag.rocket] == [max(hands.probe.head_starts)]
