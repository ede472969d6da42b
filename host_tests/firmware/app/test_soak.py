"""One power-on, and a family that never stops: no exception, no hang, and no growth of the heap."""

from statistics import fmean

import pytest

from support import routes
from support.evening import Evening
from zvonek_tools import boards
from zvonek_tools.probe.probe import STALE_BYTES
from zvonek_tools.virtual.handheld import Handheld

WRAP = 2**30  # of both tick counts
US_WRAP_MS = WRAP // 1000 + 1
DAY_MS = 24 * 3_600_000

_SLACK_BYTES = 512
# The menu shows a larger or smaller party, and the scenes before it have left a few names and a slice of a picture.
_VISITED_BYTES = 6000
_SETTINGS_BYTES = 2048  # On a full flash, changed settings cross a soft reset in RTC memory of this size.


@pytest.fixture
def home(built):
    """Both tick counts wrap in its first game."""
    with Handheld(built(), boards.load(boards.DEFAULT), start_ms=WRAP - 45_000, pictures=False) as device:
        yield Evening(device)


def test_an_evening(home):
    home.hands.use_preset("bell", "quick")
    family = home.start("bell", [0, 2, 4])
    assert home.device.now_ms < 45_000
    while home.device.now_ms < 50_000:
        assert family.act()
    home.pause(US_WRAP_MS + 200_000)
    home.finish(family)
    in_use, carried = [], []
    for _ in range(8):
        for scene in ("bell_lesson", "paused", "asleep"):
            routes.go_to(home.hands, scene)
        in_use.append(home.heap_in_use())
        carried.append(home.carried_over())
    assert max(in_use) - min(in_use) <= STALE_BYTES
    # Each program starts with a fresh heap, so a leak too slow for those readings would have to show here.
    assert carried == [carried[0]] * len(carried)


@pytest.mark.long
@pytest.mark.parametrize("ms", [WRAP // 2 + 200_000, WRAP + 200_000], ids=["six days", "twelve days"])
def test_a_pause_outlasts_the_millisecond_ticks(home, ms):
    home.play("cottage", [1, 4], ms)


@pytest.mark.long
def test_a_day_and_a_night(home):
    """One game at each seating, each kind in turn. The handheld sleeps away what is left of each one's time."""
    seatings = home.chance.sample(routes.SEATINGS, len(routes.SEATINGS))
    in_use = []
    for number, buttons in enumerate(seatings):
        home.change_an_option()
        home.play(
            routes.GAMES[number % len(routes.GAMES)],
            buttons,
            home.chance.choice((0, 0, 5000, 40_000, US_WRAP_MS + 200_000)),
        )
        home.pass_time(number)
        if home.latest_pastime != "selftest":  # The self-test's code stays loaded until the next game.
            in_use.append(home.heap_in_use())
        home.device.run(max(0, (number + 1) * DAY_MS / len(seatings) - home.device.now_ms))
        print(f"{home.device.now_ms // 60_000} min: {in_use[-1]} bytes in use", flush=True)
    print(dict(home.done), home.device.counters())
    half = len(in_use) // 2
    # Each reading follows a different party and pastime, so the halves' means are compared.
    assert fmean(in_use[half:]) <= fmean(in_use[:half]) + _SLACK_BYTES
    assert max(in_use) <= min(in_use) + _VISITED_BYTES
    assert (home.device.storage / "zvonek-data" / "settings").stat().st_size < _SETTINGS_BYTES
