"""The rules as a library: bad arguments and illegal moves are refused by name, and a caller's lists are left alone."""

import json
import re
from copy import deepcopy

import pytest

from support.plain_replay import make
from zvonek.rules.bell import DECK, Bell, canonical, deal
from zvonek.rules.common import IllegalMove
from zvonek.rules.cottage import KINDS, Cottage

STACKS = [["pig", "B"], ["P"], ["S"]]
HANDS = [["star"], ["star"], ["star"]]


def refused(kind, message):
    return pytest.raises(kind, match=f"^{re.escape(message)}$")


def bell(**arguments):
    return Bell(**{"stacks": STACKS} | arguments)


def cottage(**arguments):
    return Cottage(**{"pile": ["heart", "star"], "hands": HANDS, "dove": "heart"} | arguments)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: bell(stacks="BP"), "stacks must be a list, not 'BP'"),
        (lambda: bell(stacks=["BP", "SL"]), "a stack must be a list, not 'BP'"),
        (lambda: bell(stacks=[["B"]]), "players must be a whole number from 2 to 6, not 1"),
        (lambda: bell(stacks=[["B"]] * 7), "players must be a whole number from 2 to 6, not 7"),
        (lambda: bell(stacks=[["B"], ["cow"]]), "'cow' is not a card"),
        (lambda: bell(first=3), "first must be a whole number from 0 to 2, not 3"),
        (lambda: bell(first=-1), "first must be a whole number from 0 to 2, not -1"),
        (lambda: bell(first=True), "first must be a whole number from 0 to 2, not True"),
        (lambda: bell(ending="soon"), "ending must be one of last-round, all-cards, not 'soon'"),
        (lambda: bell(strikes="no"), "strikes must be True or False, not 'no'"),
        (lambda: bell(lone_animal=1), "lone_animal must be True or False, not 1"),
        (lambda: bell(rounds=-1), "rounds must be a whole number from 0 to 1000000, not -1"),
        (lambda: bell(rounds=2.0), "rounds must be a whole number from 0 to 1000000, not 2.0"),
        (lambda: bell().ring(-1), "seat must be a whole number from 0 to 2, not -1"),
        (lambda: bell().score(3), "seat must be a whole number from 0 to 2, not 3"),
        (lambda: deal("BP", 2), "cards must be a list, not 'BP'"),
        (lambda: deal(["B"], 0), "players must be a whole number from 2 to 6, not 0"),
        (lambda: deal(["B"], 2, 2), "first must be a whole number from 0 to 1, not 2"),
        (lambda: cottage(pile="star"), "pile must be a list, not 'star'"),
        (lambda: cottage(pile=["moon"]), "a card must be one of heart, star, almond, not 'moon'"),
        (lambda: cottage(hands=None), "hands must be a list, not None"),
        (lambda: cottage(hands=["star", "star"]), "a hand must be a list, not 'star'"),
        (lambda: cottage(hands=[[]]), "players must be a whole number from 2 to 6, not 1"),
        (lambda: cottage(dove="moon"), "dove must be one of heart, star, almond, not 'moon'"),
        (lambda: cottage(first=3), "first must be a whole number from 0 to 2, not 3"),
        (lambda: cottage(rescue=None), "rescue must be True or False, not None"),
        (lambda: cottage(dove_moves=0), "dove_moves must be True or False, not 0"),
        (lambda: cottage().grab(3), "seat must be a whole number from 0 to 2, not 3"),
        (lambda: cottage().score(-1), "seat must be a whole number from 0 to 2, not -1"),
    ],
)
def test_a_bad_argument_is_named(call, message):
    with refused(ValueError, message):
        call()


@pytest.mark.parametrize("card", ["", "b", "BX", "B P", "Pig", "BBBBBB", None, 5, ("B",), ["B"]])
def test_what_is_no_card_is_refused(card):
    with refused(ValueError, f"{card!r} is not a card"):
        canonical(card)


def test_fruit_letters_are_put_in_order():
    assert [canonical(card) for card in ("LSPB", "SBS", "LLLLL", "pig")] == ["BPSL", "BSS", "LLLLL", "pig"]


def test_cards_that_were_read_from_a_file_share_the_decks_strings():
    stacks, pile = json.loads('[[["pig", "BP"], ["PB"]], ["heart", "almond"]]')
    assert {id(card) for stack in Bell(stacks).stacks for card in stack} < set(map(id, DECK))
    assert {id(card) for card in Cottage(pile, [[], []], "star").pile} < set(map(id, KINDS))


@pytest.mark.parametrize(
    ("game", "moves", "kind", "message"),
    [
        (lambda: bell(rounds=1), "flip, ring 1, flip", IllegalMove, "the game is over"),
        (lambda: bell(rounds=1), "flip, ring 1, ring 1", IllegalMove, "the game is over"),
        (lambda: cottage(pile=[]), "flip", IllegalMove, "the game is over"),
        (lambda: cottage(pile=[]), "grab 2", IllegalMove, "the game is over"),
        (cottage, "flip, flip", IllegalMove, "no card can be turned until the alarm is settled and the dove placed"),
        (cottage, "flip, stop", IllegalMove, "it is too late to stop after a guarded card"),
        (cottage, "stop", IllegalMove, "a player must turn a card before stopping"),
        (cottage, "miss", IllegalMove, "no alarm is on"),
        (cottage, "dove star", IllegalMove, "the dove is not being placed"),
        (cottage, "flip, miss, dove moon", ValueError, "dove must be one of heart, star, almond, not 'moon'"),
        (cottage, "grab 2 at 3", ValueError, "depth must be a whole number from 0 to 2, not 3"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(game, moves, kind, message):
    game = game()
    *legal, illegal = moves.split(", ")
    for move in legal:
        make(game, move)
    before = deepcopy(vars(game))
    with refused(kind, message):
        make(game, illegal)
    assert vars(game) == before


def test_a_game_plays_on_copies_of_its_arguments():
    cards, hand = ["star", "heart"], ["star"]
    game = Cottage(cards, [hand] * 3, "heart")
    game.grab(1)
    game.flip()
    assert (cards, hand, game.scores()) == (["star", "heart"], ["star"], [1, 0, 1])
    stack = ["B"]
    game = Bell([stack] * 2)
    game.flip()
    assert (stack, game.stacks) == (["B"], [[], ["B"]])


def test_tuples_serve_as_lists():
    assert Bell((("B",), ("P",))).stacks == [["B"], ["P"]]


def test_the_defaults_are_the_books():
    game = bell()
    assert (game.turn, game.ending, game.strikes, game.lone_animal, game.rounds) == (0, "last-round", True, False, 0)
    game = cottage()
    assert (game.turn, game.rescue, game.dove_moves) == (0, True, True)
