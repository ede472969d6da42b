"""What must hold across every move of either game, and the check that the second opinion agrees."""

import pickle
from collections import Counter
from itertools import chain

from support.plain_replay import make, state
from zvonek.rules.bell import Bell
from zvonek.rules.common import VOID, IllegalMove


def checked_move(before, position, move):
    """Make the move in a copy of the game. Returns that copy and the second opinion's position after it."""
    game = pickle.loads(pickle.dumps(before))
    expected = position.after(move)
    try:
        outcome = make(game, move)
    except IllegalMove:
        assert expected is None, f"{move} was refused in {position}"
        assert vars(game) == vars(before), f"the refused {move} changed {position}"
        return game, position
    assert expected is not None, f"{move} was allowed in {position}"
    assert (outcome, state(game)) == (expected[0], expected[1].state()), f"{move} in {position}"
    if outcome == VOID:
        assert vars(game) == vars(before), f"the void {move} changed {position}"
    (_check_bell if isinstance(game, Bell) else _check_cottage)(before, game)
    return game, expected[1]


def _check_bell(before, game):
    def cards(of):
        return sorted(chain(*of.stacks, *of.piles, of.bell))

    assert cards(game) == cards(before), "a card appeared or vanished"
    assert game.tops == [pile[-1] if pile else None for pile in game.piles]
    assert not game.out[game.turn], "the turn is with a player who is out"
    for seat in range(game.players):
        if before.out[seat]:
            assert game.out[seat], "a player came back in"
            assert game.stacks[seat] == [], "a player who is out won cards"
            assert game.piles[seat] in ([], before.piles[seat]), "a player who is out turned a card"


def _check_cottage(before, game):
    def cards(of):
        return Counter(chain(of.pile, of.turned, *of.hands))

    assert cards(game) <= cards(before), "a card appeared"
    assert cards(game).total() + game.cottage == cards(before).total() + before.cottage, "a card vanished"
    assert game.cottage >= before.cottage, "a card came out of the cottage"
