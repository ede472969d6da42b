import json

import pytest

from support.sitting import Sitting, bell_game, cottage_game, setup_for
from zvonek.catalogue import GAMES
from zvonek.engine.events import CARD, OVER, PAUSE
from zvonek_tools.device_game import to_record
from zvonek_tools.records import final_state


def record_of(table):
    return json.loads(json.dumps(to_record(table.setup, table.start, table.journal)))


@pytest.mark.parametrize("game", [spec.name for spec in GAMES])
@pytest.mark.parametrize("seats", [2, 3, 6])
@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_replays_to_the_same_end(game, seats, seed):
    setup = setup_for(game, seats, bots=[1 + seat % 3 for seat in range(seats)], first=1, even=True)
    table = Sitting(setup, seed=seed).until(OVER)
    state = final_state(record_of(table))
    assert (state["over"], state["scores"]) == (True, table.rules.scores())


@pytest.mark.parametrize("spec", GAMES, ids=lambda spec: spec.name)
def test_a_record_takes_each_value_that_the_menu_offers(spec):
    for key, value in (
        (option.key, value) for option in spec.options if option.for_rules for value, _ in option.values
    ):
        options = {} if value is None else {key: value}
        record = record_of(Sitting(setup_for(spec.name, 3, options=options)))
        assert (record["options"], final_state(record)["over"]) == (options, False)


def test_a_pause_for_silence_is_no_move():
    table = cottage_game("star star")
    assert table.next() == PAUSE
    assert record_of(table)["moves"] == []


def test_the_notes_tell_how_each_race_went():
    table = bell_game("pig", "", "", buttons=[0, 2, 5], ages=[1, 0, 1]).until(CARD)
    table.tap(0, 500)
    table.tap(1, 1)
    table.tap(2, 1)
    table.until(CARD).tap(1, 321)
    record = record_of(table)
    assert record["moves"] == ["flip", "ring 1", "flip", "ring 2"]
    assert record["notes"] == {
        "buttons": [1, 3, 6],
        "bots": [0, 0, 0],
        "presses": [
            {"move": 2, "reaction_ms": 500, "head_start_ms": 200, "runner_up": 3, "margin_ms": 2, "photo_finish": True},
            {"move": 4, "reaction_ms": 321},
        ],
    }


@pytest.mark.parametrize(
    ("changes", "start", "journal"),
    [
        ({}, {"stacks": [["B"], ["P"]]}, b"\x01\xff"),
        ({}, None, b""),
        ({}, {}, b""),
        ({}, {"stacks": [["B"], ["P"], ["S"]]}, b""),
        ({"game": "chess"}, {"stacks": [["B"], ["P"]]}, b""),
        ({"options": {"no_such_option": 1}}, {"stacks": [["B"], ["P"]]}, b""),
        ({"buttons": "ab"}, {"stacks": [["B"], ["P"]]}, b""),
    ],
)
def test_damage_is_a_value_error(changes, start, journal):
    with pytest.raises(ValueError, match=r"damaged|stored game|no game named chess|set-up"):
        to_record(setup_for("bell", 2) | changes, start, journal)
