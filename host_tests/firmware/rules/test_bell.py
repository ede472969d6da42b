"""One test for each rule of the bell game: `book` if the rulebook states it, `ours` if it is our ruling."""

from collections import Counter
from itertools import combinations

import pytest

from support.plain_replay import make
from zvonek.rules.bell import ANIMALS, DECK, EASY_DECK, Bell, deal
from zvonek.rules.common import RIGHT, VOID, WRONG


def played(stacks, moves="", **options):
    """Seats in `moves` count from 1, as in a record."""
    game = Bell([stack.split() for stack in stacks.split("|")], **options)
    for move in filter(None, moves.split(", ")):
        make(game, move)
    return game


def ring_on(*cards, **options):
    game = played(" | ".join([*cards, "B", "B"]), ", ".join(["flip"] * len(cards)), **options)
    return game.ring(0)


def test_book_72_cards_of_which_64_fruit_3_elephants_3_monkeys_2_pigs():
    kinds = Counter(card if card in ANIMALS else "fruit" for card in DECK)
    assert kinds == {"fruit": 64, "elephant": 3, "monkey": 3, "pig": 2}


@pytest.mark.parametrize(("deck", "counts"), [(DECK, (4, 4, 6)), (EASY_DECK, (7, 6, 0))], ids=["the box's", "easy"])
def test_each_single_fruit_each_pair_and_each_triple_comes_so_often(deck, counts):
    fruit = {"".join(face): count for size, count in enumerate(counts, 1) for face in combinations("BPSL", size)}
    assert Counter(deck) == Counter(fruit, elephant=3, monkey=3, pig=2)


def test_book_all_cards_are_dealt_one_at_a_time_from_the_starting_seat():
    assert [len(stack) for stack in deal(DECK, 5)] == [15, 15, 14, 14, 14]
    assert deal(["B", "P", "S", "L"], 3, first=2) == [["P"], ["S"], ["B", "L"]]


def test_book_the_youngest_starts_wherever_they_sit():
    assert played("B | P | S", "flip", first=2).tops == [None, None, "S"]


def test_book_only_the_top_card_of_a_pile_is_in_sight():
    assert played("pig B | P", "flip, flip, flip").ring(0) == WRONG


def test_book_the_pile_of_a_player_who_is_out_is_in_sight():
    game = played("B | P B | S L | L S", "flip, flip, flip, flip, flip, flip")
    assert game.out[0]
    assert game.ring(2) == RIGHT


@pytest.mark.parametrize("beside", [(), ("B", "B"), ("pig",)])
def test_book_an_elephant_and_a_strawberry_are_wrong_even_beside_a_pair_or_a_pig(beside):
    assert ring_on("elephant", "PS", *beside) == WRONG


@pytest.mark.parametrize("beside", [(), ("B", "B"), ("pig",)])
def test_book_a_monkey_and_a_lemon_are_wrong_even_beside_a_pair_or_a_pig(beside):
    assert ring_on("BL", "monkey", *beside) == WRONG


def test_book_a_pig_is_right():
    assert ring_on("pig") == ring_on("pig", "SL") == RIGHT


def test_book_an_elephant_with_fruit_that_it_likes_is_right():
    assert ring_on("elephant", "BP", "L") == RIGHT


def test_book_a_monkey_with_fruit_that_it_likes_is_right():
    assert ring_on("monkey", "BP", "S") == RIGHT


def test_book_two_identical_fruit_cards_are_right():
    assert ring_on("BP", "S", "PB") == ring_on("BB", "BB") == RIGHT


def test_book_only_different_fruit_cards_are_wrong():
    assert ring_on("B") == ring_on("B", "BP", "BB") == WRONG


def test_ours_a_table_with_no_fruit_is_void():
    assert ring_on() == ring_on("elephant", "elephant") == ring_on("monkey") == VOID


def test_ours_lone_animal_makes_an_animal_right_but_not_an_empty_table():
    assert ring_on("monkey", lone_animal=True) == RIGHT
    assert ring_on(lone_animal=True) == VOID


def test_ours_a_ring_is_void_from_a_player_who_is_out():
    game = played(" | pig | B", "flip, flip")
    assert (game.ring(0), game.ring(1)) == (VOID, RIGHT)


def test_ours_a_ring_is_void_from_the_end_of_a_round_until_a_card_is_turned():
    game = played("B P | pig | S", "flip, ring 1, flip, ring 1")
    assert (game.tops[1], game.verdict(), game.ring(2)) == ("pig", VOID, VOID)
    game.flip()
    assert game.ring(2) == RIGHT


def test_book_a_turn_lays_the_top_card_on_the_pile_and_passes_left():
    game = played("B P | S | L")
    assert [game.flip() for _ in range(4)] == ["B", "S", "L", "P"]
    assert (game.piles, game.turn) == ([["B", "P"], ["S"], ["L"]], 1)


def test_book_a_player_with_no_card_to_turn_is_out_and_their_pile_stays():
    game = played("B | P S | S L", "flip, flip, flip")
    assert game.flip() is None
    assert (game.out, game.piles[0], game.turn) == ([True, False, False], ["B"], 1)


def test_book_the_turn_skips_players_who_are_out():
    assert played(" | P S | S L", "flip, flip, flip").turn == 1


def test_book_a_player_with_an_empty_stack_may_ring_until_their_turn_comes():
    assert played("B | B | S", "flip, flip, ring 1").stacks[0] == ["B", "B"]


def test_book_a_right_ring_wins_every_pile_and_the_cards_under_the_bell():
    game = played("B | P | pig L", "flip, ring 1, flip, flip, ring 3")
    assert (game.stacks[2], game.piles, game.bell) == (["L", "P", "pig", "B"], [[], [], []], [])


def test_book_the_winner_of_a_round_turns_the_next_card():
    assert played("pig | P | S", "flip, ring 3").turn == 2


def test_book_with_own_cards_under_the_bell_a_right_ring_wins_only_those_and_the_own_pile():
    game = played("B pig | P | S", "flip, ring 1, flip, flip, flip, ring 1")
    assert (game.stacks[0], game.piles, game.bell) == (["pig", "B"], [[], ["P"], ["S"]], [])


def test_ours_the_exception_ends_when_the_cards_under_the_bell_are_won():
    game = played("B | pig pig | S", "flip, ring 1, flip, ring 2, flip, ring 1")
    assert game.stacks[0] == ["pig"]


def test_ours_a_wrong_ring_with_an_empty_pile_does_not_bring_on_the_exception():
    assert played("B | P | pig", "flip, ring 2, flip, ring 2").stacks[1] == ["P", "B", "pig"]


def test_book_a_wrong_ring_puts_the_pile_under_the_bell_and_the_others_stay():
    game = played("B P | S | L", "flip, flip, flip, flip, ring 1")
    assert (game.bell, game.piles) == (["B", "P"], [[], ["S"], ["L"]])


def test_book_after_a_wrong_ring_the_turn_passes_to_the_ringers_left_neighbour():
    assert played("B | P | S | L", "flip, ring 3").turn == 3


def test_book_two_wrong_rings_in_a_row_put_a_player_out_with_all_their_cards():
    game = played("B P S | L | S", "flip, flip, ring 1, ring 1")
    assert (game.out, game.bell, game.stacks[0]) == ([True, False, False], ["B", "P", "S"], [])


def test_ours_only_a_players_own_right_ring_breaks_the_row():
    stacks = "B P | S L | pig P"
    assert played(stacks, "flip, ring 2, flip, ring 1, flip, ring 2").out[1]
    assert not played(stacks, "flip, ring 2, flip, ring 2, flip, ring 2").out[1]


def test_ours_strikes_can_be_switched_off():
    assert not any(played("B | P | S", "flip, ring 2, ring 2, ring 2", strikes=False).out)


def test_book_with_two_players_left_a_right_ring_ends_the_game():
    game = played(" | pig B | S", "flip, flip, ring 3")
    assert (game.over, game.scores()) == (True, [0, 1, 2])


def test_book_a_wrong_ring_in_the_last_round_gives_the_opponent_every_pile():
    game = played(" | P B | S L", "flip, flip, flip, ring 2")
    assert (game.over, game.stacks) == (True, [[], ["B"], ["L", "P", "S"]])


def test_ours_a_wrong_ring_in_the_last_round_gives_away_the_cards_under_the_bell_too():
    game = played("B | P | S L", "flip, flip, ring 1, ring 1, ring 3")
    assert (game.over, game.stacks) == (True, [[], ["P", "B"], ["S", "L"]])


def test_book_players_may_agree_to_go_on_until_one_has_all_the_cards():
    game = played(" | pig | S", "flip, flip, ring 3", ending="all-cards")
    assert not game.over
    game.flip()
    game.flip()
    assert (game.over, game.scores()) == (True, [0, 0, 2])


def test_ours_a_game_that_starts_with_two_goes_on_to_the_last_card():
    game = played("pig | B", "flip, ring 1", ending="last-round")
    assert (game.ending, game.over) == ("all-cards", False)


def test_ours_the_only_player_left_takes_the_table():
    game = played("B P | S L", "flip, flip, ring 1, ring 1")
    assert (game.over, game.stacks[1]) == (True, ["L", "S", "B", "P"])


def test_ours_a_short_game_ends_when_its_last_round_is_won():
    assert not played("pig pig | B | S", "flip, ring 1", rounds=2).over
    assert played("pig pig | B | S", "flip, ring 1, flip, ring 1", rounds=2).over


def test_book_most_cards_wins():
    assert played("pig | B P S | L", "flip, ring 3", rounds=1).winners() == [1]


def test_ours_a_tie_is_a_shared_win():
    assert played("pig | B P | L", "flip, ring 3", rounds=1).winners() == [1, 2]


def test_ours_the_highest_score_wins_even_after_the_last_wrong_ring():
    assert played(" | B P S L | L", "flip, flip, ring 2").winners() == [1]


def test_ours_a_score_is_stack_plus_pile_and_nothing_once_out():
    assert played("B | P S | S L P", "flip, flip, flip, flip").scores() == [0, 2, 3]


def test_no_ring_counts_once_the_game_is_over():
    game = played("B P | pig | S", "flip, ring 1, flip, ring 1", rounds=1)
    assert (game.over, game.verdict()) == (True, VOID)


def test_between_rounds_lasts_from_a_right_ring_to_the_next_card():
    moves = ["flip", "ring 1", "flip"]
    games = [played("pig | B | S", ", ".join(moves[:count])) for count in range(4)]
    assert [game.between_rounds for game in games] == [False, False, True, False]


def test_warned_marks_whose_latest_ring_was_wrong():
    assert played("B | pig | S", "flip, ring 3, ring 1, flip, ring 1").warned == [False, False, True]
