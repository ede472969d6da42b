"""The page "Make it yours", and the handheld on the front page that uses it."""

import json

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe

from support import photos
from support.family_sample import SAMPLE, own_pictures_on, powered
from tools.web.family_page import FamilyPage, pixels_of
from tools.web.tab import PHONE
from zvonek.hw.storage import FOLDER
from zvonek_dev.hands import Hands
from zvonek_tools import boards
from zvonek_tools.build import layout_of
from zvonek_tools.film.rigged import store

SAVED = (SAMPLE / "zvonek-family.json").read_bytes()


@pytest.fixture
def family(chrome, serve, full_site):
    errors = []
    with chrome.new_context(viewport={"width": PHONE[0], "height": PHONE[1]}, locale="en-GB") as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.message))
        page.goto(serve(full_site).url + "family/")
        yield FamilyPage(page)
    assert errors == []


def quarters_of(picture):
    """The numbers of the colours of `photos.quartered` in the picture's four quarters."""
    spots = [(x * picture.width // 10, y * picture.height // 10) for y in (3, 7) for x in (3, 7)]
    colours = np.array([picture.getpixel(spot)[:3] for spot in spots])
    return [int(abs(np.array(photos.QUARTERS) - colour).sum(axis=1).argmin()) for colour in colours]


@pytest.mark.parametrize(
    ("size", "form", "orientation"),
    [
        ((8000, 6000), "JPEG", 6),
        *(((900, 1200), "JPEG", orientation) for orientation in (1, 2, 3, 8)),
        ((40, 30), "PNG", 1),
        ((1200, 900), "WEBP", 1),
    ],
)
def test_a_photo_stands_upright_and_round_however_it_was_saved(family, size, form, orientation):
    family.add("Anička", photo=photos.saved(photos.quartered(size), form, orientation))
    shown = pixels_of(family.card().locator(".photo"))
    assert (quarters_of(shown), shown.getpixel((5, 5))[3], shown.size) == ([0, 1, 2, 3], 0, (112, 112))


def test_dragging_and_zooming_choose_the_crop_and_cannot_leave_the_photo(family):
    family.add("Anička")
    family.pick_photo(photos.saved(photos.quartered((1200, 900))))
    page, box = family.page, family.page.locator("#view").bounding_box()
    assert Axe().run(page).response["violations"] == []
    page.fill("#zoom", "1.5")
    page.mouse.move(box["x"] + 20, box["y"] + box["height"] - 20)
    page.mouse.down()
    page.mouse.move(box["x"] + 2000, box["y"] - 2000, steps=4)
    page.mouse.up()
    assert quarters_of(pixels_of(page.locator("#large"))) == [2] * 4
    page.focus("#view")
    for _ in range(70):
        page.keyboard.press("ArrowLeft")
    family.use_photo()
    assert quarters_of(pixels_of(family.card().locator(".photo"))) == [3] * 4


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("IMG_1.HEIC", b"\0\0\0\x18ftypheic" + bytes(99), "format HEIC"),
        ("renamed.jpg", b"\0\0\0\x18ftypheic" + bytes(99), "format HEIC"),
        ("<b>scan.tiff", photos.saved(photos.quartered((9, 9)), "TIFF"), "format TIFF"),
        ("empty.jpg", b"", "damaged"),
        ("huge.jpg", None, "larger than 30 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refused_photo_is_named_with_the_cause_and_the_old_one_stays(family, tmp_path, name, content, cause):
    family.add("Anička", photo=photos.saved(photos.face(0)))
    before = family.kept()
    (tmp_path / name).write_bytes(bytes(30_000_001) if content is None else content)
    said = family.pick_photo(tmp_path / name)
    assert (name in said, cause in said, family.kept()) == (True, True, before)


def test_names_keep_their_accents_stay_text_and_shrink(family):
    def set_in_type(name):
        family.card().locator("[type=text]").fill(name)
        return pixels_of(family.card().locator(".name"))

    def capital_height(name):
        _, top, _, bottom = set_in_type(name).crop((0, 0, 4, 30)).getbbox()
        return bottom - top

    family.add("")
    for name, plain in (("Šárka", "Sárka"), ("Ľubo", "Lubo"), ("Łucja", "Lucja"), ("Їва", "Іва")):
        assert set_in_type(name).tobytes() != set_in_type(plain).tobytes()
    assert set_in_type("S\u030ca\u0301rka ").tobytes() == set_in_type("Šárka").tobytes()
    assert capital_height("Helena") > capital_height("Helena Maxmiliána Nováko") + 3
    assert set_in_type("W" * 24).width <= 204
    set_in_type("<img src=x id=evil>{x}")
    family.page.click("text=Put them on Zvonek")
    assert family.page.inner_text("#with-family:visible").endswith(": <img src=x id=evil>{x}")


def test_eight_is_the_most_and_nobody_shares_a_face(family):
    for number in range(8):
        family.add(str(number), face="grandfather")
    assert family.page.is_hidden("#add")
    assert len({person["face"] for person in family.kept()["people"]}) == 8
    assert family.page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    assert Axe().run(family.page).response["violations"] == []


def test_people_are_changed_removed_saved_and_opened_again_and_nothing_is_sent(family):
    page, sent = family.page, []
    page.on("request", lambda request: sent.append((request.method, request.url.rpartition("/")[2])))
    family.add("Anička", "small child", photos.saved(photos.face(0)))
    family.add("Táta")
    page.fill("#greeting", "Ahoj!")
    kept, file = family.kept(), family.saved_file()
    assert all(method == "GET" and name.endswith(".svg") for method, name in sent), sent
    family.card(0).locator(".no-photo").click()
    family.card(1).locator(".remove").click()
    page.click("#question [value=yes]")
    page.wait_for_function("document.querySelectorAll('#people li').length === 1")
    page.reload()
    assert FamilyPage(page).kept()["people"] == [kept["people"][0] | {"photo": None}]
    family.open_file(file)
    page.click("#question [value=yes]")
    family.card(1).wait_for()
    assert (family.kept(), page.input_value("#greeting")) == (kept, "Ahoj!")
    page.click("#forget")
    page.click("#question [value=yes]")
    page.wait_for_selector("#forget", state="hidden")
    assert "Ani" not in page.evaluate("JSON.stringify(localStorage)")


@pytest.mark.parametrize(
    "content", [SAVED, b"\xef\xbb\xbf" + SAVED.replace(b"\n", b"\r\n")], ids=["as saved", "Notepad"]
)
def test_the_sample_file_opens_whole(family, content):
    family.open_file(content)
    family.card(7).locator(".photo").wait_for()
    assert family.kept() == json.loads(SAVED)


def test_a_wrong_file_is_refused_with_the_cause_and_changes_nothing(family):
    def edited(**changes):
        data = json.loads(SAVED)
        data["people"][1] |= changes
        return json.dumps(data).encode()

    family.add("Anička")
    before = family.kept()
    for content, cause in [
        (b"[1, 2]", "no family"),
        (SAVED[:-40], "cut short"),
        (SAVED.decode().encode("cp1250"), "UTF-8"),
        (SAVED.decode().encode("utf-16"), "UTF-8"),
        (SAVED + b" " * 2_000_000, "larger than 2 MB"),
        (SAVED.replace(b'"zvonek_family": 1', b'"zvonek_family": 2'), "newer"),
        (edited(face="dragon"), "person 2 has an unknown face"),
        (edited(age=6), "age of person 2"),
        (edited(name="x" * 25), "more than 24"),
        (edited(id=None), "id or the photo"),
    ]:
        family.open_file(content, "rodina.json")
        family.page.wait_for_selector(f"#file-trouble:has-text('rodina.json'):has-text('{cause}')")
    assert family.kept() == before


def test_a_browser_that_keeps_nothing_says_so(family):
    family.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    family.add("Anička")
    assert family.page.is_visible("#not-kept")


def test_every_panel_shows_what_the_page_makes_and_the_ladybird_just_as_it_was_previewed(family, built, tmp_path):
    family.add("Žofie Šťastná-Ďuríčková", "child", photos.saved(photos.face(1)))
    family.page.fill("#greeting", "Všechno nejlepší k šestým narozeninám ti přejí máma, táta, babička a děda!")
    for board in ("devkit-ssd1306", "devkit-st7735", "t-display", "devkit-st7789", boards.DEFAULT):
        layout, storage = layout_of(boards.load(board)), tmp_path / board
        (storage / FOLDER).mkdir(parents=True)
        store(storage, "settings", {"language": "cs"})
        for name, content in family.files(layout.name).items():
            (storage / FOLDER / name).write_bytes(content)
        with powered(built(board), storage, board) as hands:
            photo = set() if layout.mono else {"Žofie Šťastná-Ďuríčková's photo"}
            assert own_pictures_on(hands) == {"greeting", *photo}
            hands.wait_for("menu")
            hands.choose("just_bell")
            hands.wait(500)
            hands.tap(0)
            # On the OLED, a title and a caption are the same picture.
            assert own_pictures_on(hands) == {f"Žofie Šťastná-Ďuríčková's {'caption' if layout.mono else 'title'}"}
            screen = hands.device.picture()
    x, y, width, height = layout.sections["poster"]["picture"]
    previewed = np.asarray(pixels_of(family.card().locator(".photo")), int)
    shown = np.asarray(screen.crop((x, y, x + width, y + height)), int)
    assert abs(shown - previewed[..., :3])[previewed[..., 3] == 255].max() <= 1


def test_the_front_pages_handheld_follows_the_family_at_once(at_menu):
    tab, hands = at_menu()
    other = tab.context.new_page()
    other.goto(tab.page.get_attribute("text=Make it yours", "href"))
    family = FamilyPage(other)
    family.add("Anička", "small child", photos.saved(photos.face(0)))
    other.fill("#greeting", "Ahoj!")

    def come_back(has_photos):
        tab.evaluate("dispatchEvent(new Event('focus'))")
        while tab.evaluate("() => peek('len(app.context.photo_starts) > 0')[0]") is not has_photos:
            tab.run(100)
        return Hands(tab)

    come_back(True).wait_for("greeting")
    hands.wait_for("menu")
    assert hands.probe.settings["ages"] == {"girl_pigtails": 2}
    other.click("#forget")
    other.click("#question [value=yes]")
    other.wait_for_selector("#forget", state="hidden")
    come_back(False).wait_for("menu")
    assert len(tab.evaluate("JSON.stringify(localStorage)")) < 2000, "no board keeps a copy of the photo"
