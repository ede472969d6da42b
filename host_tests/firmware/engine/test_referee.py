"""Tests the referee without a game: each of its time limits to the millisecond, and each mask to the bit."""

import pytest

from zvonek.engine.referee import Referee
from zvonek.rules.common import RIGHT, VOID, WRONG

ALL = 0b1111
NEVER = 2**30 - 1


def show(referee, now, ruling, **grace):
    referee.reveal(now, ruling, **grace)
    referee.shown(now)


def showing(ruling=RIGHT, head_starts=(0, 0, 0, 0)):
    """Return a referee with four seats, and a card that appeared at 1000 ms."""
    referee = Referee(4)
    referee.head_starts[:] = head_starts
    referee.admit(ALL)
    show(referee, 1000, ruling)
    return referee


def won_by_seat_1():
    referee = showing()
    referee.enter(1, 1400)
    assert referee.decide(1400) == 1
    referee.live = False
    return referee


def test_a_new_referee_hears_nobody_and_knows_no_race():
    referee = Referee(2)
    assert (referee.live, referee.waiting, referee.ruling) == (False, False, VOID)
    assert (referee.able, referee.barred, referee.tapping, referee.entered, referee.rivals) == (0, 0, 0, 0, 0)
    assert referee.head_starts == referee.reactions == referee.ranks == [0, 0]
    assert (referee.leader, referee.runner_up, referee.timed_until) == (-1, -1, -1)
    assert (referee.appeared, referee.opens_at, referee.decide_at) == (0, 0, 0)
    assert referee.steady(0, 0)


@pytest.mark.parametrize("ruling", [RIGHT, WRONG])
def test_a_press_counts_from_100_ms_after_the_card(ruling):
    assert [showing(ruling).judge(2, at) for at in (1099, 1100)] == [VOID, ruling]


def test_with_no_grace_a_press_counts_from_the_first_millisecond():
    referee = Referee(2)
    referee.admit(0b11)
    show(referee, 0, WRONG, grace=0)
    assert referee.judge(0, 0) == WRONG


def test_until_the_drawing_is_reported_it_is_taken_to_last_250_ms():
    referee = showing(WRONG)
    referee.reveal(3000, RIGHT)
    assert referee.appeared == 3250
    assert [referee.judge(0, at) for at in (3349, 3350)] == [VOID, RIGHT]


def test_a_table_that_called_before_and_after_has_no_void_moment_and_keeps_its_clock():
    referee = showing()
    show(referee, 3000, RIGHT)
    assert referee.judge(0, 3000) == RIGHT
    referee.enter(0, 3000)
    assert referee.reactions[0] == 2000


def test_a_spoilt_table_forgives_for_600_ms():
    referee = showing()
    show(referee, 3000, WRONG)
    assert [referee.judge(0, at) for at in (3599, 3600)] == [VOID, WRONG]


def test_a_spoilt_table_does_not_void_a_right_press_on_the_next():
    referee = showing()
    show(referee, 3000, WRONG)
    show(referee, 3200, RIGHT)
    assert referee.judge(0, 3300) == RIGHT


def test_a_table_that_stayed_right_spoils_nothing():
    referee = showing()
    show(referee, 3000, RIGHT)
    referee.live = False
    show(referee, 3100, WRONG)
    assert referee.judge(0, 3200) == WRONG


@pytest.mark.parametrize("ruling", [RIGHT, WRONG])
def test_after_a_verdict_the_table_is_new(ruling):
    referee = won_by_seat_1()
    assert referee.judge(0, 2000) == VOID
    show(referee, 3000, ruling)
    assert [referee.judge(0, at) for at in (3099, 3100)] == [VOID, ruling]


def test_a_barred_seat_and_a_seat_that_is_out_are_not_heard():
    referee = showing()
    referee.barred = 0b0110
    referee.admit(0b1101)
    assert referee.barred == 0b0100
    assert [referee.judge(seat, 1500) for seat in range(4)] == [RIGHT, VOID, VOID, RIGHT]


def test_bars_lift_when_nobody_is_left_to_press():
    referee = showing()
    referee.barred = 0b0110
    referee.admit(0b0110)
    assert (referee.barred, referee.heard()) == (0, 0b0110)


def test_a_seat_that_taps_on_after_a_verdict_must_be_quiet_for_500_ms():
    referee = won_by_seat_1()
    assert referee.steady(2, 2800)
    assert referee.steady(3, 2900)
    show(referee, 2900, RIGHT)
    assert (referee.tapping, referee.heard()) == (0b1100, 0b0011)
    assert not referee.steady(2, 3299)
    assert referee.tapping == 0b1100
    assert referee.steady(2, 3799)
    assert referee.tapping == 0b1000


def test_presses_on_a_live_table_are_no_tapping():
    referee = showing(WRONG)
    assert [referee.steady(0, at) for at in (1200, 1250)] == [True, True]


def test_next_quiet_frees_the_seats_one_by_one():
    referee = won_by_seat_1()
    referee.steady(3, 2000)
    referee.steady(0, 2100)
    referee.steady(2, 2200)
    changes = [(referee.next_quiet(now), referee.tapping) for now in (2499, 2500, 2600, 2700)]
    assert changes == [(2500, 0b1101), (2600, 0b0101), (2700, 0b0100), (NEVER, 0)]


def test_without_head_starts_the_first_press_decides_at_once():
    referee = showing()
    referee.enter(2, 1412)
    assert (referee.waiting, referee.decide_at, referee.reactions[2]) == (True, 1412, 412)
    assert (referee.leader, referee.runner_up, referee.entered) == (2, -1, 0b0100)
    assert (referee.decide(1412), referee.waiting) == (2, False)


def test_the_race_waits_for_the_largest_head_start_that_is_still_to_come():
    referee = showing(head_starts=(50, 300, 200, 900))
    referee.barred = 0b1000
    referee.enter(0, 1400)
    assert (referee.decide_at, referee.heard()) == (1650, 0b0110)
    assert not referee.is_late(1, 1500)
    referee.enter(1, 1500)
    assert (referee.leader, referee.runner_up, referee.entered, referee.decide_at) == (1, 0, 0b0011, 1500)


@pytest.mark.parametrize("child", [0, 2, 3])
def test_the_race_waits_for_a_head_start_in_any_seat(child):
    referee = showing(head_starts=[300 * (seat == child) for seat in range(4)])
    referee.enter(1, 1400)
    assert referee.decide_at == 1700


@pytest.mark.parametrize(("at", "places"), [(1599, (1, 0)), (1600, (0, 1))])
def test_of_equal_ranks_the_first_entered_wins(at, places):
    referee = showing(head_starts=(0, 200, 0, 0))
    referee.enter(0, 1400)
    referee.enter(1, at)
    assert (referee.leader, referee.runner_up) == places


def test_a_wrong_press_waits_for_nobody_and_times_nobody():
    referee = showing(WRONG, head_starts=(300, 0, 300, 300))
    referee.enter(1, 1400)
    assert (referee.decide_at, referee.decide(1400), referee.rivals) == (1400, 1, 0)


def test_a_loser_is_timed_once_and_for_two_seconds():
    referee = won_by_seat_1()
    assert [referee.is_late(2, at) for at in (3400, 3401)] == [True, False]
    referee.enter(2, 1431)
    assert (referee.leader, referee.runner_up, referee.reactions[2], referee.waiting) == (1, 2, 431, False)
    assert [referee.is_late(seat, 1500) for seat in range(4)] == [True, False, False, True]


@pytest.mark.parametrize("second", [0, 2])
@pytest.mark.parametrize(("at", "overtakes"), [(1649, True), (1650, False)])
def test_the_runner_up_is_the_best_ranked_loser(second, at, overtakes):
    referee = won_by_seat_1()
    referee.head_starts[3] = 200
    referee.enter(second, 1450)
    referee.enter(3, at)
    assert (referee.leader, referee.runner_up) == (1, 3 if overtakes else second)


def test_losers_are_timed_until_a_new_card_is_turned():
    referee = won_by_seat_1()
    show(referee, 2900, VOID)
    assert referee.is_late(0, 2950)
    show(referee, 3000, WRONG)
    assert [referee.is_late(seat, 3050) for seat in range(4)] == [False] * 4


def test_a_new_race_forgets_the_last():
    referee = won_by_seat_1()
    referee.enter(0, 1450)
    show(referee, 2900, RIGHT)
    referee.enter(1, 3300)
    assert (referee.leader, referee.runner_up, referee.entered, referee.timed_until) == (1, -1, 0b0010, -1)
    assert referee.reactions[1] == 400
