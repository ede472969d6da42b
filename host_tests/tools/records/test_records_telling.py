"""The retelling says who did what, how fast, and why it was right or wrong."""

import json

import pytest

from support.sample_records import WORKED
from zvonek_tools.records.replay import story


@pytest.fixture
def tell(tmp_path):
    def run(record):
        path = tmp_path / "game.json"
        path.write_text(json.dumps(record), encoding="utf-8")
        return "\n".join(story(path))

    return run


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("two identical fruit cards", "Right: Seat 1 and Seat 2 show the same card, a banana and a plum."),
        ("elephant without strawberries", "Right: an elephant is in sight, and no strawberries. Seat 1 wins 3 cards."),
        ("monkey without lemons", "Right: a monkey is in sight, and no lemons."),
        ("a pig alone", "Right: a pig is in sight. Seat 2 wins 1 card."),
        ("only different fruit cards", "Wrong: no two cards are the same and no animal is in sight."),
        ("elephant and strawberry outweigh a pig", "Wrong: the elephant dislikes the strawberry in sight."),
        ("monkey with a lemon", "Wrong: the monkey dislikes the lemon in sight. Seat 1 puts 1 card under the bell."),
        ("a lone elephant is void", "Void: no fruit is in sight."),
        ("own cards under the bell, then a double tap", "1 from under the bell. The other piles stay"),
        ("own cards under the bell, then a double tap", "Void: the round is over"),
        ("two wrong rings in a row", "twice in a row: Seat 1 is out, with 2 cards under the bell."),
        ("the pile of a player who is out still counts", "Void: Seat 1 is out."),
        ("last round, won by a right ring", "is out. Two players are left, so this round is the last."),
        ("last round, lost by a wrong ring", "gives Seat 2 all the cards on the table."),
        ("two players go on until one has every card", "Only Seat 1 is left"),
        ("stop and keep", "Seat 1 stops and keeps 2 cards."),
        ("rescue, then the dove moves", "Void: the player on turn cannot grab."),
        ("rescue, then the dove moves", "Seat 3 gets the heart, and 2 cards go into the cottage."),
        ("rescue, then the dove moves", "Void: the dove is being placed.\n  7. Seat 1 moves the dove to the stars."),
        ("nobody grabs", "1 card goes into the cottage.\n  3. Seat 1 leaves the dove on the hearts."),
        ("a false grab goes back into the pile", "False: no alarm is on. Seat 3 puts a heart back into the pile."),
        ("a false grab with no card bars the grabber", "Void: Seat 2 is barred until the turn passes."),
        ("two players have no rescue", "Void: this game has no rescue."),
        ("a safe last card is kept", "turns an almond, the last card, and keeps 2 cards."),
        ("a shared win", "The game is over: Seat 1 and Seat 2 share the win."),
    ],
)
def test_each_verdict_has_its_reason(tell, name, words):
    assert words in tell(next(record for record in WORKED if record["name"] == name))


def test_options_doubles_and_two_animals(tell):
    text = tell(
        {
            "game": "bell",
            "stacks": [["BBP"], ["monkey"], ["elephant"]],
            "options": {"strikes": False, "lone_animal": True, "rounds": 3},
            "moves": ["flip", "ring 2", "flip", "flip", "flip", "ring 3"],
        }
    )
    assert "round 3 at the latest. Wrong rings put nobody out. An animal with no fruit calls for a ring." in text
    assert "Seat 1 turns 2 bananas and a plum." in text
    assert "Seat 2 has no pile to lose." in text
    assert "an elephant and a monkey are in sight, and no strawberries or lemons" in text


@pytest.mark.parametrize(
    ("press", "words"),
    [
        ({}, "Purple rings after 412 ms."),
        ({"head_start_ms": 150}, "Purple rings after 412 ms with a head start of 150 ms."),
        ({"runner_up": 1, "margin_ms": 31}, "Purple rings after 412 ms, 31 ms ahead of Yellow."),
        ({"runner_up": 1, "margin_ms": 1, "photo_finish": True}, "after 412 ms, in a photo finish with Yellow."),
        ({"runner_up": 1, "margin_ms": "small"}, "Purple rings after 412 ms, ahead of Yellow."),
    ],
)
def test_the_devices_notes_give_colours_and_times(tell, press, words):
    notes = {"buttons": [3, 6], "bots": [0, 2], "presses": [{"move": 2, "reaction_ms": 412} | press]}
    text = tell({"game": "bell", "stacks": [["pig"], ["B"]], "moves": ["flip", "ring 2"], "notes": notes})
    assert "Yellow (seat 1, button 3) has 1 card and starts.\nPurple (seat 2, button 6, computer, level 2)" in text
    assert words in text


def test_a_grab_is_timed_too(tell):
    notes = {"presses": [{"move": 2, "reaction_ms": 0}]}
    record = {"game": "cottage", "pile": ["star"], "hands": [[]] * 3, "dove": "star", "moves": ["flip", "grab 2"]}
    assert "Seat 2 grabs after 0 ms. Right" in tell(record | {"notes": notes})
