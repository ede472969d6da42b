"""Even us out, step by step. The family benchmark measures what it does to whole games."""

from support.sitting import bell_game
from zvonek.engine.evener import Evener
from zvonek.engine.events import CARD, LIVE


def after(*races, seats=2):
    """The head starts after races given as each seat's reaction; None is no press."""
    evener, head_starts = Evener([0] * seats, short=False), [0] * seats
    for race in races:
        evener.race((1 << len(race)) - 1)
        for seat, reaction in enumerate(race):
            if reaction:
                evener.learn(seat, reaction)
    evener.adapt(head_starts)
    return head_starts


def test_each_seat_gets_nearly_what_it_is_slower():
    assert after(*[(900, 500, 700)] * 40, seats=3) == [330, 0, 130]


def test_equals_get_nothing():
    assert after(*[(600, 620)] * 40) == [0, 0]


def test_there_is_a_limit():
    assert after(*[(60_000, 300)] * 40) == [1000, 0]


def test_a_child_who_gives_up_before_pressing_is_helped_too():
    assert after(*[(None, 500)] * 5)[0] > 300


def test_a_seat_that_was_not_in_the_race_is_left_as_it_was():
    assert after(*[(500, 500)] * 5, seats=3) == [0, 0, 0]


def test_a_lucky_ring_hardly_costs_the_child():
    usual = [(900, 500)] * 20
    assert after(*usual)[0] - after(*usual, (450, 500))[0] <= 30


def test_a_dawdler_pays_from_his_first_quick_ring():
    honest = after(*[(900, 500)] * 21)[0]
    assert after(*[(900, 1000)] * 20, (900, 500))[0] > honest


def test_it_starts_from_the_ages_and_changes_only_as_a_verdict_ends():
    table = bell_game("pig", "", ages=[2, 0], even=True).until(CARD)
    table.tap(1, 500)
    table.tap(0, 1000)
    assert table.play.referee.head_starts[0] == 400
    assert table.until(LIVE).play.referee.head_starts[0] == 440


def test_a_short_game_trusts_the_ages_and_allows_no_slack():
    table = bell_game("pig", "", ages=[2, 0], even=True, options={"rounds": 25}).until(CARD)
    table.tap(1, 500)
    table.tap(0, 1000)
    assert table.until(LIVE).play.referee.head_starts[0] == 620


def test_without_it_the_ages_stand():
    table = bell_game("pig", "", ages=[1, 0]).until(CARD)
    table.tap(0, 150)
    assert table.until(LIVE).play.referee.head_starts[0] == 200
