"""The page's installer in Chromium, with the real esptool-js, on the stand-ins that `zvonek flash` is tested on."""

import base64
import json
import re
from contextlib import nullcontext

import pytest
import serial
from axe_playwright_python.sync_playwright import Axe

from support.standin import StandIn
from support.standin_builds import BUILD, OLD_BUILD, THEIRS
from support.standin_flash import read_folder, write_folder
from support.standin_rom import ADDRESS, firmware_image
from tools.web.installer_tab import EVERY_BOARD, IMAGES
from zvonek_tools import boards, cli, paths
from zvonek_tools.boards.chips import CHIPS
from zvonek_tools.build import decks
from zvonek_tools.device import image, rescue, sync
from zvonek_tools.errors import ZvonekError
from zvonek_tools.film.hands import Hands
from zvonek_tools.virtual.handheld import Handheld
from zvonek_tools.web import site

FRESH = {"boot.py": b"# runs at boot\n"}
FOREIGN = {"main.py": b"print('a weather station')\n"}
long = pytest.mark.long


@pytest.fixture
def flash(monkeypatch, tmp_path, capsys):
    """`zvonek flash` with a made-up build; returns what it said."""

    def run(device, build=BUILD):
        monkeypatch.setattr(rescue, "folder", lambda: tmp_path / "rescued")
        monkeypatch.setattr("zvonek_tools.commands.flash.build", lambda board, out, *_: write_folder(out, build))
        assert cli.main(["flash", "--port", device.port]) == 0
        return capsys.readouterr().err

    return run


def test_from_the_front_page_and_a_blank_chip_to_a_playing_device(open_installer, full_site, built, folder):
    tab = open_installer("", files=full_site, locale="en")
    tab.page.get_by_role("link", name="Install", exact=True).click()
    tab.pick_board("t-display")
    with StandIn(folder, release=None) as device:
        assert tab.install(device) == "askErase"
        assert device.flash.erasures == 0
        assert (tab.page.inner_text("#stage"), tab.page.inner_text("#device-version")) == ("Step 1 of 4", "none")
        tab.page.click("#question [value=yes]")
        tab.page.wait_for_selector("#step[data-text=copying] >> .. >> progress[value]", timeout=200_000)
        assert tab.page.text_content("#stage") == "Step 3 of 4"
        assert tab.news() == "stopped"  # The firmware stops with a traceback, because the stand-in has no pins.
    version = (built("t-display") / "zvonek/version.txt").read_text("utf-8")
    assert tab.page.locator("#versions dd").all_inner_texts() == [version, version]
    assert device.flash.data[ADDRESS["esp32"] :].startswith(IMAGES["esp32"])
    assert read_folder(folder) == FRESH | read_folder(built("t-display"))
    with Handheld(folder, boards.load("t-display")) as handheld:
        hands = Hands(handheld)
        hands.switch_on()
        hands.start("bell", [0, 1])


@long
def test_an_own_board_and_deck_arrive_as_the_command_builds_them(open_installer, folder, tmp_path):
    board, deck = tmp_path / "má deska #1.toml", tmp_path / "karty.toml"
    board.write_bytes((paths.BOARDS / "devkit-ili9341.toml").read_bytes())
    deck.write_text('game = "bell"\n[cards]\nB = 14\nBPS = 10\nelephant = 3\n')
    assert cli.main(["build", "--board", str(board), "--deck", str(deck), "--out", str(tmp_path / "build")]) == 0
    tab = open_installer(files=site.assemble([boards.load(board)], decks.chosen(deck)))
    with StandIn(folder) as device:
        tab.install(device)
    assert read_folder(folder) == read_folder(tmp_path / "build")


def test_an_update_keeps_everything_else_and_each_installer_accepts_the_others_work(open_installer, flash, folder):
    write_folder(folder, THEIRS)
    tab = open_installer()
    with StandIn(folder) as device:
        flash(device, OLD_BUILD)
        assert tab.install(device) == "done"
        assert device.files() == THEIRS | BUILD
        assert "up to date" in flash(device)
        assert tab.install(device) == "upToDate"
    assert (device.flash.erasures, device.menu_presses) == (0, 0)


def test_a_device_with_no_room_for_saves_is_refused(open_installer, folder):
    write_folder(folder, BUILD)
    tab = open_installer()
    with StandIn(folder, blocks=20) as device:
        assert tab.install(device) == "noRoom"
    assert read_folder(folder) == BUILD


def test_a_ch9102_under_windows_gets_into_its_bootloader_and_out(open_installer, folder):
    tab = open_installer()
    with StandIn(folder, release=None) as device:
        device.lines.on_windows = True
        assert (tab.install(device), tab.answer(True)) == ("askErase", "done")
    assert read_folder(folder) == FRESH | BUILD


def test_a_c3_on_its_own_usb_port_leaves_its_bootloader(open_installer, folder):
    tab = open_installer("install/?board=c3-st7789", images={"esp32c3": firmware_image("esp32c3")})
    with StandIn(folder, chip="esp32c3", release=None, own_usb=True) as device:
        assert (tab.install(device), tab.answer(True)) == ("askErase", "done")
        assert not device.lines.in_bootloader


@pytest.mark.parametrize("release", [None, "1.20.0"])
def test_each_new_port_of_an_s3_is_picked_as_a_step(open_installer, folder, release):
    tab = open_installer("install/?board=s3-st7789", images={"esp32s3": firmware_image("esp32s3")})
    with StandIn(folder, chip="esp32s3", release=release, own_usb=True) as device:
        assert tab.install(device) == ("askOld" if release else "askErase")
        if release:
            assert tab.answer(True) == "askBootloaderPort"
            device.lines.boot_held = True
            device.lines.press_reset()
            device.lines.boot_held = False
        assert (tab.answer(True), tab.answer(True)) == ("askNewPort", "done")
    assert read_folder(folder) == FRESH | BUILD


def test_somebody_elses_program_is_set_aside_only_after_a_yes(open_installer, folder):
    write_folder(folder, FOREIGN)
    tab = open_installer()
    with StandIn(folder) as device:
        assert (tab.install(device), tab.answer(False)) == ("askReplace", "declined")
        assert device.files() == FOREIGN
        assert (tab.install(device), tab.answer(True)) == ("askReplace", "done")
    assert read_folder(folder) == BUILD | {"main-backup-1.py": FOREIGN["main.py"]}


@pytest.mark.parametrize("release", ["1.27.0", pytest.param(None, marks=long)])
def test_the_wrong_chip_is_refused(open_installer, folder, release):
    tab = open_installer()
    with StandIn(folder, chip="esp32s3", release=release) as device:
        assert tab.install(device) == "wrongChip"
    assert re.search("is an ESP32-S3, but .* has an ESP32", tab.text)
    assert (device.flash.erasures, read_folder(folder)) == (0, {})


def test_a_site_with_no_image_names_the_file_and_erases_only_for_a_sound_one(open_installer, folder):
    write_folder(folder, THEIRS | FOREIGN)
    tab = open_installer(images={})
    with StandIn(folder, release="1.20.0") as device:
        assert (tab.install(device), tab.answer(True)) == ("askOld", "pickImage")
        assert tab.page.get_attribute("#image a", "href") == image.official_url("esp32")
        assert tab.pick(firmware_image("esp32s3")) == "imageWrongChip"
        assert tab.pick(IMAGES["esp32"][:-1]) == "imageDamaged"
        assert (tab.pick(IMAGES["esp32"]), tab.answer(False)) == ("askReplace", "declined")
        tab.page.reload()
        assert (tab.install(device), tab.answer(True)) == ("askOld", "askReplace"), "the image is remembered"
        assert (device.flash.erasures, device.files()) == (0, THEIRS | FOREIGN)
        assert tab.answer(True) == "done"
    assert device.release == "1.27.0"
    assert read_folder(folder) == THEIRS | BUILD | {"main-backup-1.py": FOREIGN["main.py"]}


@pytest.mark.parametrize(
    ("files", "state", "images", "questions"),
    [
        (FOREIGN, {}, IMAGES, ["askReplace"]),
        ({}, {"release": None}, IMAGES, ["askErase"]),
        ({}, {"release": "1.20.0"}, {}, ["askOld", "pickImage"]),
    ],
    ids=["at the prompt", "in the bootloader", "picking an image"],
)
def test_a_cable_pulled_while_a_question_is_open_is_called_that(
    open_installer, folder, files, state, images, questions
):
    write_folder(folder, files)
    tab = open_installer(images=images)
    with StandIn(folder, **state) as device:
        assert [tab.install(device), *(tab.answer(True) for _ in questions[1:])] == questions
    tab.page.wait_for_selector("#install[data-state=trouble]")
    assert tab.news() == "unplugged"
    assert (device.flash.erasures, read_folder(folder)) == (0, files)


def test_no_question_follows_the_erase_even_for_an_earlier_attempts_backup(open_installer, folder):
    write_folder(folder, FOREIGN)
    tab = open_installer()
    with StandIn(folder, release="1.20.0", unplug_when=lambda device: device.flash.erasures) as device:
        assert (tab.install(device), tab.answer(True), tab.answer(True)) == ("askOld", "askReplace", "lost")
    with StandIn(folder, release=None) as device:
        assert (tab.install(device), tab.answer(True)) == ("askErase", "done")
    assert read_folder(folder) == FRESH | BUILD | {"main-backup-1.py": FOREIGN["main.py"]}


def test_the_devices_version_shows_before_it_is_changed(open_installer, folder):
    tab = open_installer(locale="en")
    for version, shown in (({}, "an earlier one, with no number"), ({"zvonek/version.txt": b"0.0.9+<b>"}, "0.0.9+<b>")):
        write_folder(folder, OLD_BUILD | version | FOREIGN)
        with StandIn(folder) as device:
            assert tab.install(device) == "askReplace"
            assert tab.page.locator("#versions dd").all_inner_texts() == ["0.1.0+made-up", shown]
            tab.answer(False)


def flipped(content, at):
    return content[:at] + bytes([content[at] ^ 1]) + content[at + 1 :]


def test_the_page_and_the_command_judge_images_alike(open_installer, tmp_path):
    good = IMAGES["esp32"]
    cases = [
        (good, None),
        (firmware_image(banner=b"MicroPython, a private build"), None),
        (b"", "imageAlien"),
        (b"<!doctype html><title>404 Not Found</title>", "imageAlien"),
        (firmware_image(banner=b"Arduino"), "imageAlien"),
        (firmware_image("esp32s3"), "imageWrongChip"),
        (firmware_image(banner=b"MicroPython v1.25.0 on 2025-04-15"), "imageOld"),
        (good[0xF000:], "imagePart"),
        (good[:0x4000], "imagePart"),
        *((good[:end], "imageDamaged") for end in (0xF000, 0xF01A, 0xF100, -33, -1)),
        *((flipped(good, at), "imageDamaged") for at in (4, 40, 0xF01F, 0xF100, len(good) - 33, len(good) - 1)),
    ]
    judge = """async (bytes) => {
      const [{ checked }, rules] = [await import("./image.js"), await (await fetch("flashing.json")).json()];
      const file = new Blob([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))]);
      return checked(file, "esp32", rules).then(() => null, (error) => error.message);
    }"""
    page = open_installer().page
    for content, refusal in cases:
        assert page.evaluate(judge, base64.b64encode(content).decode()) == refusal
        (tmp_path / "image.bin").write_bytes(content)
        with pytest.raises(ZvonekError) if refusal else nullcontext():
            image.read(tmp_path / "image.bin", "esp32")


@pytest.mark.parametrize("after", [9000, *(pytest.param(count, marks=long) for count in range(1, 24_000, 1500))])
def test_a_cable_pulled_during_an_update_is_cured_by_the_button(open_installer, folder, after):
    write_folder(folder, THEIRS | OLD_BUILD)
    tab = open_installer()
    with StandIn(folder, unplug_when=lambda device: len(device.received) >= after) as device:
        assert tab.install(device) in ("lost", "done")
    left = read_folder(folder)
    old, new = (build.items() <= left.items() for build in (OLD_BUILD, BUILD))
    assert old or new or left["main.py"] == sync.UNFINISHED
    with StandIn(folder) as device:
        assert tab.install(device) in ("done", "upToDate")
    assert read_folder(folder) == THEIRS | BUILD


@long
@pytest.mark.parametrize(
    "moment",
    [
        lambda device: device.flash.erasures,
        lambda device: device.flash.erasures and device.flash.data[ADDRESS["esp32"]] != 0xFF,
        lambda device: device.release == "1.27.0",
        lambda device: b"/lib/" in device.received.rpartition(b"\xc0")[2] and device.release == "1.27.0",
    ],
    ids=["erased", "half written", "first boot", "putting back"],
)
def test_a_cable_pulled_while_micropython_is_replaced_loses_no_file(open_installer, folder, moment):
    write_folder(folder, THEIRS)
    tab = open_installer()
    with StandIn(folder, release="1.20.0", unplug_when=moment) as device:
        assert tab.install(device) == "askOld"
        assert tab.answer(True) in ("lost", "notStarted")
    is_installed = device.release == "1.27.0"
    tab.page.reload()
    with StandIn(folder, release="1.27.0" if is_installed else None) as device:
        news = tab.install(device)
        assert (news if is_installed else tab.answer(True)) == "done"
    assert read_folder(folder) == THEIRS | BUILD


@long
@pytest.mark.parametrize("chip", list(CHIPS))
def test_each_chip_gets_its_image_at_its_address_and_a_no_erases_nothing(open_installer, folder, chip):
    name = next(board.name for board in EVERY_BOARD if board.chip == chip)
    tab = open_installer(f"install/?board={name}", images={chip: firmware_image(chip)})
    with StandIn(folder, chip=chip, release=None) as device:
        assert (tab.install(device), tab.answer(False)) == ("askErase", "declined")
        assert (device.flash.erasures, device.lines.in_bootloader) == (0, False)
        assert tab.install(device) == "askErase", tab.text
        assert tab.answer(True) == "done"
    assert device.flash.data[ADDRESS[chip] :].startswith(firmware_image(chip))
    assert read_folder(folder) == FRESH | BUILD


@long
def test_a_board_that_needs_its_boot_button_is_told_when(open_installer, folder):
    tab = open_installer()
    with StandIn(folder, release=None) as device:
        device.lines.boot_wired = False
        assert tab.install(device) == "noAnswer"
        tab.press_install(device)
        tab.page.wait_for_selector("#step:has-text('hold the board’s BOOT')", timeout=60_000)
        device.lines.boot_held = True
        assert tab.news() == "askErase"
        device.lines.boot_held = False
        assert tab.answer(True) == "done"


@long
def test_a_cable_that_fails_at_speed_gets_a_slower_try(open_installer, folder):
    tab = open_installer()
    tab.usb.garble = lambda data, baud: flipped(data, 500) if baud > 115200 and len(data) > 500 else data
    with StandIn(folder, release=None) as device:
        assert (tab.install(device), tab.answer(True)) == ("askErase", "writeFailed")
        assert tab.install(device) == "askErase", tab.text
        assert tab.answer(True) == "done"


@long
@pytest.mark.parametrize(
    ("state", "news"),
    [({"asleep": True}, ["done"]), ({"damaged": True}, ["askDamaged", "done"]), ({"blocks": 12}, ["noRoom"])],
    ids=["asleep", "damaged", "full"],
)
def test_a_device_in_a_bad_way(open_installer, folder, state, news):
    tab = open_installer()
    with StandIn(folder, **state) as device:
        assert [tab.install(device), *(tab.answer(True) for _ in news[1:])] == news
    assert ("main.py" in read_folder(folder)) == (news[-1] == "done")


def test_a_charging_cable_and_a_busy_port_are_explained(open_installer, folder):
    tab = open_installer(locale="cs")
    with StandIn(folder) as device:
        with serial.Serial(device.port, exclusive=True):
            assert tab.install(device) == "busy"
        assert "Thonny" in tab.text
        tab.page.evaluate("usb.listed = false")
        assert tab.install(device) == "noPort"
        assert "jen nabíjí" in tab.text
    tab.page.click("#language")
    assert "only charges" in tab.page.text_content("#trouble p")
    assert Axe().run(tab.page).response["violations"] == []


@pytest.mark.parametrize(("is_secure", "advice"), [(True, "Chrome, Edge"), pytest.param(False, "HTTPS", marks=long)])
def test_with_no_web_serial_the_page_says_why_and_what_to_do(chrome, serve, small_site, is_secure, advice):
    with chrome.new_context(locale="en") as context:
        context.add_init_script("delete Navigator.prototype.serial")
        context.add_init_script(f"Object.defineProperty(window, 'isSecureContext', {{value: {json.dumps(is_secure)}}})")
        page = context.new_page()
        page.goto(serve(small_site).url + "install/?board=nothing")
        assert advice in page.wait_for_selector("#impossible").text_content()
        assert not page.is_visible("#go")
        assert "no board called “nothing”" in page.inner_text("#notice")
