import pytest

from zvonek.engine import NEVER
from zvonek.engine.presses import DoubleTaps, Hold


@pytest.mark.parametrize("length_ms", [50, 750, 2500])
@pytest.mark.parametrize(("gap_ms", "is_repeat"), [(349, True), (350, False)])
def test_a_double_tap_is_timed_from_the_release(length_ms, gap_ms, is_repeat):
    taps = DoubleTaps([350, 350])
    taps.watch(0, 1000)
    taps.release(0, 1000 + length_ms)
    assert not taps.is_repeat(1, 1000 + length_ms)
    assert taps.is_repeat(0, 1000 + length_ms + gap_ms) == is_repeat


def test_a_run_of_quick_taps_is_one_press():
    taps = DoubleTaps([350])
    taps.watch(0, 0)
    for at in range(300, 9000, 400):
        assert taps.is_repeat(0, at)
        taps.release(0, at + 100)
    assert not taps.is_repeat(0, 9500)


def test_a_press_that_had_no_effect_may_be_repeated_at_once():
    taps = DoubleTaps([350])
    assert not taps.is_repeat(0, 1000)
    taps.release(0, 1050)
    assert not taps.is_repeat(0, 1100)


def test_a_new_screen_waits_for_each_button_to_be_quiet():
    taps = DoubleTaps([1000, 1000, 350])
    taps.watch_all(0)
    taps.release(1, 2000)
    assert [taps.is_repeat(button, at) for button, at in ((2, 400), (0, 999), (1, 2900))] == [False, True, True]


def test_a_siblings_taps_do_not_spoil_a_hold():
    hold = Hold(2)
    hold.press(1, 50)
    hold.press(0, 100)
    hold.release(1)
    assert hold.due == 3100
    hold.release(0)
    assert hold.due == NEVER
