"""The screens after a game: the winner, the places, each player's best time, and the handheld's best time."""

import shutil
from itertools import pairwise

import pytest

from support.games import bell_game, cottage_game, heard, switched_on, tags_on
from support.glass import share_of
from support.reading import names_on, numbers_on, times_on
from zvonek.draw.palette import SEATS
from zvonek.ui import tunes
from zvonek_tools import boards
from zvonek_tools.film.rigged import stored
from zvonek_tools.probe import when


def win_rounds(game, *rounds):
    for button, reaction in rounds:
        game.until(when.LIVE & when.CALLING)
        game.press(button, after_ms=reaction)
        game.until_verdict()


def crowned(game):
    return game.device.peek("[tag.warning is app.scene.tags.mark('crown') for tag in app.scene.tags.each]")


def test_places_ties_and_best_reactions(built):
    with bell_game(built, "pig", "pig pig", "pig pig pig", "", options={"rounds": 3}) as game:
        win_rounds(game, (1, 480), (1, 650), (2, 720))  # The three pigs come from the stacks of seats 0, 1 and 1.
        game.hands.wait_for("winner")
        assert share_of(game.device.picture(), SEATS[2]) > 0.08
        game.hands.wait_for("standings")
        assert heard(game.device, tunes.WIN)
        tags = tags_on(game.device)
        assert [tag.number for tag in tags] == [8, 10, 12, 8]
        assert crowned(game) == [False, False, True, False]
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
        assert crowned(game) == [True] * 3


@pytest.mark.parametrize(("before", "after"), [(None, 450), (600, 450), (300, 300)])
def test_the_best_time_is_shown_and_kept(built, before, after):
    with bell_game(built, "pig", "", options={"rounds": 1}, settings={"record": before} if before else {}) as game:
        win_rounds(game, (0, 450))
        game.until(when.scene("best_time", "standings") & when.SETTLED)
        assert game.hands.scene == ("standings" if after == before else "best_time")
        if after != before:
            assert {"title.new_record", "girl_pigtails"} <= names_on(game.device)
            assert times_on(game.device) == [pytest.approx(after, abs=2)]
        game.hands.wait_for("standings")
        assert "band.again" in names_on(game.device)
        assert stored(game.device.storage, "settings")[0]["record"] == pytest.approx(after, abs=2)


def test_a_computer_player_sets_no_best_time(built):
    with bell_game(built, "pig", "", bots=[0, 3], options={"rounds": 1}, settings={"record": 2000}) as game:
        game.until(when.scene("best_time", "standings"))
        assert (game.hands.scene, game.probe.settings["record"]) == ("standings", 2000)


def test_fingers_that_still_fly_neither_skip_the_winner_nor_start_a_game(built):
    with cottage_game(built, "heart", fillers=0) as game:
        game.turn(0)
        for after_ms in range(400, 20_000, 1200):
            game.press(1, after_ms=after_ms)
        game.press(2, 9000, 3000)
        game.press(2, after_ms=12_300)
        game.run(5000)
        assert game.hands.scene == "winner"
        game.run(18_000)
        assert game.hands.scene == "standings"


def test_a_power_cut_on_the_winners_screen_keeps_the_new_best_time(built, tmp_path):
    with bell_game(built, "pig", "", options={"rounds": 1}, settings={"record": 600}) as game:
        win_rounds(game, (0, 450))
        game.until(when.scene("winner"))
        shutil.copytree(game.device.storage, tmp_path, dirs_exist_ok=True)
    with switched_on(built, storage=tmp_path, pictures=False) as hands:
        assert (hands.scene, hands.probe.settings["record"]) == ("menu", pytest.approx(450, abs=2))


@pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-ssd1306"])
def test_the_winner_is_a_face_robots_keep_theirs_and_a_time_has_its_unit(built, board):
    faces = ["grandmother", "snail", "boy_spiky"]
    with bell_game(built, "pig", "", "", board=board, bots=[0, 1, 0], faces=faces, options={"rounds": 1}) as game:
        game.until(when.CALLING)
        game.hands.react(2, 507)
        game.hands.wait_for("winner")
        assert names_on(game.device) & {*faces, "crown"} == {"boy_spiky", "crown"}
        assert numbers_on(game.device) == [str(game.probe.result.scores[2])]
        game.hands.wait_for("standings")
        assert names_on(game.device) >= set(faces)
        assert times_on(game.device) == [507]
        assert [number for number in numbers_on(game.device) if number.isdigit() and int(number) > 99] == []


def test_on_the_oled_a_score_stands_nearer_its_own_face_than_the_next(built):
    with cottage_game(built, "heart", 6, fillers=0, board="devkit-ssd1306") as game:
        game.turn(0)
        game.hands.wait_for("standings")
        tags = sorted((rect, painted) for kind, rect, painted, _ in game.probe.items() if kind == "Tag" and not rect[1])
        rows = [sorted((x, x + w) for form, (x, _, w, _), _ in painted if form == "sprite") for _, painted in tags]
        assert len(rows) == 3
        for row, following in pairwise(rows):
            widest_gap_within = max(right[0] - left[1] for left, right in pairwise(row))
            assert following[0][0] - row[-1][1] > widest_gap_within


@pytest.mark.parametrize(("button", "scene"), [(1, "cottage"), ("menu", "menu"), (5, "standings")])
def test_a_players_button_plays_again_and_the_menu_button_goes_home(built, button, scene):
    with cottage_game(built, "heart", fillers=0) as game:
        game.turn(0)
        game.hands.wait_for("standings")
        assert [tag.mark for tag in tags_on(game.device)] == ["again"] * 3
        game.hands.tap(button)
        assert game.hands.scene == scene
