"""A head start is set from pictures or learnt in play, and is never a secret."""

import pytest

from support.games import bell_game, cottage_game, switched_on, tags_on
from zvonek_tools import boards
from zvonek_tools.probe import when


def test_ages_are_set_by_seat_and_spelt_out_before_the_first_card(built):
    with switched_on(built) as hands:
        hands.start("bell", [0, 2, 4], {2: 1, 4: 2})
        shown = [(tag.face, tag.number) for tag in tags_on(hands.device)]
        assert shown == [("girl_pigtails", -1), ("mother", 200), ("girl_bow", 400)]


@pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-ssd1306"])
def test_it_shows_on_the_live_table_and_in_every_verdict(built, board):
    strips = []
    for age in (0, 1):
        with bell_game(built, "pig", "B", ages=[0, age], board=board) as game:
            x, y, width, height = game.tags()[1].rect
            lower_edge = (x, y + height - 1, x + width, y + height)
            strips.append([game.device.picture().crop(lower_edge)])
            for button in (0, 1, 1):  # Seat 1 first loses a race, and then rings wrongly twice.
                game.deal()
                game.press(button, after_ms=500)
                game.run(1200)
                strips[-1].append(game.device.picture().crop(lower_edge))
    assert [without != having for without, having in zip(*strips, strict=True)] == [True] * 4


def test_it_counts_in_the_cottage_game_too(built):
    with cottage_game(built, "heart", ages=[0, 0, 1]) as game:
        game.turn(0)
        game.press(1, after_ms=400)
        game.press(2, after_ms=580)
        game.run(900)
        assert game.presses() == ["grab 3"]
        assert [tag.head_start for tag in game.tags()] == [0, 0, 200]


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
            assert [tag.head_start for tag in game.tags()] == given
        assert ("ring 2" in game.presses()) == even
        assert given == [0, pytest.approx(350 * even, rel=0.4)]
        game.hands.tap("menu")
        game.hands.go_on()
        assert game.tags()[1].number == (given[1] or -1)
        game.until_live()
        assert [tag.head_start for tag in game.tags()] == given
