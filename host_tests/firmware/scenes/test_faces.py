"""A button remembers its face, and a face its head start."""

import pytest

from support import routes
from support.games import switched_on, with_settings
from support.reading import names_on, times_on
from zvonek.engine.setup import PEOPLE

GIRL, BOY, MOTHER, FATHER = PEOPLE[:4]


def pick(hands, button, face):
    """Join, and tap until the button has this face."""
    for _ in range(len(PEOPLE) + 1):
        hands.tap(button)
        joined = [each for each, role in enumerate(hands.probe.roles) if role >= 0]
        if hands.probe.faces[joined.index(button)] == face:
            return
    raise AssertionError(f"{face} was never offered")


def begin(hands, button):
    hands.hold(button)
    hands.hold(button)
    return hands.probe.setup


def test_one_press_each_is_enough_and_everybody_has_a_face_of_their_own(built):
    with with_settings(built, {}) as hands:
        hands.start("bell", range(6))
        assert [tag.face for tag in hands.probe.tags] == list(PEOPLE[:6])


def test_a_button_remembers_its_face_through_a_power_cut(built, tmp_path):
    with switched_on(built, storage=tmp_path, pictures=False) as hands:
        hands.choose("bell")
        pick(hands, 0, "grandfather")
        hands.tap(1)
        begin(hands, 0)
        routes.to_menu(hands)
    with switched_on(built, storage=tmp_path) as hands:
        hands.choose("cottage")
        hands.tap(0)
        assert "grandfather" in names_on(hands.device)


def test_a_face_takes_its_head_start_to_another_button(built):
    with with_settings(built, {}) as hands:
        hands.start("bell", [0, 3], {0: 2})
        routes.to_menu(hands)
        hands.choose("bell")
        pick(hands, 4, GIRL)
        assert times_on(hands.device) == [400]
        hands.tap(0)
        setup = begin(hands, 0)
        assert (setup["buttons"], setup["ages"], setup["faces"][1]) == ([0, 4], [0, 2], GIRL)
        assert setup["faces"][0] != GIRL


def test_looking_through_the_faces_leaves_a_siblings_alone(built):
    with with_settings(built, {"ages": {BOY: 2}}, pictures=False) as hands:
        hands.choose("bell")
        pick(hands, 0, "grandmother")
        for button in (1, 2, 3):
            hands.tap(button)
        assert hands.probe.faces == ["grandmother", BOY, MOTHER, FATHER]
        assert hands.probe.roles[:4] == [0, 2, 0, 0]


def test_a_face_that_is_at_the_table_is_not_offered(built):
    with with_settings(built, {}, pictures=False) as hands:
        hands.choose("bell")
        for button in (1, 2, 0, 0):
            hands.tap(button)
        assert hands.probe.faces == [FATHER, BOY, MOTHER]


@pytest.mark.parametrize(("hold_ms", "scene"), [(500, "join"), (1500, "join"), (2300, "opponent")])
def test_a_slow_press_joins_and_a_very_long_one_goes_on_too(built, hold_ms, scene):
    with with_settings(built, {}, pictures=False) as hands:
        hands.choose("bell")
        hands.device.press(2, hold_ms)
        hands.wait(300)
        assert hands.probe.faces == [MOTHER]
        hands.wait(2700)
        assert hands.scene == scene
        assert scene != "join" or hands.probe.faces == [MOTHER]


def test_the_caption_tells_of_the_faces_and_then_of_the_way_on(built):
    with with_settings(built, {}) as hands:
        hands.choose("bell")
        hands.tap(0)
        assert "band.tap_for_face" in names_on(hands.device)
        hands.wait(3000)
        assert "band.hold_to_go_on" in names_on(hands.device)


def test_a_hold_leaves_out_nobody_who_joins_meanwhile(built):
    with with_settings(built, {}, pictures=False) as hands:
        hands.choose("bell")
        hands.tap(0)
        hands.device.press(0, 900)
        hands.device.press(1, after_ms=500)
        hands.wait(1500)
        assert (hands.scene, hands.probe.faces) == ("join", [GIRL, BOY])


def test_a_siblings_tap_during_the_hold_changes_no_face(built):
    with with_settings(built, {}, pictures=False) as hands:
        hands.choose("bell")
        hands.tap(0)
        hands.tap(1)
        hands.device.press(1, after_ms=400)
        assert begin(hands, 0)["faces"] == [GIRL, BOY]
