"""From the home menu to a game: joining, faces, head starts, robots, and the question whether to even players out."""

import pytest

from support import routes
from support.games import switched_on, tags_on, with_settings
from support.reading import names_on
from zvonek.engine.setup import PEOPLE, ROBOTS, read_party, robot_faces
from zvonek_tools.build import art, layouts

GIRL, BOY, MOTHER, FATHER = PEOPLE[:4]
ANSWERED = {"even": False}


def pick(hands, button, face):
    """Join, and press until the button has this face."""
    for _ in range(len(PEOPLE) + 1):
        hands.tap(button)
        if hands.probe.faces.get(button) == face:
            return
    raise AssertionError(f"{face} was never offered")


def begin(hands, button):
    hands.wait_for("starter")
    hands.tap(button)
    return hands.probe.setup


@pytest.mark.parametrize("players", [1, 2, 3, 6])
def test_a_new_family_that_takes_a_second_for_each_choice_is_playing_within_20_s(built, players):
    with with_settings(built, {}, pictures=False, timed=True) as hands:
        began_ms = hands.device.now_ms
        hands.choose("bell")
        hands.wait(1000)
        for button in range(players):
            hands.tap(button)
            hands.wait(300)
        hands.wait_for("even" if players > 1 else "robots")
        hands.wait(1000)
        hands.choose("even_on" if players > 1 else "snail")
        hands.wait_for("starter")
        hands.wait(1000)
        hands.tap(0)
        print(f"{players} new players took {hands.device.now_ms - began_ms} ms.")
        assert (hands.scene, hands.device.now_ms - began_ms < 20_000) == ("bell", True)


def test_a_returning_family_needs_one_press_even_after_a_power_cut(built, tmp_path):
    with switched_on(built, storage=tmp_path) as hands:
        hands.start("cottage", [0, 3], {0: 0, 3: 2, 5: 4}, first=3)
        setup = hands.probe.setup
        routes.to_menu(hands)
    with switched_on(built, storage=tmp_path) as hands:
        hands.tap(hands.probe.offered["again"])
        assert hands.probe.setup == setup


def test_any_buttons_may_join_and_whoever_presses_starts(built):
    with with_settings(built, {}) as hands:
        hands.start("bell", [5, 1, 4], first=4)
        assert (hands.probe.setup["buttons"], hands.probe.rules.turn) == ([1, 4, 5], 1)


def test_one_press_each_is_enough_and_everybody_has_a_face_of_their_own(built):
    with with_settings(built, {}) as hands:
        hands.start("bell", range(6))
        assert [tag.face for tag in hands.probe.tags] == list(PEOPLE[:6])


@pytest.mark.parametrize("length_ms", [50, 750, 2500])
def test_a_further_press_changes_the_face_and_only_waiting_ends_the_joining(built, length_ms):
    with with_settings(built, ANSWERED, pictures=False) as hands:
        hands.choose("bell")
        for button in (0, 3, 0):
            hands.tap(button, length_ms)
        hands.wait(4500)
        assert (hands.scene, hands.probe.faces) == ("join", {0: BOY, 3: FATHER})
        hands.wait_for("starter", 600)


def test_after_the_last_face_a_player_leaves_again(built):
    with with_settings(built, {}, pictures=False) as hands:
        hands.choose("bell")
        hands.tap(1)
        seen = []
        for _ in PEOPLE:
            hands.tap(0)
            seen.append(hands.probe.faces.get(0))
        assert seen == [*(face for face in PEOPLE if face != BOY), None]


def test_going_back_loses_nobody(built):
    with with_settings(built, ANSWERED, pictures=False) as hands:
        hands.choose("bell")
        pick(hands, 0, "grandfather")
        hands.join([0, 1])
        for key in ("robots", "fox", "head_starts"):
            hands.choose(key)
        hands.tap(1)
        faces = hands.probe.faces
        for scene in ("starter", "join", "menu"):
            hands.go_back()
            assert hands.scene == scene
        hands.choose("cottage")
        assert hands.probe.faces == faces
        setup = begin(hands, 1)
        assert (setup["game"], setup["faces"], setup["ages"]) == ("cottage", ["grandfather", BOY, "fox"], [0, 1, 0])


def test_a_button_remembers_its_face_through_a_power_cut(built, tmp_path):
    with switched_on(built, storage=tmp_path, pictures=False) as hands:
        hands.choose("bell")
        pick(hands, 0, "grandfather")
        hands.join([0, 1])
        hands.choose("even_on")
        begin(hands, 0)
        routes.to_menu(hands)
    with switched_on(built, storage=tmp_path) as hands:
        hands.choose("cottage")
        hands.tap(0)
        assert "grandfather" in names_on(hands.device)


def test_a_face_takes_its_head_start_to_another_button_and_whoever_sits_at_its_old_one_gets_neither(built):
    with with_settings(built, {}) as hands:
        hands.start("bell", [0, 3], {0: 2})
        routes.to_menu(hands)
        hands.choose("bell")
        pick(hands, 4, GIRL)
        assert "head_start_2" in names_on(hands.device)
        hands.tap(0)
        setup = begin(hands, 0)
        assert (setup["buttons"], setup["ages"], setup["faces"][1]) == ([0, 4], [0, 2], GIRL)
        assert setup["faces"][0] not in (GIRL, FATHER)


@pytest.mark.parametrize("presses", range(1, 6))
def test_further_presses_do_not_take_the_face_or_head_start_of_a_sibling_who_joins_later(built, presses):
    with with_settings(built, {"ages": {GIRL: 0, BOY: 2, MOTHER: 0}}, pictures=False) as hands:
        hands.choose("bell")
        for _ in range(1 + presses):
            hands.tap(0)
        hands.tap(1)
        hands.tap(2)
        assert [(hands.probe.faces[button], hands.probe.age_at(button)) for button in (1, 2)] == [(BOY, 2), (MOTHER, 0)]
        assert hands.probe.age_at(0) == 0


@pytest.mark.parametrize("players", [2, 5, 6])
def test_a_head_start_is_two_presses_away_and_a_large_one_three(built, players):
    with with_settings(built, ANSWERED) as hands:
        hands.choose("bell")
        hands.join(range(players))
        assert "head_start_1" in names_on(hands.device)
        hands.tap(hands.probe.offered["head_starts"])
        ages = []
        for _ in range(2):
            hands.tap(1)
            ages.append(hands.probe.age_at(1))
        assert (ages, begin(hands, 0)["ages"][:2]) == ([1, 2], [0, 2])


def test_no_number_of_presses_turns_a_child_into_a_robot(built):
    with with_settings(built, ANSWERED, pictures=False) as hands:
        routes.go_to(hands, "head_starts")
        faces = hands.probe.faces
        for _ in range(7):
            hands.tap(1)
            assert hands.probe.faces == faces


@pytest.mark.parametrize("players", [2, 5])
def test_a_robot_is_two_presses_away_and_so_is_its_leaving(built, players):
    with with_settings(built, ANSWERED, pictures=False) as hands:
        hands.choose("bell")
        hands.join(range(players))
        for key, robots in (("hedgehog", ["hedgehog"]), ("no_robot", [])):
            hands.tap(hands.probe.offered["robots"])
            hands.tap(hands.probe.offered[key])
            assert [face for face in hands.probe.faces.values() if face not in PEOPLE] == robots


def test_robots_of_one_level_look_different_and_keep_their_looks(built):
    with with_settings(built, {}) as hands:
        hands.start("bell", [0], dict.fromkeys(range(1, 6), 3))
        faces = [tag.face for tag in tags_on(hands.device)]
        assert (faces[3], sorted(faces[1:])) == ("snail", robot_faces(1)[:5])
        routes.to_menu(hands)
        hands.choose("again")
        assert [tag.face for tag in tags_on(hands.device)] == faces


@pytest.mark.parametrize("layout", layouts.every(), ids=lambda layout: layout.name)
def test_no_two_faces_have_the_same_picture_on_any_panel(layout):
    drawn = art.drawn(layout)
    for size in (layout.sections["tag"]["face"], layout.sections["tiles"]["picture"]):
        assert len({drawn[f"{face}@{size}"] for face in layouts.FACES}) == len(layouts.FACES)


def test_robots_that_were_stored_with_one_face_get_one_each():
    stored = {"game": "bell", "buttons": [0, 1, 2], "bots": [1, 0, 1], "ages": [0] * 3, "first": 1}
    assert read_party(stored | {"faces": [ROBOTS[0], FATHER, ROBOTS[0]]}).faces == ["snail", FATHER, "snail_2"]


@pytest.mark.parametrize(("answer", "even"), [("even_on", True), ("even_off", False), (None, True)])
def test_evening_out_is_asked_once_when_two_people_first_play(built, tmp_path, answer, even):
    with switched_on(built, storage=tmp_path) as hands:
        hands.start("bell", [0])
        assert "even" not in hands.probe.settings
        routes.to_menu(hands)
        hands.choose("bell")
        hands.join([0, 1])
        assert {"even_on", "even_off"} <= names_on(hands.device)
        if answer:
            hands.choose(answer)
        assert begin(hands, 0)["even"] is even
        routes.to_menu(hands)
    with switched_on(built, storage=tmp_path, pictures=False) as hands:
        hands.choose("cottage")
        hands.join([0, 1, 2])
        assert (hands.scene, begin(hands, 0)["even"]) == ("starter", even)


def test_a_family_that_was_never_asked_is_asked_when_it_plays_again(built):
    party = {"game": "bell", "buttons": [0, 1], "bots": [0, 0], "ages": [0, 0], "first": 0}
    with with_settings(built, {"party": party}, pictures=False) as hands:
        hands.choose("again")
        hands.go_back()
        assert (hands.scene, "even" in hands.probe.settings) == ("menu", False)
        hands.choose("again")
        hands.choose("even_on")
        assert hands.probe.setup["even"]
