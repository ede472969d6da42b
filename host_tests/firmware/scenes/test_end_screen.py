"""The winner, the places, the best reactions and the handheld's record."""

import pytest

from support.games import bell_game, cottage_game, heard, tags_on
from support.glass import share_of
from zvonek.draw.palette import GOLD, SEATS
from zvonek.ui import tunes
from zvonek_tools.film.rigged import stored
from zvonek_tools.probe import when


def win_rounds(game, *rounds):
    for button, reaction in rounds:
        game.until(when.LIVE & when.CALLING)
        game.press(button, after_ms=reaction)
        game.until_verdict()


def test_places_ties_and_best_reactions(built):
    with bell_game(built, "pig", "pig pig", "pig pig pig", "", options={"rounds": 3}) as game:
        win_rounds(game, (1, 480), (1, 650), (2, 720))  # the cards of seats 0, 1 and 1
        game.hands.wait_for("winner")
        assert share_of(game.device.picture(), SEATS[2]) > 0.08
        game.hands.wait_for("standings")
        assert heard(game.device, tunes.WIN)
        tags = tags_on(game.device)
        assert [(tag.number, tag.mark == "crown") for tag in tags] == [(8, 0), (10, 0), (12, 1), (8, 0)]
        shown = game.probe.standings
        assert shown == [[3], [2, pytest.approx(480, abs=2)], [1, pytest.approx(720, abs=2)], [3]]


def test_a_tie_is_a_shared_win(built):
    with cottage_game(built, "heart", fillers=0) as game:
        game.turn(0)
        game.hands.wait_for("winner")
        below_the_confetti = game.probe.layout("poster")["title"]
        named = [share_of(game.device.picture(), colour, below_the_confetti) > 0.01 for colour in SEATS[:4]]
        assert named == [True, True, True, False]
        game.hands.wait_for("standings")
        assert [tag.mark for tag in tags_on(game.device)] == ["crown"] * 3


@pytest.mark.parametrize(("before", "after"), [(None, 450), (600, 450), (300, 300)])
def test_the_record_is_shown_and_kept(built, before, after):
    with bell_game(built, "pig", "", options={"rounds": 1}, settings={"record": before} if before else {}) as game:
        win_rounds(game, (0, 450))
        game.hands.wait_for("standings")
        assert game.probe.band_numbers == [pytest.approx(after, abs=2)]
        band = game.probe.band_rect
        assert (share_of(game.device.picture(), GOLD, band) > 0.4) == (after != before)
        assert stored(game.device.storage, "settings")[0]["record"] == pytest.approx(after, abs=2)


def test_a_computer_player_sets_no_record(built):
    with bell_game(built, "pig", "", bots=[0, 3], options={"rounds": 1}, settings={"record": 2000}) as game:
        game.hands.wait_for("standings")
        assert game.probe.band_numbers == [2000]


def test_fingers_that_still_fly_neither_skip_the_winner_nor_start_a_game(built):
    with cottage_game(built, "heart", fillers=0) as game:
        game.turn(0)
        for after_ms in range(400, 5000, 200):
            game.press(1, after_ms=after_ms)
        game.press(2, 9000, 3000)
        game.run(5000)
        assert game.hands.scene == "winner"
        game.run(8000)
        assert game.hands.scene == "standings"
