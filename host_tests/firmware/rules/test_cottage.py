"""One test for each rule of the cottage game: `book` if the rulebook states it, `ours` if it is our ruling."""

from collections import Counter

import pytest

from support.plain_replay import make
from zvonek.rules.common import RIGHT, VOID, WRONG, IllegalMove
from zvonek.rules.cottage import ALARM, DECK, DOVE, KINDS, OVER, TURNING, Cottage


def played(pile, moves="", hands="star | star | almond", dove="heart", **options):
    """Seats in `moves` count from 1, as in a record."""
    game = Cottage(pile.split(), [hand.split() for hand in hands.split("|")], dove, **options)
    for move in filter(None, moves.split(", ")):
        make(game, move)
    return game


def test_book_twelve_cards_of_each_kind():
    assert Counter(DECK) == {"heart": 12, "star": 12, "almond": 12}


def test_book_the_youngest_starts_wherever_they_sit():
    assert played("star star", "flip, stop", first=2).scores() == [1, 1, 2]


@pytest.mark.parametrize("kind", KINDS)
def test_book_the_dove_may_start_on_any_kind(kind):
    assert played(kind, "flip", dove=kind).phase == ALARM


def test_book_a_player_may_stop_and_keep_what_they_turned():
    game = played("almond star heart", "flip, flip, stop")
    assert (game.hands[0], game.turned, game.dove, game.turn) == (["star", "almond", "star"], [], "heart", 1)


def test_ours_a_player_turns_at_least_one_card():
    with pytest.raises(IllegalMove):
        played("star", "stop")


def test_book_a_guarded_card_raises_the_alarm():
    game = played("star heart star", "flip")
    assert (game.phase, game.flip(), game.phase) == (TURNING, "heart", ALARM)


def test_book_the_rescuer_gets_one_card_and_the_rest_go_into_the_cottage():
    game = played("star almond heart star", "flip, flip, flip")
    assert (game.grab(2), game.grab(1)) == (RIGHT, VOID)
    assert (game.scores(), game.cottage, game.turned) == ([1, 1, 2], 2, [])


def test_ours_the_rescuer_gets_the_guarded_card():
    assert played("star heart star", "flip, flip, grab 3").hands[2] == ["almond", "heart"]


def test_ours_if_nobody_grabs_all_turned_cards_go_into_the_cottage():
    game = played("star heart star", "flip, flip, miss")
    assert (game.scores(), game.cottage, game.phase) == ([1, 1, 1], 2, DOVE)


@pytest.mark.parametrize("kind", KINDS)
def test_book_after_an_alarm_the_dove_may_be_moved_or_left_and_the_turn_passes_left(kind):
    game = played("heart star", "flip, grab 3")
    assert game.turn == 0
    game.place_dove(kind)
    assert (game.dove, game.turn, game.phase) == (kind, 1, TURNING)


def test_book_a_false_grab_puts_one_of_the_grabbers_cards_into_the_pile():
    game = played("star heart heart", "flip")
    assert game.grab(2, depth=1) == WRONG
    assert (game.pile, game.hands[2]) == (["heart", "almond", "heart"], [])
    assert (game.turn, game.turned, game.phase) == (0, ["star"], TURNING)


def test_ours_a_false_grab_costs_the_card_gained_last():
    game = played("star", "grab 2", hands="star | heart almond | star")
    assert (game.pile, game.hands[1]) == (["almond", "star"], ["heart"])


def test_ours_a_false_grab_with_no_card_bars_until_the_turn_passes():
    game = played("heart star star", hands="star | star | ")
    assert (game.grab(2), game.barred) == (WRONG, [False, False, True])
    game.flip()
    assert game.grab(2) == VOID
    game.miss()
    game.place_dove("star")
    assert game.barred == [False, False, False]
    game.flip()
    assert game.grab(2) == RIGHT


def test_ours_a_grab_is_void_from_the_player_on_turn():
    assert played("star heart", "flip").grab(0) == played("heart", "flip").grab(0) == VOID


def test_ours_a_grab_is_void_while_the_dove_is_being_placed():
    assert played("heart star", "flip, miss").grab(1) == VOID


def test_book_without_rescue_a_guarded_card_loses_all_and_the_turn_passes():
    game = played("star heart star", "flip, flip", rescue=False)
    assert (game.cottage, game.scores(), game.turn, game.dove, game.phase) == (2, [1, 1, 1], 1, "heart", TURNING)


def test_book_without_rescue_every_grab_is_void():
    assert played("star star", "flip", rescue=False).grab(1) == VOID


def test_book_two_players_always_play_without_rescue():
    game = played("heart star", "flip", hands="star | star", rescue=True)
    assert (game.rescue, game.cottage, game.turn) == (False, 1, 1)


def test_ours_dove_moves_overrides_either_default():
    assert played("heart star", "flip", rescue=False, dove_moves=True).phase == DOVE
    assert played("heart star", "flip, miss", dove_moves=False).phase == TURNING


def test_book_the_game_ends_when_the_pile_is_empty():
    assert not played("star star", "flip").over
    assert played("star star", "flip, flip").over
    assert played("").over


def test_ours_a_safe_last_card_is_kept_with_the_others():
    assert played("star almond", "flip, flip").hands[0] == ["star", "star", "almond"]


def test_ours_a_guarded_last_card_is_resolved_and_the_dove_stays():
    game = played("heart", "flip")
    assert (game.over, game.grab(1), game.phase) == (False, RIGHT, OVER)


def test_book_most_cards_wins():
    game = played("heart", "flip, grab 2")
    assert (game.winners(), [game.score(seat) for seat in range(3)]) == ([1], [1, 2, 1])


def test_ours_a_tie_is_a_shared_win():
    assert played("heart", "flip, miss").winners() == [0, 1, 2]
