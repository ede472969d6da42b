"""The winner of a round is the largest thing on the screen, and a close race is a picture."""

import pytest

from support.games import bell_game, cottage_game
from support.geometry import Rect
from support.reading import names_on, numbers_on, times_on
from zvonek.engine.setup import PEOPLE
from zvonek_tools import boards
from zvonek_tools.probe import when

BOARDS = pytest.mark.parametrize("board", [boards.DEFAULT, "t-display", "devkit-ssd1306"])


def race(game, *reactions):
    game.until(when.LIVE & when.CALLING)
    for button, reaction in zip(game.probe.setup["buttons"], reactions, strict=False):
        game.hands.react(button, reaction)
    game.run(max(reactions) + 250)


def winner_item(game):
    ((rect, painted),) = [(rect, painted) for kind, rect, painted, _ in game.probe.items() if kind == "RoundWinner"]
    return Rect(*rect), painted


def pictures(items):
    for kind, _, painted, children in items:
        yield from ((kind, Rect(*rect)) for form, rect, _ in painted if form == "sprite")
        yield from pictures(children)


@pytest.mark.parametrize(
    ("buttons", "tops"),
    [
        ([0, 3], "BPS BPS"),
        ([0, 2], "BPS BPS"),
        ([3, 5], "B pig"),
        ([0, 1, 2], "BPS L BPS"),
        ([0, 2, 4], "BPS L BPS"),
        ([0, 2, 3, 5], "BPS L BPS S"),
        (range(6), "L BPS S P B BPS"),
    ],
    ids=str,
)
def test_her_face_is_at_once_the_largest_picture_and_hides_neither_the_reason_nor_a_score(built, buttons, tops):
    with bell_game(built, *tops.split(), buttons=buttons) as game:
        race(game, 500)
        assert game.probe.round_winner == PEOPLE[buttons[0]]
        rect, _ = winner_item(game)
        kind, face = max(pictures(game.probe.items()), key=lambda each: each[1].height)
        assert (kind, face.height >= 80) == ("RoundWinner", True)
        assert not any(rect.meets(Rect(*tag.rect)) for tag in game.tags())
        for card, place in zip(tops.split(), game.probe.card_rects, strict=True):
            assert card not in ("BPS", "pig") or not rect.meets(Rect(*place))
        game.until_live()
        assert game.probe.round_winner is None


@pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-ssd1306"])
def test_where_she_must_hide_a_deciding_card_that_card_shows_first(built, board):
    with bell_game(built, "B", "B", "B", board=board) as game:
        game.deal(3)
        game.hands.react(1, 500)
        game.run(900)
        assert game.probe.round_winner is None
        game.run(400)
        assert game.probe.round_winner == PEOPLE[1]


def test_a_wrong_ring_has_no_winner(built):
    with bell_game(built, "B", "P") as game:
        game.deal(2)
        game.hands.react(1, 500)
        game.run(1300)
        assert (game.tags()[1].mark, game.probe.round_winner) == ("cross", None)


@pytest.mark.parametrize(("card", "winner"), [("heart", 2), ("star", 0)], ids=["rescued", "kept"])
def test_whoever_gets_cards_in_the_cottage_is_shown_with_her_new_score(built, card, winner):
    with cottage_game(built, card) as game:
        game.turn(0)
        if winner:
            game.press(winner, after_ms=1837)
        game.until_verdict()
        game.run(500)
        assert (game.probe.round_winner, game.probe.tags[winner].number) == (PEOPLE[winner], 2)


def test_the_runner_up_is_as_far_behind_as_she_was_late(built):
    with bell_game(built, "pig pig", "pig") as game:
        gaps = []
        for margin in (30, 120, 300):
            race(game, 500, 500 + margin)
            faces = [rect for form, rect, _ in winner_item(game)[1] if form == "sprite"]
            gaps.append(max(y for _, y, _, _ in faces) - min(y for _, y, _, _ in faces))
            assert numbers_on(game.device) == [str(tag.number) for tag in game.tags()], "both scores, and no time"
            game.until_live()
        assert gaps[2] == 0 < gaps[0] < gaps[1]


@BOARDS
def test_with_the_option_each_time_has_its_unit_and_hides_no_score(built, board):
    options = {"board": board, "ages": [2, 2, 0, 0, 0, 0], "settings": {"times": True}}
    with bell_game(built, "pig", "", "", "", "", "", **options) as game:
        race(game, 1280, 1540)
        assert sorted(times_on(game.device)) == [260, 1280]
        assert numbers_on(game.device)[:2] == ["1280ms8", "+260ms8"]
        game.until_live()
        assert (times_on(game.device), names_on(game.device) >= set(PEOPLE[:6])) == ([], True)
