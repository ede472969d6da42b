"""Every reachable state of small games: each move in each state, against the invariants and the second opinion."""

from collections import defaultdict

import pytest

from support import plain_replay, second_opinion
from support.rules_invariants import checked_move


def bell(stacks, **options):
    return {"game": "bell", "stacks": [stack.split() for stack in stacks.split("|")], "options": options}


def cottage(pile, hands, **options):
    hands = [hand.split() for hand in hands.split("|")]
    return {"game": "cottage", "pile": pile.split(), "hands": hands, "dove": "heart", "options": options}


def explore(record):
    """Return how many states the game can reach, after checking that it can end from each of them."""
    first = second_opinion.position(record)
    seen, waiting = {first}, [(plain_replay.start(record), first)]
    sources = defaultdict(set)
    while waiting:
        game, position = waiting.pop()
        for move in position.moves():
            next_game, next_position = checked_move(game, position, move)
            sources[next_position].add(position)
            if next_position not in seen:
                seen.add(next_position)
                waiting.append((next_game, next_position))
    can_end, found = set(), {position for position in seen if position.over}
    while found:
        can_end |= found
        found = set().union(*(sources[position] for position in found)) - can_end
    assert seen == can_end, "a position is stuck"
    return len(seen)


@pytest.mark.parametrize(
    ("record", "states"),
    [
        (bell("B pig | B S"), 1_452),
        (bell("elephant | S B", lone_animal=True, strikes=False), 228),
        (bell("B | B | S"), 964),
        (bell("monkey | L | B", ending="all-cards"), 206),
        (bell("B pig | S | B", strikes=False, rounds=2), 1_281),
        (bell("pig | S | | B", rounds=1) | {"first": 2}, 1_075),
        (cottage("heart", "star | | "), 11),
        (cottage("heart heart", "star | | ", dove_moves=False), 723),
        (cottage("star heart almond star heart", "star | heart | ", rescue=False, dove_moves=True), 99),
        (cottage("star almond heart star heart almond", "star | heart"), 35),
    ],
)
def test_small_game(record, states):
    assert explore(record) == states


@pytest.mark.long
@pytest.mark.parametrize(
    ("record", "states"),
    [
        (cottage("star heart", "almond | | "), 5_031),
        (bell("B elephant | S | B"), 19_949),
        (cottage("star heart", " | | | | | ") | {"first": 6}, 11_352),
        (cottage("star heart almond", "star | | heart"), 98_781),
    ],
)
def test_larger_game(record, states):
    assert explore(record) == states
