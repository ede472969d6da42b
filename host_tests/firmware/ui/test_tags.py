"""What a tag tells a child who reads no numerals."""

from itertools import pairwise

import numpy as np
import pytest

from support.games import bell_game, cottage_game
from support.glass import share_of
from support.reading import pictures_by_item
from support.vision import contrast, on_panel
from zvonek.draw.palette import BACKGROUND, CARD, GOLD, SEATS, SKY
from zvonek_tools import boards


def empty_parts(game):
    """Return the share of each tag that is the dark of an empty stack, as the panel shows it."""
    picture = game.device.picture()
    return [share_of(picture, BACKGROUND, tag.rect) for tag in game.tags()]


def test_more_cards_make_a_longer_stack_and_the_most_wear_a_crown(built):
    with bell_game(built, *("B " * count for count in (1, 4, 8, 12, 16, 31)), fillers=0) as game:
        parts = empty_parts(game)
        assert parts == sorted(set(parts), reverse=True)
        crowned = ["crown" in names for kind, names in pictures_by_item(game.device) if kind == "Tag"]
        assert crowned == [False] * 5 + [True]


def test_nobody_is_ahead_until_somebody_has_won_cards(built):
    with bell_game(built, "B", "P", "pig") as game:
        for _ in range(3):
            assert not any(tag.is_ahead for tag in game.tags())
            game.deal()
        game.press_and_wait_out_the_verdict(1, after_ms=500)
        assert [tag.is_ahead for tag in game.tags()] == [False, True, False]


@pytest.mark.parametrize(("table", "card"), [(bell_game, "card_back"), (cottage_game, "gingerbread_back")])
def test_a_stack_is_made_of_its_own_games_cards(built, table, card):
    with table(built, *(("B", "P") if table is bell_game else ("star",))) as game:
        tags = [names for kind, names in pictures_by_item(game.device) if kind == "Tag"]
        assert tags[-1] & {"card_back", "gingerbread_back"} == {card}


@pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-st7789", "t-display", "devkit-st7735"])
def test_a_face_lies_on_a_light_square_and_not_on_its_seats_colour(built, board):
    with bell_game(built, "B B", "P", buttons=[0, 3], bots=[0, 1], board=board) as game:
        picture = game.device.picture()
        for tag, ground in zip(game.tags(), (GOLD, CARD), strict=True):
            x, y, _, height = tag.rect
            inside = (x + height // 6, y + height // 6, height * 2 // 3, height * 2 // 3)
            assert share_of(picture, SEATS[tag.button], inside) == 0 < share_of(picture, ground, (x, y, height, height))


def test_the_blue_seats_frame_stands_out_from_the_sky(built):
    with cottage_game(built, "star", first=1) as game:
        x, y, _, height = game.probe.layout("cottage")["frame"]
        edge = np.asarray(game.device.picture().convert("RGB"))[y + height // 2, x]
        assert contrast(tuple(edge), on_panel(SKY), "typical") > 3


@pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-ssd1306"])
@pytest.mark.parametrize(("held_ms", "shown_ms"), [(40, 400), (2500, 2500)])
@pytest.mark.parametrize("picture", ["bell_void", "wait"])
def test_a_void_press_shows_for_as_long_as_the_finger_is_down(built, board, held_ms, shown_ms, picture):
    table = bell_game(built, "elephant", "monkey", board=board) if picture == "bell_void" else None
    with table or cottage_game(built, "star", board=board) as game:
        game.press(1, held_ms, 800)
        game.press(0 if table else 2, 40, 800)  # A sibling's short press must not end it.
        game.run(800 + shown_ms - 120)
        assert game.tags()[1].void == picture
        game.run(250)
        assert ([tag.void for tag in game.tags()][:2], game.presses()) == ([None, None], [])


def test_on_the_oled_a_score_stands_nearer_its_own_face_than_the_next(built):
    with bell_game(built, *["B"] * 6, fillers=11, board="devkit-ssd1306") as game:
        tags = sorted((rect, painted) for kind, rect, painted, _ in game.probe.items() if kind == "Tag" and not rect[1])
        rows = [sorted((x, x + w) for form, (x, _, w, _), _ in painted if form == "sprite") for _, painted in tags]
        assert len(rows) == 3
        for row, following in pairwise(rows):
            widest_gap_within = max(right[0] - left[1] for left, right in pairwise(row))
            assert following[0][0] - row[-1][1] > widest_gap_within
