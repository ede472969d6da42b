import pytest

from zvonek.engine.gestures import Gestures


@pytest.mark.parametrize(("length", "tap", "held"), [(0, True, -1), (351, True, -1), (699, True, -1), (700, False, 1)])
def test_whatever_is_let_go_before_the_circle_is_full_is_a_tap(length, tap, held):
    gestures = Gestures(2)
    gestures.press(1, 0)
    assert (gestures.release(1, length), gestures.held(5000)) == (tap, held)


def test_a_hold_is_reported_once_and_its_release_is_nothing():
    gestures = Gestures(2)
    gestures.press(1, 10)
    assert [gestures.held(now) for now in (709, 710, 711, 9000)] == [-1, 1, -1, -1]
    assert not gestures.release(1, 9001)


def test_a_hold_that_ended_during_a_stall_still_counts():
    gestures = Gestures(2)
    gestures.press(0, 0)
    assert (gestures.release(0, 750), gestures.held(900)) == (False, 0)


def test_a_brisk_tap_shows_no_progress():
    gestures = Gestures(2)
    assert gestures.fill(0) == 0
    gestures.press(0, 0)
    fills = [gestures.fill(now) for now in range(900)]
    assert (fills[350], fills[351], fills[699]) == (0, 1, 8)
    assert fills == sorted(fills)
    assert set(fills) == set(range(9))


def test_a_stuck_button_does_not_block_another():
    gestures = Gestures(2)
    gestures.press(0, 0)
    gestures.press(1, 300)
    assert (gestures.holder, gestures.held(700), gestures.holder, gestures.held(1000)) == (0, 0, 1, 1)


def test_cancelled_and_unseen_presses_mean_nothing():
    gestures = Gestures(3)
    gestures.press(0, 0)
    gestures.press(1, 5)
    gestures.cancel()
    assert [gestures.release(0, 50), gestures.release(2, 50), gestures.holder, gestures.held(999)] == [0, 0, -1, -1]
