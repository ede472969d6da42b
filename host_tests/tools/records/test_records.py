"""`zvonek replay` on hand-typed records gives the right result, or an error that says what is wrong and where."""

import json
import os
import subprocess
import sys

import pytest

from support.sample_records import WORKED, WORKED_FILES, random_game
from zvonek_tools.cli import main
from zvonek_tools.records import fields, final_state, jsonfile, read_records

BELL = {"game": "bell", "stacks": [["BP", "S"], ["BP", "pig"], ["L"]], "moves": ["flip", "flip", "ring 3"]}
COTTAGE = {
    "game": "cottage",
    "pile": ["star", "heart", "almond"],
    "hands": [["star"], ["heart"], ["star"]],
    "dove": "heart",
    "moves": ["flip", "grab 2 at 1", "flip", "grab 3", "dove star"],
}


@pytest.fixture
def replay(tmp_path, capsys):
    def run(content, *flags):
        path = tmp_path / "naše hra.json"
        text = json.dumps(content) if isinstance(content, dict) else content
        path.write_bytes(text.encode("utf-8") if isinstance(text, str) else text)
        code = main(["replay", *flags, str(path)])
        out, err = capsys.readouterr()
        assert bool(code) == bool(err)
        return out, err

    return run


@pytest.fixture
def states(replay):
    def run(content):
        out, err = replay(content, "--json")
        assert err == ""
        return [json.loads(line) for line in out.splitlines()]

    return run


def with_raw(text):
    return json.dumps(BELL)[:-1] + ", " + text + "}"


def without(key):
    return {name: value for name, value in BELL.items() if name != key}


@pytest.mark.parametrize("path", WORKED_FILES, ids=lambda path: path.name)
def test_the_worked_records_end_as_expected(states, path):
    assert states(path.read_bytes()) == [record["expect"] for record in read_records(path)]


def test_final_state_leaves_its_record_alone():
    record = json.loads(json.dumps(BELL))
    assert final_state(record)["scores"] == [1, 1, 3]
    assert record == BELL


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_encoding_and_layout_do_not_matter(states, encoding, indent):
    text = "\n \n" + "\n\n".join(json.dumps(record, indent=indent) for record in WORKED) + "\n\n"
    assert states(text.replace("\n", "\r\n").encode(encoding)) == [record["expect"] for record in WORKED]


def test_letter_case_and_stray_spaces_do_not_matter(states):
    bell = {
        "Game ": " BELL",
        "stacks": [["p b", " s"], ["Bp\u00a0", "PIG "], ["l"]],
        "Options": {" Ending": "Last-Round "},
        "MOVES": [" Flip", "FLIP\t", "ring   3 "],
    }
    cottage = COTTAGE | {
        "pile": ["Star", " HEART ", "almond "],
        "dove": " Heart",
        "moves": ["flip", "Grab2  AT 1", "flip", "grab 3", " DOVE Star "],
    }
    assert states(bell) + states(cottage) == [final_state(BELL), final_state(COTTAGE)]


def test_two_players_override_the_options(states):
    bell = {
        "game": "bell",
        "stacks": [["pig"], ["B"]],
        "options": {"ending": "last-round"},
        "moves": ["flip", "ring 1"],
    }
    cottage = COTTAGE | {"hands": [[], []], "options": {"rescue": True}, "moves": ["flip", "flip"]}
    assert (states(bell)[0]["over"], states(cottage)[0]["cottage"]) == (False, 2)


@pytest.mark.parametrize("key", ["name", "expect", "notes"])
@pytest.mark.parametrize(
    "value",
    [
        "null",
        "NaN",
        "-Infinity",
        "1e999",
        pytest.param("9" * 5000, id="5000 digits"),
        '"\\ud800"',
        '{"a": 1, "a": 2}',
        pytest.param("[" * 99 + "]" * 99, id="deep"),
        '{"buttons": [1, 1, 2], "bots": "all", "presses": 5}',
        '{"buttons": [[], {}, true], "bots": [9, 0, 0], "presses": [1, null, {"move": []}, {}]}',
        '{"buttons": [0, 7, 2], "presses": [{"move": 3, "reaction_ms": NaN, "runner_up": 4, "head_start_ms": true}]}',
    ],
)
def test_the_free_keys_may_hold_anything(replay, states, key, value):
    text = with_raw(f'"{key}": {value}')
    assert states(text) == [final_state(BELL)]
    assert replay(text)[0].splitlines()[1:] == replay(BELL)[0].splitlines()[1:]


FAULTS = [
    ("", "is empty"),
    ("5", "record 1, line 1: the record must be an object"),
    (json.dumps([BELL]), "write several records one a line"),
    ('\n{"game": "bell",}', "line 2, column 1"),
    ('{"moves": ["flip",\n]}', "remove the comma"),
    ("{'game': 'bell'}", "straight double quotes"),
    ('{"game": "bell"\n', "the file ends in the middle"),
    ("// ours\n{}", "JSON has no comments"),
    ("```json\n{}\n```", "remove the Markdown fence"),
    ('{"game": "bell" "moves": []}', "line 1, column 17: this is not JSON: expecting ',' delimiter"),
    (with_raw('"moves": []'), '"moves" is given twice in the record'),
    (with_raw('"Moves": []'), '"moves" is given twice in the record'),
    (with_raw('"options": {"rounds": 1, "rounds": 2}'), '"rounds" is given twice in "options"'),
    (with_raw('"notes": ' + "[" * 100 + "]" * 100), "nested deeper than 100 levels"),
    ("[" * 1_000_000, "nested deeper than 100 levels"),
    (without("game"), 'the key "game" is missing'),
    (without("moves"), 'the key "moves" is missing'),
    (without("stacks"), 'the key "stacks" is missing'),
    (without("game") | {"gane": "bell"}, 'unknown key "gane"; did you mean "game"?'),
    (without("moves") | {"mves": []}, 'unknown key "mves"; did you mean "moves"?'),
    (BELL | {"dove": "star"}, 'unknown key "dove"'),
    (BELL | {"game": "chess"}, '"game" cannot be "chess"; the choices are bell, cottage'),
    (BELL | {"game": ["bell"]}, '"game" cannot be a list'),
    (BELL | {"options": {"strike": False}}, 'unknown option "strike"; did you mean "strikes"?'),
    (BELL | {"options": {"rescue": False}}, 'unknown option "rescue"'),
    (BELL | {"options": None}, '"options" must be an object'),
    (BELL | {"options": {"strikes": 0}}, 'the option "strikes" must be true or false, not 0'),
    (BELL | {"options": {"strikes": "false"}}, 'must be true or false, not "false"'),
    (BELL | {"options": {"ending": "last round"}}, 'did you mean "last-round"?'),
    (BELL | {"options": {"rounds": True}}, "from 0 to 1000000, not true"),
    (BELL | {"options": {"rounds": -1}}, "from 0 to 1000000, not -1"),
    (COTTAGE | {"options": {"dove_moves": None}}, "must be true or false, not null"),
    *((with_raw(f'"first": {value}'), '"first" must be a whole number from 1 to 3') for value in ("0", "4")),
    (with_raw('"first": true'), '"first" must be a whole number, the seat that starts, not true'),
    *((with_raw(f'"first": {value}'), '"first" must be a whole number') for value in ("1.5", "NaN", '"1"', "9" * 5000)),
    (BELL | {"stacks": [["B"]]}, "2 to 6 players; it has 1"),
    (COTTAGE | {"hands": [[]] * 7}, "2 to 6 players; it has 7"),
    (BELL | {"stacks": ["BP", "SL"]}, 'stack 1 must be a list, [...], not "BP"'),
    *((BELL | {"stacks": [[], ["B", card]]}, "card 2 of stack 2 cannot be") for card in ("cow", "", "ß", 5, ["B"])),
    (BELL | {"stacks": [["B"] * (fields.MAX_CARDS + 1), []]}, "stack 1 has 50,001 cards; the limit is 50,000"),
    (COTTAGE | {"pile": ["star", "haert"]}, 'card 2 of the pile cannot be "haert"; did you mean "heart"?'),
    (COTTAGE | {"dove": None}, '"dove" cannot be null'),
    (BELL | {"moves": "flip"}, '"moves" must be a list'),
    *(
        (BELL | {"moves": ["flip", move]}, "this game has no such move")
        for move in ("stop", "ring", "ring -1", "ring 1 2", "ring ²", "ring 1.0", "ring " + "9" * 5000, "", None, [])
    ),
    (BELL | {"moves": ["ring 0"]}, 'move 1 ("ring 0"): there is no such seat; the seats are 1 to 3'),
    (COTTAGE | {"moves": ["grab 4"]}, "there is no such seat"),
    (COTTAGE | {"moves": ["grab 2 at 4"]}, "cannot go in that deep: the pile has 3 cards"),
    (COTTAGE | {"moves": ["stop"]}, 'move 1 ("stop"): a player must turn a card before stopping'),
    (COTTAGE | {"moves": ["flip", "flip", "miss", "dove stra"]}, 'did you mean "star"?'),
    (COTTAGE | {"pile": ["star"], "moves": ["flip", "grab 2"]}, 'move 2 ("grab 2"): the game is over'),
]


@pytest.mark.parametrize(("content", "message"), FAULTS, ids=range(len(FAULTS)))
def test_a_fault_is_named_on_one_short_line(replay, tmp_path, content, message):
    out, err = replay(content, "--json")
    assert out == ""
    assert "naše hra.json" in err
    assert message in err
    assert err.count("\n") == 1
    assert len(err) < len(str(tmp_path)) + 250
    assert replay(content)[1] == err


def test_an_error_names_the_record_its_line_and_the_move(replay):
    second = COTTAGE | {"name": " Sunday\n game", "moves": ["flip", "miss"]}
    out, err = replay(json.dumps(BELL) + "\n\n" + json.dumps(second))
    assert err.endswith('record 2 ("Sunday game"), line 3: move 2 ("miss"): no alarm is on\n')
    assert out.endswith("1. Seat 1 turns a star.\n")


def test_a_file_past_the_size_limit_is_refused_unparsed(replay):
    assert "too large: the limit is 32,000,000 bytes" in replay(b"?" * (jsonfile.MAX_BYTES + 1))[1]


def test_text_from_the_file_cannot_steer_the_terminal(replay):
    nasty = "\x1b[2J\x9b\u202e\x07"
    out, err = replay(BELL | {"name": nasty, "moves": [nasty]})
    assert "[2J" in out
    assert "[2J" in err
    assert (out + err).replace("\n", "").isprintable()


def test_a_console_that_is_not_utf_8(tmp_path):
    path = tmp_path / "hra.json"
    path.write_text(json.dumps(BELL | {"name": "Jeníček"}), encoding="utf-8")
    command = [sys.executable, "-m", "zvonek_tools", "replay", path]
    result = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True, check=True)
    assert result.stdout.startswith(rb"Record 1: Jen\xed\u010dek")


def calls_made(function):
    count = 0

    def tally(*_):
        nonlocal count
        count += 1

    sys.setprofile(tally)
    try:
        function()
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize(
    "content",
    [
        lambda scale: (json.dumps(random_game(2)) + "\n") * scale,
        lambda scale: {"game": "bell", "stacks": [["B", "B"] * 50 * scale] * 2, "moves": ["flip"] * 100 * scale},
        lambda scale: {"game": "bell", "stacks": [["pig"] * 36] * 2, "moves": ["flip", "ring 1"] * 300 * scale},
    ],
    ids=["records", "cards", "moves"],
)
def test_ten_times_the_file_takes_no_more_than_ten_times_the_calls(replay, content):
    usual, tenfold = content(1), content(10)
    assert replay(usual)[1] == ""
    assert calls_made(lambda: replay(tenfold)) <= 10 * calls_made(lambda: replay(usual))
