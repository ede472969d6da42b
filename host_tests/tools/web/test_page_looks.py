"""Layout, boards, languages and accessibility."""

from itertools import combinations

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image

from tools.web.tab import DESKTOP, PHONE, TABLET
from zvonek_dev import screen_hashes
from zvonek_dev.hands import Hands
from zvonek_tools import boards, paths
from zvonek_tools.probe import Probe
from zvonek_tools.seats import CSS_COLOURS
from zvonek_tools.virtual.handheld import Handheld
from zvonek_tools.web import site

SIZES = [(360, 560), PHONE, TABLET, DESKTOP]
RGB565_BITS = [0xF8, 0xFC, 0xF8]
UNLIKE = (boards.DEFAULT, "m5stack-basic", "t-display")  # These differ in panel shape and button places.
AXES = [("x", "width"), ("y", "height")]
BOXES = "(s) => [...document.querySelectorAll(s)].map((e) => e.getBoundingClientRect().toJSON()).filter((b) => b.width)"
BUTTONS_OF_DIALOGS = """() => [guide, chooser].map((dialog) => {
  dialog.showModal();
  const box = dialog.querySelector(".action").getBoundingClientRect().toJSON();
  dialog.close();
  return box;
})"""


def overlap(a, b):
    return a["left"] < b["right"] and b["left"] < a["right"] and a["top"] < b["bottom"] and b["top"] < a["bottom"]


def place_of(box, screen):
    x, y = (box[start] + box[size] / 2 - screen[start] - screen[size] / 2 for start, size in AXES)
    column = 1 if abs(x) < 2 else 0 if x < 0 else 2
    return column if y < 0 else 5 - column


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=() if name in UNLIKE else pytest.mark.long) for name in screen_hashes.BOARDS]
)
def test_every_board_lies_well_at_every_size(visit, serve, full_site, name):
    tab = visit(f"{serve(full_site).url}?board={name}")
    board = boards.load(name)
    assert tab.fault is None
    colours = tab.page.evaluate(
        "[...document.querySelectorAll('.seat')].map((e) => e.style.getPropertyValue('--colour'))"
    )
    assert colours == list(CSS_COLOURS)
    for width, height in SIZES + [size[::-1] for size in SIZES]:
        tab.page.set_viewport_size({"width": width, "height": height})
        screen, controls = tab.box("canvas"), tab.page.evaluate(BOXES, ".seat, #menu, .tool")
        for box in controls:
            assert min(box["width"], box["height"]) >= 44
            assert 0 <= box["left"] < box["right"] <= width
            assert 0 <= box["top"] < box["bottom"] <= height
        assert not any(overlap(a, b) for a, b in combinations([screen, *controls], 2)), (width, height)
        assert [place_of(box, screen) for box in controls[:6]] == board.device_config()["buttons"]["places"]
        assert screen["width"] >= 0.5 * min(width, height), (width, height)
        assert screen["width"] / screen["height"] == pytest.approx(board.glass["width"] / board.glass["height"], 0.01)


@pytest.mark.parametrize(
    ("locale", "step"), [("cs", 150), *(pytest.param(locale, 45, marks=pytest.mark.long) for locale in ("cs", "en"))]
)
def test_no_words_lie_under_anything_and_each_dialog_shows_its_button(visit, locale, step):
    tab = visit(locale=locale)
    sizes = [(width, height) for width in range(340, 1500, step) for height in range(330, 1000, step)]
    for width, height in (size for size in sizes if max(size) >= 560):
        tab.page.set_viewport_size({"width": width, "height": height})
        boxes = tab.evaluate(BOXES, ".seat, #menu, canvas, h1, .tool, header p, header img, header a, footer > span")
        boxes += tab.evaluate(BUTTONS_OF_DIALOGS)
        for box in boxes:
            assert 0 <= box["left"] < box["right"] <= width, (width, height)
            assert 0 <= box["top"] < box["bottom"] <= height, (width, height)
        assert not any(overlap(a, b) for a, b in combinations(boxes[:-2], 2)), (width, height)


@pytest.mark.parametrize("name", [boards.DEFAULT, "devkit-ssd1306"])
def test_the_chosen_board_shows_what_the_headless_one_does(visit, built, name):
    tab = visit()
    if name != boards.DEFAULT:
        tab.click("#board")
        with tab.page.expect_navigation():
            tab.page.dispatch_event(f".boards [value={name}]", "click")
    tab.await_picture().run(200)
    with Handheld(built(name), boards.load(name)) as device:
        Hands(device).switch_on()
        device.run(200)
        expected = device.picture().convert("RGB")
    shown = tab.picture().resize(expected.size, Image.Resampling.NEAREST)
    assert np.array_equal(np.asarray(shown) & RGB565_BITS, np.asarray(expected) & RGB565_BITS)


def test_the_page_and_the_handheld_follow_the_browsers_language_until_it_is_told_otherwise(visit):
    tab = visit(locale="cs-CZ")
    assert (tab.page.get_attribute("html", "lang"), tab.page.text_content("#guide h2")) == ("cs", "Jak se hraje")
    assert tab.page.evaluate("[...document.querySelectorAll('[data-text]')].filter((e) => !e.textContent)") == []
    probe = Probe(tab)
    assert (probe.scene, probe.settings) == ("menu", {"language": "cs"})
    tab.click("#language")
    tab.run(300)
    assert (probe.scene, probe.settings) == ("menu", {"language": "en"})
    tab.reload()
    assert probe.settings == {"language": "en"}
    assert (tab.page.get_attribute("html", "lang"), tab.page.text_content("#guide h2")) == ("en", "How to play")


def test_the_language_button_keeps_the_players_and_changes_the_handheld_at_any_time(at_menu):
    tab, hands = at_menu(locale="cs-CZ")
    hands.set_options(tempo="tempo_1500")

    def changes_at_once(language, scene):
        hands.wait(700)
        before = tab.picture()
        tab.click("#language")
        tab.run(300)
        assert (hands.scene, hands.probe.settings["language"], hands.probe.settings["tempo"]) == (scene, language, 1500)
        return tab.picture() != before

    assert changes_at_once("en", "menu")
    changed = tab.picture()
    hands.set_options()
    hands.wait(1000)
    assert tab.picture() == changed, "a menu that opens in English looks the same"
    hands.choose("bell")
    hands.tap(0)
    hands.tap(2)
    faces = hands.probe.faces
    assert changes_at_once("cs", "join")
    assert hands.probe.faces == faces
    hands.tap("menu")
    hands.start("cottage", [0, 2])
    hands.wait(1500)
    assert changes_at_once("en", "paused")


def test_the_boards_are_named_in_the_pages_language(visit, serve, full_site):
    tab = visit(serve(full_site).url, locale="cs-CZ")
    assert tab.page.text_content("#board-title") == "Beruška (doporučujeme)"
    assert "Žlutá deska CYD 2,8″" in tab.page.text_content("#chooser [value=cyd]")
    tab.click("#language")
    titles = [boards.load(name).title for name in boards.names()[1:]]
    assert tab.page.locator("#chooser .boards b").all_text_contents() == ["The ladybird (advised)", *titles]


def test_on_a_phone_the_screen_has_most_of_the_width_and_each_tool_its_name(visit):
    tab = visit(locale="cs-CZ", touch=True, size=PHONE)
    for height, share in ((844, 0.85), (664, 0.75)):
        tab.page.set_viewport_size({"width": 390, "height": height})
        assert tab.box("canvas")["width"] > share * 390
    names = ["Jak se hraje", "Zvuk", "English", "Jiná deska", "Skutečná velikost", "Celá obrazovka"]
    assert tab.page.locator(".tool span:visible").all_inner_texts() == names
    assert tab.evaluate("[...document.querySelectorAll('.tool')].every((tool) => tool.scrollWidth <= tool.clientWidth)")


def test_the_page_names_the_board_marks_its_own_buttons_and_shows_its_size_and_where_to_press(visit, serve, full_site):
    tab = visit(f"{serve(full_site).url}?board=T-Display", size=DESKTOP)
    assert tab.page.inner_text("#board-title") == "LilyGO T-Display"
    assert tab.page.locator(".seat:has(.chip:visible) b").all_inner_texts() == ["1", "2"]
    assert not tab.page.is_visible(".pointer")
    tab.click("canvas")
    assert tab.evaluate("getComputedStyle(document.querySelector('.seat .cap')).animationName") == "bounce"
    tab.click("#real-size")
    # The width is in millimetres, on a typical monitor.
    assert tab.box("canvas")["width"] / 110 * 25.4 == pytest.approx(25, abs=0.5)


def test_an_unknown_board_is_named_and_the_others_are_offered(visit, serve, full_site):
    tab = visit(f"{serve(full_site).url}?board=<b>t-dysplay")
    assert "no board called “<b>t-dysplay”" in tab.page.inner_text("#notice")
    assert tab.page.locator(".boards button:visible").count() == len(boards.names())
    tab.come_back()
    Hands(tab).open_options()


def test_axe_finds_nothing_in_any_state(visit):
    tab = visit(size=DESKTOP)

    def violations():
        return [(each["id"], each["nodes"][0]["html"]) for each in Axe().run(tab.page).response["violations"]]

    assert violations() == []
    tab.page.set_viewport_size({"width": 667, "height": 330})
    tab.click("#language")
    assert violations() == []
    for switch in ("#help", "#board"):
        tab.click(switch)
        assert violations() == []
        tab.come_back()
    tab.page.evaluate("import('./fault.js').then((module) => module.showFault('Traceback'))")
    assert violations() == []
    tab.page.evaluate("document.querySelector('#fault img').removeAttribute('alt')")
    assert [name for name, _ in violations()] == ["image-alt"]


def test_full_screen_is_all_toy(visit):
    tab = visit(size=DESKTOP)
    assert tab.page.is_visible("#guide")
    tab.page.evaluate("window.full = new Promise((go) => addEventListener('fullscreenchange', () => go())), 0")
    tab.click("#full-screen")
    tab.page.evaluate("full")
    assert not tab.page.is_visible("#guide")


def test_a_users_own_board_is_played_and_its_words_stay_text(visit, serve, tmp_path):
    title = "</script><img src=x onerror=alert(1)> Míšova & spol."
    stock = (paths.BOARDS / f"{boards.DEFAULT}.toml").read_text("utf-8").splitlines()
    lines = [line for line in stock if not line.startswith(("title", "menu", "seats", "places"))]
    text = "\n".join([f"title = '{title}'", *lines]).replace("[buttons]", "[buttons]\nseats = [4, 13]")
    (tmp_path / "má deska #1 & 'spol'.toml").write_text(text, encoding="utf-8")
    files = site.for_offline_use(site.assemble([boards.load(tmp_path / "má deska #1 & 'spol'.toml")]))
    assert [name for name, content in files.items() if b"onerror=alert" in content] == ["site.json"]
    tab = visit(serve(files).url)
    assert tab.page.text_content("#board-title") == title
    assert tab.page.locator(".seat").count() == 2
    assert not tab.page.is_visible("#menu")
    Hands(tab).switch_on()
    assert Probe(tab).scene == "menu"
