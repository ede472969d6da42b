"""A full, damaged or newer store never stops a game, and what cannot be read is kept."""

import contextlib
import copy
from pathlib import Path

import pytest

from support import routes
from support.board_files import changed_board
from support.stores import files_in, replayed
from zvonek.engine.setup import PEOPLE
from zvonek.hw.storage import FOLDER
from zvonek_dev.hands import Hands
from zvonek_tools import boards
from zvonek_tools.build import build
from zvonek_tools.film.rigged import game_setup, store, stored
from zvonek_tools.probe import when
from zvonek_tools.virtual.handheld import Handheld

FULL_FLASH = Path(__file__).parents[2] / "support" / "micropython" / "full_flash.py"

PARTY = {"game": "bell", "buttons": [0, 3], "bots": [0, 0], "ages": [0, 1], "first": 0, "faces": list(PEOPLE[:2])}
SETTINGS = {"language": "en", "party": PARTY, "record": 900, "tempo": 1500, "sound": True, "even": False}
SETTINGS |= {"learnt": {PEOPLE[0]: {"age": 0, "row": [0, 500, 4, 0, 0]}}, "rivals": [[PEOPLE[0], 0], [PEOPLE[1], 1]]}
SETTINGS |= {"volume": 2, "faces": list(PEOPLE[2:]), "ages": {PEOPLE[2]: 1}}
# One right ring ends it.
BELL = {
    "setup": game_setup("bell", [0, 3], tempo=1500, options={"rounds": 1}),
    "start": {"stacks": [["pig", "pig"], ["pig", "B"]]},
    "over": False,
}
COTTAGE = {
    "setup": game_setup("cottage", [0, 3]),
    "start": {"pile": ["star", "star"], "hands": [["star"], []], "dove": "heart"},
    "over": False,
}
GONE = object()


def changed(data, path, value):
    """A copy with another value at a path such as "setup.buttons.0"."""
    data = parent = copy.deepcopy(data)
    *way, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    for key in way:
        parent = parent[key]
    if value is GONE:
        del parent[last]
    else:
        parent[last] = value
    return data


def paths_in(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data[:1]):
        yield str(key)
        if isinstance(value, dict | list):
            yield from (f"{key}.{path}" for path in paths_in(value))


@pytest.fixture
def switched_on(built, tmp_path):
    @contextlib.contextmanager
    def switch_on(**options):
        with Handheld(built(), boards.load(boards.DEFAULT), storage=tmp_path, pictures=False, **options) as device:
            hands = Hands(device)
            hands.switch_on()
            yield hands

    return switch_on


def play_a_little(hands):
    """Far enough for a card, a press and a verdict in either game."""
    assert hands.scene in routes.GAMES
    for button in (0, 3):
        hands.wait(2800 if button == 0 else 300)
        hands.tap(button)
    hands.wait(1800)


def play_a_new_game(hands):
    routes.to_menu(hands)
    hands.start("cottage", [0, 3])
    play_a_little(hands)


def check_settings(switched_on, storage, settings):
    """Through every screen that reads them: a game's end, "again", the options and the set-up."""
    store(storage, "settings", settings)
    store(storage, "game", BELL)
    with switched_on() as hands:
        hands.go_on()
        play_a_little(hands)
        hands.wait_for("standings")
        hands.tap(0)
        if hands.scene != "menu":
            play_a_little(hands)
            routes.to_menu(hands)
        hands.set_options(sound="off")
        play_a_new_game(hands)
    assert stored(storage, "settings")[0]["party"]["game"] == "cottage"
    replayed(storage)


def offer_game(switched_on, storage, data, journal=b""):
    """Returns whether it was set aside. If not, it has played on and makes a record."""
    store(storage, "settings", SETTINGS)
    store(storage, "game", data, journal)
    before = files_in(storage)["game"]
    with switched_on() as hands:
        if hands.scene == "paused":
            hands.go_on()
        if hands.scene != "menu":
            play_a_little(hands)
            replayed(storage)
            return False
        if not data.get("over"):
            assert files_in(storage).get("game.aside1") == before
        hands.choose("again")
        assert hands.scene == "bell"
    replayed(storage)
    return True


DAMAGE = {
    "empty": lambda file: b"",
    "cut short": lambda file: file[:-3],
    "one bit": lambda file: file[:30] + bytes([file[30] ^ 4]) + file[31:],
    "newer": lambda file: file.replace(b"zvonek 1", b"zvonek 9", 1),
    "larger than the heap": lambda file: b"\xff" * 300_000,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_an_unreadable_file_is_set_aside(switched_on, tmp_path, damage):
    store(tmp_path, "settings", SETTINGS)
    store(tmp_path, "game", BELL)
    kept = {"game.aside1": b"from an earlier mishap"}
    (tmp_path / FOLDER / "game.aside1").write_bytes(kept["game.aside1"])
    for name, aside in (("settings", "settings.aside1"), ("game", "game.aside2")):
        file = tmp_path / FOLDER / name
        kept[aside] = DAMAGE[damage](file.read_bytes())
        file.write_bytes(kept[aside])
    with switched_on() as hands:
        hands.start("cottage", [0, 3])
    assert files_in(tmp_path).items() >= kept.items()
    assert stored(tmp_path, "settings")[0]["language"] == "en"
    assert not replayed(tmp_path)["over"]


def test_a_full_flash_stops_no_game_and_loses_no_file(switched_on, tmp_path):
    store(tmp_path, "settings", SETTINGS)
    store(tmp_path, "game", BELL)
    before = files_in(tmp_path)
    with switched_on(entry=FULL_FLASH) as hands:
        hands.go_on()
        play_a_little(hands)
        hands.wait_for("standings")
        play_a_new_game(hands)
        hands.pause()
        hands.go_on()
        assert hands.scene == "cottage"
        assert len(hands.probe.rules.turned) == 1, "the paused game goes on, though it was never saved"
    # With no room to mark it as over, the finished game is renamed.
    assert files_in(tmp_path) == {"settings": before["settings"], "game.over": before["game"]}


def test_a_file_in_place_of_the_folder_stops_no_game(switched_on, tmp_path):
    (tmp_path / FOLDER).write_bytes(b"somebody's own")
    with switched_on() as hands:
        play_a_new_game(hands)
    assert (tmp_path / FOLDER).read_bytes() == b"somebody's own"


ODD_SETTINGS = {
    "a language that is gone": {"language": "tlh"},
    "values of other types": {"language": ["en"], "record": "fast", "tempo": {}, "sound": [], "party": 7},
    "a party from a larger board": {"party": PARTY | {"buttons": [0, 7]}},
    "a party with lists too short": {"party": PARTY | {"ages": [], "bots": [0]}},
    "people of other types": {"volume": "loud", "faces": [[]] * 6, "ages": [1], "party": PARTY | {"faces": [{}, 3]}},
    "ratings of other types": {"even": True, "learnt": {PEOPLE[0]: {"age": 0, "row": "x"}, PEOPLE[1]: 3}, "rivals": 1},
    "people that there are not": {"volume": 9, "faces": ["mother"] * 6, "ages": {"girl_pigtails": 7, "father": "2"}},
}


@pytest.mark.parametrize("oddity", ODD_SETTINGS)
def test_odd_settings_stop_no_game(switched_on, tmp_path, oddity):
    check_settings(switched_on, tmp_path, SETTINGS | ODD_SETTINGS[oddity])


def test_settings_of_a_later_release_are_kept(switched_on, tmp_path):
    store(tmp_path, "settings", SETTINGS | {"brightness": 3, "rounds": 15})
    with switched_on() as hands:
        hands.set_options(sound="off")
    assert stored(tmp_path, "settings")[0] == SETTINGS | {"brightness": 3, "rounds": 15, "sound": False}


UNPLAYABLE = {
    "a board with more buttons": (changed(BELL, "setup.buttons", [0, 7]), b""),
    "a game that is gone": (changed(BELL, "setup.game", "chess"), b""),
    "an option of a later release": (changed(BELL, "setup.options.no_such_option", True), b""),
    "an age that there is not": (changed(BELL, "setup.ages", [0, 9]), b""),
    "more stacks than seats": (changed(BELL, "start.stacks", [["B"], ["P"], ["S"]]), b""),
    "a card that has no picture": (changed(COTTAGE, "start.pile.0", "cake"), b""),
    "no starting position": (changed(BELL, "start", GONE), b""),
    "a newer journal": (BELL, b"\x09\x00"),
    "a journal that is cut short": (BELL, b"\x01\x00\x28\x01"),
    "an illegal move": (COTTAGE, b"\x01\x10"),
}


@pytest.mark.parametrize("flaw", UNPLAYABLE)
def test_a_sound_file_with_an_unplayable_game_is_set_aside(switched_on, tmp_path, flaw):
    assert offer_game(switched_on, tmp_path, *UNPLAYABLE[flaw])


def _sweep(data):
    values = {"gone": GONE, "null": None, "text": "x", "negative": -1, "large": 99, "half": 0.5, "list": [], "map": {}}
    return [
        pytest.param(changed(data, path, value), id=f"{path} {name}")
        for path in paths_in(data)
        for name, value in values.items()
    ]


@pytest.mark.long
@pytest.mark.parametrize("settings", _sweep(SETTINGS))
def test_any_one_wrong_value_in_the_settings(switched_on, tmp_path, settings):
    check_settings(switched_on, tmp_path, settings)


@pytest.mark.long
@pytest.mark.parametrize("data", _sweep(BELL) + [case for case in _sweep(COTTAGE) if case.id.startswith("start")])
def test_any_one_wrong_value_in_a_game(switched_on, tmp_path, data):
    offer_game(switched_on, tmp_path, data)


@pytest.mark.parametrize("game", routes.GAMES)
def test_a_new_party_is_stored_before_the_first_card(switched_on, tmp_path, game):
    with switched_on() as hands:
        hands.start(game, [1, 4])
        assert not hands.probe.read(when.LIVE)
    assert stored(tmp_path, "settings")[0]["party"].items() >= {"game": game, "buttons": [1, 4]}.items()


@pytest.mark.parametrize(
    ("smaller", "tempo"),
    [({"seats": [4, 13, 14, 25]}, 2000), ({"menu": None}, 0)],
    ids=["four seats", "no menu button"],
)
def test_a_game_waits_while_the_board_does_not_fit_and_then_comes_back(switched_on, tmp_path, smaller, tempo):
    six = {"setup": game_setup("bell", range(6), tempo=tempo), "start": {"stacks": [["B", "P"]] * 6}, "over": False}
    store(tmp_path, "settings", SETTINGS)
    store(tmp_path, "game", six, b"\x01\x00\x00")
    waiting = files_in(tmp_path)["game"]
    board = changed_board(tmp_path, **smaller)
    build(board, tmp_path / "smaller")
    with Handheld(tmp_path / "smaller", board, storage=tmp_path, pictures=False) as device:
        hands = Hands(device)
        hands.switch_on()
        hands.start("cottage", [0, 3])
    with switched_on() as hands:  # the later game comes first
        assert (hands.scene, stored(tmp_path, "game")[0]["setup"]["game"]) == ("paused", "cottage")
        hands.quit()
    with switched_on() as hands:
        hands.go_on()
        assert hands.probe.rules.tops == ["B", "B", None, None, None, None]
    assert files_in(tmp_path)["game"] == waiting
    assert "game.aside1" not in files_in(tmp_path)


@pytest.mark.parametrize("tempo", [500, 8000])
def test_a_tempo_that_an_option_might_offer_never_makes_a_save_unreadable(switched_on, tmp_path, tempo):
    store(tmp_path, "settings", SETTINGS)
    store(tmp_path, "game", changed(BELL, "setup.tempo", tempo))
    with switched_on() as hands:
        hands.go_on()
        assert hands.probe.setup["tempo"] == tempo
