"""A head start is set from pictures or learnt in play, and is never a secret."""

import pytest

from support.games import bell_game, cottage_game, switched_on, tags_on, with_settings
from support.reading import names_on, numbers_on
from zvonek_tools import boards
from zvonek_tools.probe import when


def test_a_head_start_shows_as_the_rockets_that_set_it_and_as_no_number(built):
    with switched_on(built) as hands:
        hands.start("bell", [0, 2, 4], {2: 1, 4: 2})
        shown = [(tag.face, tag.rocket) for tag in tags_on(hands.device)]
        assert shown == [("girl_pigtails", None), ("mother", "head_start_1"), ("girl_bow", "head_start_2")]
        assert numbers_on(hands.device) == ["24"] * 3


def test_with_reaction_times_on_it_is_spelt_out_as_time_taken_off_before_the_first_card(built):
    with with_settings(built, {"times": True}) as hands:
        hands.start("bell", [0, 2, 4], {2: 1, 4: 2})
        assert numbers_on(hands.device) == ["24", "-200ms24", "-400ms24"]
        hands.wait_until(when.LIVE)
        assert numbers_on(hands.device) == ["24"] * 3


@pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-ssd1306"])
def test_it_shows_on_the_live_table_and_in_a_verdict(built, board):
    with bell_game(built, "pig", "B", ages=[0, 1], board=board) as game:
        assert "head_start_1" in names_on(game.device)
        game.deal()
        game.press(0, after_ms=500)
        game.run(1200)
        assert "head_start_1" in names_on(game.device)


def test_it_counts_in_the_cottage_game_too(built):
    with cottage_game(built, "heart", ages=[0, 0, 1]) as game:
        game.turn(0)
        game.press(1, after_ms=400)
        game.press(2, after_ms=580)
        game.run(900)
        assert game.presses() == ["grab 3"]
        assert [tag.rocket for tag in game.tags()] == [None, None, "head_start_1"]


def race(game, *reactions):
    game.until(when.CALLING)
    for button, reaction in enumerate(reactions):
        game.press(button, after_ms=reaction)
    game.run(max(reactions) + 100)
    game.until_live()


@pytest.mark.parametrize("even", [False, True])
def test_even_us_out_lets_the_slower_win_too_and_shows_what_she_is_given(built, even):
    with bell_game(built, "pig " * 12, "pig " * 12, even=even) as game:
        for round_ in range(8):
            race(game, 500, 700 + round_ % 2 * 300)
            given = game.probe.head_starts
            assert [bool(tag.rocket) for tag in game.tags()] == [ms > 0 for ms in given]
        assert ("ring 2" in game.presses()) == even
        assert given == [0, pytest.approx(400 * even, rel=0.5)]  # Which races count double is a matter of luck.
        game.hands.tap("menu")
        game.hands.go_on()
        assert [bool(tag.rocket) for tag in game.tags()] == [ms > 0 for ms in given]
