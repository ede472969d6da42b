"""Each face keeps its crowns, its best time and the robots that it has beaten."""

import pytest

from support.family_sample import powered, win_every_round
from support.games import bell_game
from support.reading import names_on, numbers_on
from zvonek.engine.setup import PEOPLE, ROBOTS
from zvonek_tools.film.rigged import store, stored
from zvonek_tools.probe import when

GIRL, BOY = PEOPLE[:2]
WIRED = {"wired": [2, 3, 4, 5, 6]}


def count_of(hands, kind, picture):
    """How many sprites the items of this class paint."""
    assert picture in names_on(hands.device)
    return sum(len(marks) for name, _, marks, _ in hands.probe.items() if name == kind)


def one_round(built, **setup):
    return bell_game(built, "B", "pig", options={"rounds": 1}, settings=WIRED, **setup)


def win(game, *reactions):
    game.until(when.CALLING)
    for button, reaction_ms in enumerate(reactions):
        game.hands.react(button, reaction_ms)
    game.hands.wait_for("shelf")


def test_the_new_crown_flies_onto_the_winners_shelf_and_no_press_cuts_that_short(built):
    with one_round(built) as game:
        win(game, 620)
        assert (numbers_on(game.device), "crown" in names_on(game.device)) == (["0"], False)
        for button in (0, "menu"):
            game.press(button, after_ms=500)
        game.hands.wait(2000)
        assert (game.hands.scene, numbers_on(game.device)) == ("shelf", ["1"])
        assert count_of(game.hands, "CrownRow", "crown") == 1
        shelves = stored(game.device.storage, "shelves")[0]
        assert (shelves[GIRL], BOY in shelves) == ({"crowns": 1, "best": 620, "robots": []}, False)
        game.hands.wait_for("standings", 3000)


def test_crowns_add_up_over_power_cuts_and_a_slower_time_is_not_kept(built, tmp_path):
    store(tmp_path, "settings", {"language": "en", "rounds": 10, "even": False, **WIRED})
    store(tmp_path, "shelves", {GIRL: {"crowns": 6, "best": 201}, "a later key": 1})
    for crowns in (7, 8):
        with powered(built(), tmp_path) as hands:
            hands.start("bell", [0, 1])
            win_every_round(hands, 0)
            hands.wait_for("shelf")
            hands.wait(2000)
            assert count_of(hands, "CrownRow", "crown") == crowns
    shelves = stored(tmp_path, "shelves")[0]
    assert (shelves[GIRL], shelves["a later key"]) == ({"crowns": 8, "best": 201, "robots": []}, 1)


@pytest.mark.parametrize("level", [1, 2])
def test_beating_a_robot_shelves_it_and_offers_the_next(built, level):
    with one_round(built, bots=[0, level]) as game:
        win(game, 210)
        assert names_on(game.device) & set(ROBOTS) == {ROBOTS[level - 1]}
        game.hands.wait_for("next_robot")
        game.hands.choose(ROBOTS[level])
        game.hands.wait_for("bell")
        assert (game.probe.setup["bots"], game.probe.setup["faces"]) == ([0, level + 1], [GIRL, ROBOTS[level]])
        assert game.probe.settings["party"]["bots"] == [0, level + 1]


def test_waiting_declines_the_next_robot(built):
    with one_round(built, bots=[0, 1]) as game:
        win(game, 210)
        game.hands.wait_for("standings")
        game.hands.tap(0)
        assert game.probe.setup["bots"] == [0, 1]


def test_after_the_fox_there_is_no_next(built):
    with one_round(built, bots=[0, 3]) as game:
        win(game, 120)
        game.hands.wait_until(~when.scene("shelf") & when.SETTLED)
        assert (game.hands.scene, stored(game.device.storage, "shelves")[0][GIRL]["robots"]) == ("standings", ["fox"])


def test_losing_to_a_robot_brings_no_prize_and_no_offer(built):
    with one_round(built, bots=[0, 2]) as game:
        game.hands.wait_for("winner")
        game.hands.wait_until(~when.scene("winner") & when.SETTLED)
        assert (game.hands.scene, GIRL in stored(game.device.storage, "shelves")[0]) == ("standings", False)


@pytest.mark.parametrize(("best_ms", "bolts"), [(0, 0), (2500, 1), (900, 2), (551, 3), (550, 4), (430, 5)])
def test_a_quicker_best_time_has_more_bolts(built, tmp_path, best_ms, bolts):
    store(tmp_path, "settings", {"language": "en", **WIRED})
    store(tmp_path, "shelves", {GIRL: {"crowns": 1, "best": best_ms}})
    with powered(built(), tmp_path) as hands:
        hands.open_options()
        hands.choose("shelves")
        hands.choose(GIRL)
        heading_and_stopwatch = 2
        assert count_of(hands, "Picture", "stopwatch") == heading_and_stopwatch + bolts


def test_only_a_hold_clears_a_shelf_and_only_that_one(built, tmp_path):
    store(tmp_path, "settings", {"language": "en", **WIRED})
    store(
        tmp_path, "shelves", {GIRL: {"crowns": 3}, BOY: {"crowns": 5}, PEOPLE[2]: "nonsense", PEOPLE[3]: {"best": []}}
    )
    with powered(built(), tmp_path) as hands:
        hands.open_options()
        hands.choose("shelves")
        assert hands.probe.choices == [GIRL, BOY, "clear"]
        hands.choose("clear")
        hands.choose(BOY)
        hands.tap(hands.probe.button_to_hold, 2500)
        hands.wait(2600)
        assert BOY in stored(tmp_path, "shelves")[0]
        hands.confirm()
        assert hands.probe.choices == [GIRL, "clear"]
    assert stored(tmp_path, "shelves")[0].keys() == {GIRL, "owners"}
