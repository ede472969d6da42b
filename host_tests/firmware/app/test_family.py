"""The family's faces, head starts and greeting on the handheld, from the files that the page wrote."""

import shutil

import pytest

from support import routes
from support.family_sample import SAMPLE, change, give_the_family, own_pictures_on, powered, win_every_round
from support.games import complaints, notes_heard
from support.reading import names_on
from zvonek.engine.setup import PEOPLE
from zvonek.hw.storage import FOLDER
from zvonek_tools.film.rigged import store, stored

GIRL, BOY, MOTHER, FATHER = PEOPLE[:4]
CHECKED = {"language": "cs", "wired": [2, 3, 4, 5, 6], "even": False, "rounds": 10}


@pytest.fixture
def start(built, tmp_path):
    """`start()` powers on a handheld that has passed its self-test, and has since been given the family."""
    give_the_family(tmp_path)
    store(tmp_path, "settings", CHECKED)
    return lambda board="devkit-ili9341": powered(built(board), tmp_path, board)


def to_the_join(hands, *buttons):
    hands.wait_for("menu")
    hands.choose("bell")
    for button in buttons:
        hands.tap(button)


def only(storage, count):
    change(storage, "family", lambda family: family.update(people=family["people"][:count]))


def test_the_greeting_waits_until_the_wiring_has_been_checked(built, tmp_path):
    give_the_family(tmp_path)
    with powered(built(), tmp_path) as hands:
        hands.choose("cs")
        hands.tap(0)
        assert hands.scene == "selftest"
    with powered(built(), tmp_path) as hands:
        assert hands.scene == "selftest", "the power was cut to mend a wire"
        hands.try_every_button()
        assert hands.scene == "menu"
    with powered(built(), tmp_path) as hands:
        assert hands.scene == "greeting"


def test_the_greeting_shows_everybody_and_no_press_cuts_its_tune_short(start):
    with start() as hands:
        assert len(own_pictures_on(hands) - {"greeting"}) == len(own_pictures_on(hands)) - 1 == 8
        for at in range(100, 3800, 450):
            hands.device.press(at % 6, after_ms=at)
        hands.wait(4500)
        assert (hands.scene, len(notes_heard(hands.device))) == ("greeting", 16)
        hands.tap(3)
        assert hands.scene == "menu"


def test_only_a_whole_game_after_the_greeting_uses_it_up_and_an_option_brings_it_back(start):
    with start() as hands:
        hands.wait_for("menu")
        hands.start("bell", [0, 1])
        routes.to_menu(hands)
    with start() as hands:
        assert hands.scene == "greeting"
        hands.wait_for("menu")
        hands.choose("again")
        win_every_round(hands, 0)
    with start() as hands:
        assert hands.scene == "menu"
        hands.set_options(greets="greets_on")
        hands.choose("again")
        win_every_round(hands, 0)
    with start() as hands:
        assert hands.scene == "greeting"


def test_new_words_greet_again_but_new_people_do_not(start, tmp_path):
    with start() as hands:
        hands.wait_for("menu")
        hands.set_options(greets="greets_off")
    only(tmp_path, 3)
    with start() as hands:
        assert hands.scene == "menu"
    change(tmp_path, "family", lambda family: family["greeting"].update(text="Veselé Vánoce!"))
    with start() as hands:
        assert hands.scene == "greeting"


def test_the_family_joins_first_at_any_button_with_its_head_starts_and_guests_follow(start, tmp_path):
    only(tmp_path, 3)
    with start() as hands:
        to_the_join(hands, 5, 1, 3, 4)
        assert hands.probe.faces == {5: GIRL, 1: MOTHER, 3: FATHER, 4: "girl_bow"}
        assert own_pictures_on(hands) >= {"Anička's photo", "Anička's caption", "Máma's photo"}
        hands.wait_for("starter")
        hands.tap(5)
        assert hands.probe.head_starts == [0, 0, 0, 400]
        assert own_pictures_on(hands) == {"Anička's photo", "Máma's photo", "Táta's photo"}


def test_a_head_start_that_is_changed_on_the_handheld_lasts_until_the_family_changes(start, tmp_path):
    with start() as hands:
        hands.wait_for("menu")
        hands.start("bell", [0, 1], {0: 1})
        routes.to_menu(hands)
    for age in (1, 0):
        with start() as hands:
            hands.wait_for("menu")
            hands.choose("again")
            assert hands.probe.setup["ages"] == [age, 0]
            routes.to_menu(hands)
        change(tmp_path, "family", lambda family: family["people"][0].update(age=0))


def test_prizes_follow_a_person_who_takes_another_face(start, tmp_path):
    with start():
        pass
    change(tmp_path, "shelves", lambda shelves: shelves.update({GIRL: {"crowns": 7}, FATHER: {"crowns": 2}}))

    def rotate(family):
        for person, face in zip(family["people"], (MOTHER, FATHER, GIRL), strict=False):
            person["face"] = face

    change(tmp_path, "family", rotate)
    with start():
        shelves = stored(tmp_path, "shelves")[0]
    assert {face: shelves[face]["crowns"] for face in PEOPLE if face in shelves} == {MOTHER: 7, GIRL: 2}


@pytest.mark.parametrize("harm", ["a changed byte", "cut short", "gone"])
def test_a_damaged_photo_gives_way_to_the_drawn_face(start, tmp_path, harm):
    path, (at, length, _) = tmp_path / FOLDER / "pictures", stored(tmp_path, "family")[0]["people"][1]["photo"]
    content, last = bytearray(path.read_bytes()), at + length - 1
    content[last] ^= 1
    path.write_bytes({"a changed byte": content, "cut short": content[:last], "gone": b""}[harm])
    if harm == "gone":
        path.unlink()
    with start() as hands:
        to_the_join(hands, 0, 1)
        if harm == "gone":
            assert names_on(hands.device) >= {GIRL, MOTHER}
        else:
            assert own_pictures_on(hands) & {"Anička's photo", "Máma's photo"} == {"Anička's photo"}
        hands.wait_for("starter")
        hands.tap(0)
        win_every_round(hands, 1)
        hands.wait_for("standings")
        assert complaints(hands.device) == []


def test_pictures_for_another_panel_are_not_shown(start):
    with start("devkit-ssd1306") as hands:
        assert "title.hello" in names_on(hands.device)
        to_the_join(hands, 0)
        assert (GIRL in names_on(hands.device), hands.probe.age_at(0)) == (True, 2)


@pytest.mark.parametrize(
    "family",
    [
        {"people": 3, "greeting": "x"},
        {"people": [7, {"face": "x", "age": 1}, {"face": GIRL, "age": True}], "greeting": {"picture": 1}},
        {"panel": [320, 240], "people": [{"face": GIRL, "age": 1, "photo": "abc", "caption": [0, -1]}] * 2},
    ],
)
def test_a_family_file_of_other_types_does_no_harm(start, tmp_path, family):
    store(tmp_path, "family", family)
    with start() as hands:
        to_the_join(hands, 0, 1)
        assert len(set(hands.probe.faces.values())) == 2


def test_the_sixth_samples_keep_the_family_its_photos_at_todays_sizes_and_its_shelves(start, tmp_path):
    for name in ("settings", "shelves"):
        shutil.copy(SAMPLE / name, tmp_path / FOLDER / name)
    with start() as hands:
        assert hands.scene == "menu"
        hands.choose("again")
        assert "Anička's photo" in own_pictures_on(hands)
        win_every_round(hands, 0)
        assert "Anička's title" in own_pictures_on(hands)
        for scene in ("shelf", "standings"):
            hands.wait_for(scene)
            assert "Anička's photo" in own_pictures_on(hands)
        hands.go_back()
        hands.choose("just_bell")
        assert len(own_pictures_on(hands)) == 6
        hands.wait(500)
        hands.tap(0)
        assert own_pictures_on(hands) == {"Anička's title"}
    won = stored(tmp_path, "shelves")[0][GIRL]
    assert (won["crowns"], won["robots"]) == (2, ["snail"])


def test_a_game_that_saves_the_settings_keeps_the_keys_that_it_has_dropped_from_its_heap(start, tmp_path):
    learnt = {"grandfather": {"age": 0, "row": [0, 700, 4, 0, 0]}}
    change(tmp_path, "settings", lambda settings: settings.update(learnt=learnt))
    with start() as hands:
        hands.wait_for("menu")
        hands.start("bell", [0, 1])
        hands.wait(1000)
        assert "learnt" not in hands.probe.settings
    settings = stored(tmp_path, "settings")[0]
    assert (settings["learnt"], settings["party"]["faces"], len(settings["ages"])) == (learnt, [GIRL, MOTHER], 8)
