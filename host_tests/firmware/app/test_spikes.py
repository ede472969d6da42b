"""A long lead picks up spikes. None of them presses a button or wins a race."""

import pytest

from support.games import bell_game, switched_on
from zvonek_tools.virtual.bounce import Edge

WIDTHS_US = (1, 5, 20, 40)


def test_spikes_are_nothing_in_a_menu(built):
    with switched_on(built, pictures=False) as hands:
        hands.device.counters(reset=True)
        for number, button in enumerate([*range(6), "menu"] * 12):
            hands.device.spike(button, WIDTHS_US[number % 4], number * 7.03)
        hands.wait(2000)
        counters = hands.device.counters()
        assert counters.handler_runs > 20
        assert (counters.bus_bytes, counters.pwm_updates) == (0, 0)


@pytest.mark.parametrize("apart_ms", [0.31, 3.1, 31])
def test_spikes_put_nobody_out_and_win_no_race(built, apart_ms):
    with bell_game(built, "B pig", "P", "S", handheld={"pictures": False}) as game:
        game.deal(2)
        for number in range(int(4600 / apart_ms) if apart_ms > 1 else 900):
            game.device.spike(number % 3, WIDTHS_US[number % 4], 200 + number * apart_ms)
        game.run(5000)
        assert game.presses() == []
        game.press(2)
        game.until_verdict()
        assert game.presses() == ["ring 3"]


@pytest.mark.parametrize("before_ms", [0.2, 4, 15, 25])
def test_a_spike_just_before_a_race_changes_nothing(built, before_ms):
    with bell_game(built, "pig", "", handheld={"pictures": False}) as game:
        game.deal()
        game.device.spike(0, 30, 400 - before_ms)
        game.press(1, after_ms=400, bounce=False)
        game.press(0, after_ms=412, bounce=False)
        game.run(800)
        assert (game.presses(), game.probe.last_race.runner_up) == (["ring 2"], 0)


def racing(built, players=2):
    return bell_game(built, "pig", *[""] * (players - 1), handheld={"timed": True})


def outcome(game):
    """The winner, and the runner-up's mark on the screen, which the record must agree with."""
    game.run(800)
    (press,) = game.record()["notes"]["presses"]
    mark = game.tags()[press["runner_up"] - 1].mark
    assert press.get("photo_finish", False) == (mark == "photo")
    return *game.presses(), mark


@pytest.mark.parametrize(
    ("spike_ms", "rival_ms", "mark"),
    [(6, 2, "photo"), (1.2, 0.3, "photo"), (10, 8, "photo"), (3, 8, "stopwatch"), (30, 8, "stopwatch")],
)
def test_a_spike_before_a_press_does_not_beat_a_rival_who_was_sooner(built, spike_ms, rival_ms, mark):
    with racing(built) as game:
        game.deal()
        game.device.spike(0, 5, 400 - spike_ms)
        game.press(1, after_ms=400 - rival_ms, bounce=False)
        game.press(0, after_ms=400, bounce=False)
        assert outcome(game) == ("ring 2", mark)


def test_a_first_closing_as_short_as_a_spike_keeps_its_place_if_the_contact_closes_again_at_once(built):
    with racing(built) as game:
        game.deal()
        at = game.device.now_us + 400_000
        game.device.edges([Edge(at, 1, 0), Edge(at + 10, 1, 1), Edge(at + 400, 1, 0), Edge(at + 5000, 1, 1)])
        game.press(0, after_ms=400.1, bounce=False)
        assert outcome(game) == ("ring 2", "photo")


def test_a_third_player_who_may_have_been_first_makes_it_a_photo_finish(built):
    with racing(built, 3) as game:
        game.deal()
        game.device.spike(2, 5, 399)
        for button, after_ms in ((0, 400), (1, 405), (2, 408)):
            game.press(button, after_ms=after_ms, bounce=False)
        assert (outcome(game), game.probe.last_race.runner_up) == (("ring 1", "photo"), 2)


def test_so_does_a_press_whose_interrupt_was_lost(built):
    with racing(built) as game:
        game.deal()
        at = game.device.now_us + 400_000
        game.press(0, after_ms=400, bounce=False)
        game.device.edges([Edge(at + 8000, 1, 0, lost_irq=True), Edge(at + 90_000, 1, 1)])
        assert outcome(game) == ("ring 1", "photo")
