"""The worked records, and random games with the full decks."""

import pytest

from support import plain_replay, second_opinion
from support.rules_invariants import checked_move
from support.sample_records import WORKED, random_game


@pytest.mark.parametrize("record", WORKED, ids=lambda record: record["name"])
def test_worked_record(record):
    assert plain_replay.replay(record)["state"] == record["expect"]


def test_the_second_opinion_agrees_on_every_move_of_random_games():
    for record in map(random_game, range(40)):
        game, position = plain_replay.start(record), second_opinion.position(record)
        for move in record["moves"]:
            game, position = checked_move(game, position, move)
        assert position.over
