"""A parent's way from the front page to the closed lid, and the pages of the manual."""

import io
import re
import zipfile

import pytest
from axe_playwright_python.sync_playwright import Axe
from pypdf import PdfReader

from support.board_files import board_file, board_text
from support.standin import StandIn
from tools.web.installer_tab import EVERY_BOARD, other_pages
from zvonek_tools import boards
from zvonek_tools.film.hands import Hands
from zvonek_tools.virtual.handheld import Handheld
from zvonek_tools.web import guide, manual, site

# This is what a phone's browser leaves to the page.
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
COMMANDS = r"python|zvonek (case|flash|boards|play)|\.toml|mpremote|--\w"
ENGLISH = r"\b(the|and|with|your|board|button)\b"
WIDER_THAN_THE_PHONE = "document.documentElement.scrollWidth > 390"


@pytest.fixture
def phone(chrome):
    """A page on a phone, which has no Web Serial. No script may fail, and no file may be missing."""
    faults = []
    with chrome.new_context(locale="cs-CZ", **PHONE) as context:
        context.add_init_script("delete Navigator.prototype.serial")
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("response", lambda answer: answer.status >= 400 and faults.append(answer.url))
        yield page
    assert faults == []


def read_step(page, number, heading):
    """Check what every step owes a Czech parent, and return its words."""
    page.wait_for_selector("#board-bar summary b")
    assert page.inner_text("main h1") == f"{number}. {heading}"
    assert page.locator("#steps a").nth(number - 1).get_attribute("aria-current") == "step"
    words = page.inner_text("body").replace("\N{NO-BREAK SPACE}", " ")
    assert re.findall(f"{COMMANDS}|{ENGLISH}", words.replace("MicroPython", "")) == []
    assert not page.evaluate(WIDER_THAN_THE_PHONE)
    assert [each["id"] for each in Axe().run(page).response["violations"]] == []
    return words


def download(page, words):
    with page.expect_download(timeout=200_000) as started:
        page.get_by_role("link", name=words).click()
    return started.value.suggested_filename, io.BytesIO(started.value.path().read_bytes())


def test_from_the_czech_front_page_through_every_step_to_done(phone, open_installer, full_site, folder):
    computer = open_installer("install/", files=full_site, locale="cs-CZ", viewport=PHONE["viewport"])
    phone.goto(computer.page.url.removesuffix("install/"))
    phone.wait_for_selector("#toy[aria-busy=false]")
    assert phone.locator("canvas").bounding_box()["width"] > 0.75 * 390
    phone.get_by_role("link", name="Postavit si ho").click()

    words = read_step(phone, 2, "Nakupte díly")
    assert "Beruška (doporučujeme)" in words
    assert all(part in words for part in ("38 pinů", "IPS", "akrylová barva", "arkádové tlačítko 30 mm", "powerbank"))
    phone.click("#next")

    assert "3D tisk na zakázku" in read_step(phone, 3, "Vytiskněte krabičku")
    name, case = download(phone, "Krabička pro podložku 180 mm")
    assert name == "zvonek-devkit-ili9341-180mm.zip"
    parts = ("test-piece", "top", "bottom", "battery-door")
    assert zipfile.ZipFile(case).namelist() == [f"devkit-ili9341-180mm-{part}.stl" for part in parts]
    phone.click("#next")

    assert "Displej, CS – GPIO 5 (vlevo, 10. shora)" in read_step(phone, 4, "Zapojte vodiče")
    pictures = phone.locator(".wires-block:visible img")
    assert pictures.count() == 6
    pictures.last.click()
    assert phone.wait_for_selector("#enlarged img").bounding_box()["width"] > 600
    phone.get_by_role("button", name="Zavřít").click()
    name, pdf = download(phone, "Šablona a zapojení")
    assert (name, sum(len(page.images) for page in PdfReader(pdf).pages)) == ("zvonek-devkit-ili9341-cs.pdf", 6)
    phone.click("#next")

    read_step(phone, 5, "Nahrajte hry")
    refusal = phone.locator("#impossible")
    assert "Otevřete stránku na počítači" in refusal.inner_text()
    assert refusal.bounding_box()["y"] + refusal.bounding_box()["height"] < 664
    assert phone.inner_text("#address") == computer.page.url

    button = computer.page.locator("#go").bounding_box()
    assert button["y"] + button["height"] < 664
    with StandIn(folder, release=None, has_pins=True) as device:
        assert (computer.install(device), computer.answer(True)) == ("askErase", "done")
    assert computer.text.startswith("Hotovo!")
    computer.page.click("#done a")
    read_step(computer.page, 6, "Vyzkoušejte a zavřete")
    assert computer.page.locator("main h2").last.inner_text() == "Hotovo!"
    computer.page.click("#next")
    computer.page.wait_for_selector("h1:text('Jak se hraje')")
    with Handheld(folder, boards.load(boards.DEFAULT)) as handheld:
        hands = Hands(handheld)
        hands.switch_on("cs")
        hands.start("bell", [0, 2])


def test_another_board_and_the_language_are_kept_from_page_to_page(phone, serve, full_site):
    phone.goto(serve(full_site, other_pages()).url + "manual/buy.cs.html")
    phone.wait_for_selector("#board-bar summary b")
    assert not phone.is_visible("#boards")
    phone.get_by_text("Jiná deska").click()
    phone.get_by_role("button", name="T-Display").click()
    assert "model s ESP32, ne S3" in read_step(phone, 2, "Nakupte díly").replace("\N{NO-BREAK SPACE}", " ")
    phone.click("#language")
    phone.wait_for_selector("h1:text('2. Buy the parts')")
    phone.click("#next")
    assert "so it gets a tray" in phone.wait_for_selector(".notes-block:visible").inner_text()
    assert download(phone, "bed of 215 mm")[0] == "zvonek-t-display-215mm.zip"
    for heading in ("4. Wire it", "5. Put the games on it", "6. Try it and close it"):
        phone.click("#next")
        phone.wait_for_selector(f"h1:text('{heading}')")
        assert phone.wait_for_selector("#board-bar summary b").inner_text() == "LilyGO T-Display"
    phone.click("#next")
    phone.wait_for_selector("#enlarged", state="attached")
    phone.get_by_role("link", name="Zvonek", exact=True).click()
    phone.wait_for_selector("#board-title:text('LilyGO T-Display')")
    assert phone.inner_text("#build").startswith("Build it")


def test_every_boards_list_and_notes_are_on_the_site():
    pages = guide.parts(EVERY_BOARD)
    for name in ("buy.html", "buy.cs.html", "wire.html", "wire.cs.html"):
        kind = "parts" if name.startswith("buy") else "wires"
        blocks = re.findall(
            rf'"{kind}-block" data-board="(.*?)" hidden>(.*?)</div>', pages[f"manual/{name}"]().decode(), re.S
        )
        assert [board for board, block in blocks if block.count("<li>") > 5] == boards.names()


def test_an_owners_words_stay_text_and_a_case_that_cannot_be_made_is_explained(chrome, serve, tmp_path):
    words = "<img src=x onerror=alert(1)> *a* [b](c) `d` &amp;"
    text = f"notes = ['{words}']\n" + board_text(title=f"'{words}'", module=f"'{words}'") + "[case]\nesp32 = [110, 28]"
    choice = [boards.load(board_file(tmp_path, text).rename(tmp_path / 'má "deska" #1 <b>.toml'))]
    url = serve(site.assemble(choice), other_pages(choice)).url
    with chrome.new_context(locale="en") as context:
        page = context.new_page()
        for step in ("buy", "wire"):
            page.goto(f"{url}manual/{step}.html")
            assert words in page.wait_for_selector(".parts-block:visible, .wires-block:visible").inner_text()
        picture = page.locator(".wires-block img").first
        picture.scroll_into_view_if_needed()
        assert picture.evaluate("(image) => image.decode().then(() => image.naturalWidth)") == 460
        page.goto(f"{url}manual/print.html")
        page.get_by_role("link", name="bed of 215 mm").click()
        assert "do not fit" in page.wait_for_selector("#no-download").inner_text()


def test_the_manuals_pictures_can_be_read_on_a_phone_and_its_pages_lead_to_each_other(phone, serve, full_site):
    url = serve(full_site, other_pages()).url + "manual/"
    phone.goto(url + "playing.cs.html")
    assert min(phone.evaluate("[...document.querySelectorAll('main img')].map((image) => image.clientWidth)")) >= 320
    assert [each["id"] for each in Axe().run(phone).response["violations"]] == []
    pages = {name.removeprefix("manual/") for name in manual.parts() if name.endswith(".html")}
    phone.goto(url + "library.html")
    czech = {name for name in pages if name.endswith(".cs.html")}
    seen = {"playing.html", *czech}  # The building guide lies between the first page and the others.
    while (name := phone.url.removeprefix(url)) != "buy.html":
        seen.add(name)
        assert not phone.evaluate(WIDER_THAN_THE_PHONE), name
        assert phone.locator(".contents a").count() == len(pages - czech) + 1, "the building guide is listed too"
        with phone.expect_navigation():
            phone.click("[rel=prev]")
    assert seen == pages
