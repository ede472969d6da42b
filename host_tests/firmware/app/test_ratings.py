"""What even us out has learnt goes with each face, across games and parties."""

import shutil

import pytest

from support import routes
from support.games import bell_game, short_game, switched_on
from zvonek.engine.setup import PEOPLE
from zvonek_tools.film.rigged import store, stored
from zvonek_tools.probe import when

ROWS = [[360, 900, 4, 40, 10], [60, 600, 4, 0, 0], [0, 500, 4, -40, -10]]
# As the second release stored them.
PARTY = {"game": "bell", "buttons": [0, 1, 2], "bots": [0] * 3, "ages": [0] * 3, "first": 0, "learnt": ROWS}


def race(game):
    game.until(when.CALLING & when.LIVE, 60_000)
    game.press(0, after_ms=400)
    game.press(1, after_ms=700)
    game.until_verdict()
    game.run(1600)


def test_a_finished_game_leaves_them_for_the_next(built, tmp_path):
    with short_game(built, "bell", 2, even=True, settings={"even": True}, handheld={"pictures": False}) as game:
        while not game.probe.rules.over:
            race(game)
        game.hands.wait_for("winner")
        shutil.copytree(game.device.storage, tmp_path, dirs_exist_ok=True)
    rows = [stored(tmp_path, "settings")[0]["learnt"][face]["row"] for face in PEOPLE[:2]]
    head_starts = [row[0] for row in rows]
    assert head_starts[0] == 0 < head_starts[1]
    with switched_on(built, storage=tmp_path, pictures=False) as hands:
        hands.choose("again")
        assert hands.probe.head_starts == head_starts
        assert stored(tmp_path, "game")[0]["setup"]["learnt"] == rows


def test_so_does_a_game_that_is_quit(built):
    with bell_game(built, "pig " * 4, "pig " * 4, even=True, settings={"even": True}) as game:
        race(game)
        head_starts = game.probe.head_starts
        routes.to_menu(game.hands)
        game.hands.start("cottage", [0, 1])
        assert game.probe.head_starts == head_starts != [0, 0]


def test_they_outlast_the_other_game_another_party_and_a_game_without_evening(built, tmp_path):
    store(tmp_path, "settings", {"language": "en", "even": True, "ages": {}, "party": PARTY})
    with switched_on(built, storage=tmp_path, pictures=False) as hands:

        def head_starts(game, buttons, roles=None):
            hands.start(game, buttons, roles)
            found = hands.probe.head_starts
            routes.to_menu(hands)
            return found

        assert head_starts("cottage", [0, 1, 2]) == [360, 60, 0]
        assert head_starts("bell", [0, 1, 2]) == [360, 60, 0]
        hands.set_options(even="even_off")
        assert head_starts("bell", [0, 1]) == [0, 0]
        hands.set_options(even="even_on")
        assert head_starts("bell", [0, 5], {5: 3}) == [0, 0]  # alone with the snail
        assert head_starts("bell", [0, 1]) == [350, 0]  # by their ratings of 950 and 600
    with switched_on(built, storage=tmp_path, pictures=False) as hands:
        hands.start("bell", [0, 2, 3])
        assert hands.probe.head_starts == [500, 0, 150]  # a newcomer is taken for 600


@pytest.mark.parametrize(
    ("last", "head_starts"),
    [
        ({"faces": [PEOPLE[2], PEOPLE[1], PEOPLE[0]], "buttons": [2, 4, 5]}, [0, 60, 360]),
        ({"ages": [1, 0, 0]}, [150, 150, 0]),
        ({"learnt": 7}, [0, 0, 0]),
        ({"learnt": ROWS[:1]}, [0, 0, 0]),
    ],
    ids=["other seats", "another age starts afresh", "no list", "too short"],
)
def test_they_go_with_the_face(built, tmp_path, last, head_starts):
    store(tmp_path, "settings", {"language": "en", "even": True, "ages": {}, "party": PARTY | last})
    with switched_on(built, storage=tmp_path, pictures=False) as hands:
        hands.start("bell", [0, 1, 2])
        assert hands.probe.head_starts == head_starts
