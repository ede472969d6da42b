"""The screens after a game: the winner, the podium, and the handheld's best time."""

import shutil

import pytest

from support.games import bell_game, cottage_game, heard, switched_on
from support.geometry import sprite_names
from support.glass import share_of
from support.reading import names_on, numbers_on, pictures_by_item, times_on
from zvonek.draw.palette import GOLD, SEATS
from zvonek.engine.setup import PEOPLE
from zvonek.ui import tunes
from zvonek_tools import boards
from zvonek_tools.film.rigged import stored
from zvonek_tools.probe import when


def win_rounds(game, *rounds):
    for button, reaction in rounds:
        game.until(when.LIVE & when.CALLING)
        game.press(button, after_ms=reaction)
        game.until_verdict()


def podium(game):
    """Return the faces from left to right, each with the y of its top, and whether a crown is above it."""
    names = sprite_names(*game.probe.screen_size)

    def walk(items):
        for _, _, painted, children in items:
            yield from ((rect, names[key]) for form, rect, key in painted if form == "sprite")
            yield from walk(children)

    pictures = sorted(walk(game.probe.items()))
    crowns = [x + width // 2 for (x, _, width, _), name in pictures if name == "crown"]
    return [
        (name, y, any(x < crown < x + width for crown in crowns))
        for (x, y, width, _), name in pictures
        if name in PEOPLE
    ]


@pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-st7735", "devkit-ssd1306"])
def test_the_winner_stands_highest_and_has_the_largest_number(built, board):
    with bell_game(built, "pig", "pig pig", "pig pig pig", "", options={"rounds": 3}, board=board) as game:
        win_rounds(game, (1, 480), (1, 650), (2, 720))  # The three pigs come from the stacks of seats 0, 1 and 1.
        game.hands.wait_for("standings")
        assert heard(game.device, tunes.WIN)
        faces, tops, crowns = zip(*podium(game), strict=True)
        assert faces == tuple(PEOPLE[seat] for seat in (3, 1, 2, 0))
        assert tops[2] < tops[1] < tops[0] == tops[3]
        assert crowns == (False, False, True, False)
        assert numbers_on(game.device) == ["8", "10", "12", "8"]


def test_a_tie_is_a_shared_win_with_a_crown_each_and_one_step(built):
    with cottage_game(built, "heart", fillers=0) as game:
        game.turn(0)
        for scene in ("winner", "standings"):
            game.hands.wait_for(scene)
            faces, tops, crowns = zip(*podium(game), strict=True)
            assert (set(faces), len(set(tops)), crowns) == (set(PEOPLE[:3]), 1, (True,) * 3)
        assert len([1 for kind, _, painted, _ in game.probe.items() if painted and painted[0][2] == GOLD]) == 1
        assert names_on(game.device) & {"card_back", "gingerbread_back"} == {"gingerbread_back"}


@pytest.mark.parametrize(("before", "after"), [(None, 450), (600, 450), (300, 300)])
def test_the_best_time_is_shown_and_kept(built, before, after):
    with bell_game(built, "pig", "", options={"rounds": 1}, settings={"record": before} if before else {}) as game:
        win_rounds(game, (0, 450))
        game.until(when.scene("best_time", "standings") & when.SETTLED)
        assert game.hands.scene == ("standings" if after == before else "best_time")
        if after != before:
            assert names_on(game.device) == {"title.new_record", "stopwatch", "girl_pigtails"}
            assert share_of(game.device.picture(), SEATS[0]) < 0.01, "it must not look like the winner's poster"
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
    setup = {"bots": [0, 1, 0], "faces": faces, "options": {"rounds": 1}}
    with bell_game(built, "pig", "", "", board=board, settings={"times": True}, **setup) as game:
        game.until(when.CALLING)
        game.hands.react(2, 507)
        game.hands.wait_for("winner")
        assert names_on(game.device) & {*faces, "crown"} == {"boy_spiky", "crown"}
        assert numbers_on(game.device) == [str(game.probe.result.scores[2])]
        game.hands.wait_for("best_time")
        assert times_on(game.device) == [507]
        game.hands.wait_for("standings")
        assert names_on(game.device) >= set(faces)
        assert times_on(game.device) == [507]
        assert [number for number in numbers_on(game.device) if number.isdigit() and int(number) > 99] == []


@pytest.mark.parametrize(("button", "scene"), [(1, "cottage"), ("menu", "menu"), (5, "standings")])
def test_a_players_button_plays_again_and_the_menu_button_goes_home(built, button, scene):
    with cottage_game(built, "heart", fillers=0) as game:
        game.turn(0)
        game.hands.wait_for("standings")
        assert pictures_by_item(game.device).count(("Picture", {"again"})) == 3
        game.hands.tap(button)
        assert game.hands.scene == scene
