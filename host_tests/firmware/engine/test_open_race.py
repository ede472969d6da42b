"""The races of "Just the bell"."""

from random import Random

import pytest

from zvonek.engine.open_race import OpenRace

ADULT, CHILD, SMALL_CHILD = range(3)


def opened(*ages):
    race = OpenRace(list(ages))
    race.open(0)
    return race


def tap(race, seat, at):
    race.decide(at - 1)
    has_entered = race.press(seat, at)
    race.release(seat, at + 50)
    return has_entered


def test_among_equals_the_first_wins_at_once_and_the_others_follow():
    race = opened(ADULT, ADULT, ADULT)
    assert tap(race, 2, 5000)
    assert race.decide(5000)
    assert (tap(race, 0, 5000), tap(race, 1, 6999), race.order) == (True, True, [2, 0, 1])


@pytest.mark.parametrize(
    ("age", "later_ms", "order"), [(1, 199, [1, 0]), (1, 201, [0, 1]), (2, 399, [1, 0]), (2, 401, [0, 1])]
)
def test_a_head_start_is_the_games_own(age, later_ms, order):
    race = opened(ADULT, age)
    tap(race, 0, 5000)
    assert not race.decide(5000 + 200 * age - 1)
    tap(race, 1, 5000 + later_ms)
    assert race.order == order


def test_the_order_is_always_that_of_the_times_less_the_head_starts():
    chance = Random(1)
    for _ in range(300):
        ages, times = [chance.randrange(3) for _ in range(6)], chance.sample(range(5000, 6000), 6)
        race = opened(*ages)
        for seat in sorted(range(6), key=times.__getitem__):
            assert tap(race, seat, times[seat])
        race.decide(7000)
        assert race.order == sorted(range(6), key=lambda seat: (times[seat] - 200 * ages[seat], times[seat]))
        assert race.order[0] == race.referee.leader


def test_a_press_after_two_seconds_or_a_second_press_gets_no_place():
    race = opened(ADULT, ADULT)
    tap(race, 0, 5000)
    race.decide(5000)
    assert (tap(race, 0, 6500), tap(race, 1, 7001), race.order) == (False, False, [0])


@pytest.mark.parametrize("every_ms", [100, 500, 1000])
def test_after_her_first_press_a_masher_enters_no_race_until_she_rests(every_ms):
    race = opened(SMALL_CHILD, ADULT)
    tap(race, 0, 1000)
    for at in range(1000 + every_ms, 20_001, every_ms):
        if at == 5000:
            race.open(at)
        assert not tap(race, 0, at)
    assert (race.is_resting(0, 21_049), race.is_resting(0, 21_050)) == (True, False)
    assert tap(race, 0, 21_050)
