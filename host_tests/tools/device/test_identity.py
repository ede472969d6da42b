"""`zvonek flash` keeps a device's board and deck, whichever release flashed it, or else it changes nothing."""

import pytest

from support.board_files import board_file, board_text
from support.flashed_before import (
    DECK,
    STORED,
    by_the_first_release,
    by_the_second_release,
    by_this_release,
    configurations,
)
from support.standin import StandIn
from support.standin_flash import read_folder, write_folder
from support.standin_rom import firmware_image
from zvonek_tools import boards
from zvonek_tools.boards import fingerprints
from zvonek_tools.build import ARCHIVE, DECKS_FILE
from zvonek_tools.build.decks import Deck
from zvonek_tools.device import image, sync

FULL_CARDS = Deck("a deck", "bell", {"LLLL": 8})


@pytest.fixture
def update(zvonek, folder, monkeypatch):
    def run(files, *arguments, **stand_in):
        monkeypatch.setattr(
            "zvonek_tools.commands.flash.build",
            lambda board, out, deck: write_folder(out, by_this_release(board, deck)),
        )
        write_folder(folder, files)
        with StandIn(folder, **stand_in) as device:
            result = zvonek("flash", "--port", device.port, *arguments)
        result.files, result.erasures = read_folder(folder), device.flash.erasures
        return result

    return run


@pytest.mark.parametrize("release", [1, 2])
def test_every_board_of_an_earlier_release_is_known(release):
    known = {name: fingerprints.stock_board(config).name for name, config in configurations(release).items()}
    assert list(known.values()) == list(known)
    assert len(known) == {1: 6, 2: 11}[release]


@pytest.mark.parametrize("name", fingerprints.RELEASED)
def test_todays_fingerprint_is_listed_for_later_releases(name):
    today = fingerprints.fingerprint(boards.load(name).config_json())
    assert today in fingerprints.RELEASED[name], f"add 0x{today:08X} to the fingerprints of {name}"


def test_a_new_device_becomes_the_ladybird(update):
    assert update({}).files == by_this_release("devkit-ili9341")


@pytest.mark.parametrize(
    ("files", "name", "deck", "chip"),
    [
        (by_the_first_release("m5stack-basic"), "m5stack-basic", None, "esp32"),
        (by_the_second_release("cyd", DECK), "cyd", DECK, "esp32"),
        (by_the_second_release("s3-st7789"), "s3-st7789", None, "esp32s3"),
        (by_this_release("t-display", DECK) | {"zvonek/app.mpy": b"older"}, "t-display", DECK, "esp32"),
        (by_the_second_release("cyd") | {ARCHIVE: b"cut"}, "cyd", None, "esp32"),
    ],
    ids=["first release", "second release", "an S3", "this release", "a damaged archive"],
)
def test_a_bare_flash_keeps_the_board_and_the_deck(update, files, name, deck, chip):
    result = update(files, chip=chip)
    assert (result.code, result.files) == (0, by_this_release(name, deck))
    assert f"({name})" in result.said


@pytest.mark.parametrize(
    ("arguments", "name", "deck"),
    [(["--board", "t-display"], "t-display", DECK), (["--no-deck"], "cyd", None)],
)
def test_each_changes_only_when_told_to(update, arguments, name, deck):
    assert update(by_the_second_release("cyd", DECK), *arguments).files == by_this_release(name, deck)


def test_a_deck_that_is_given_replaces_the_devices(update):
    result = update(by_this_release("cyd", FULL_CARDS), "--deck", STORED / "2" / "deck.toml")
    assert result.files == by_this_release("cyd", DECK)


def test_an_owners_board_needs_its_file_even_under_a_stock_name(update, tmp_path):
    path = board_file(tmp_path, board_text(invert="true")).rename(tmp_path / f"{boards.DEFAULT}.toml")
    before = by_this_release(boards.load(path), DECK) | {"zvonek/app.mpy": b"older"}
    result = update(before)
    assert (result.code, result.files) == (1, before)
    assert "a board file of your own" in result.said
    assert update(before, "--board", path).files == by_this_release(boards.load(path), DECK)


@pytest.mark.parametrize(
    ("before", "arguments", "words"),
    [
        ({"main.py": sync.UNFINISHED}, [], "no longer say which board"),
        (by_this_release("cyd") | {DECKS_FILE: b'{"bell": {"B'}, [], "own deck is damaged"),
        (by_this_release("cyd", FULL_CARDS), ["--board", "devkit-ssd1306"], "cannot show more than 3 fruits"),
    ],
    ids=["no board", "a damaged deck", "a deck too full for the new board"],
)
def test_what_cannot_be_built_again_stops_it(update, before, arguments, words):
    result = update(before, *arguments)
    assert (result.code, result.files) == (1, before)
    assert words in result.said


def test_a_damaged_file_system_is_not_erased_for_the_default_board(update, impatient):
    result = update({}, "--yes", damaged=True)
    assert (result.code, result.erasures) == (1, 0)
    assert "--board" in result.said


@pytest.mark.parametrize("after", [6000, 8500, 14_000, 21_000])
def test_both_outlive_a_pulled_cable(update, after):
    cut = update(by_the_second_release("cyd", DECK), unplug_when=lambda device: len(device.received) >= after)
    assert cut.code == 1
    assert update(cut.files).files == by_this_release("cyd", DECK)


def test_both_outlive_an_erased_chip_and_a_cable_pulled_then(update, site, impatient):
    (site.folder / image.file_name("esp32")).write_bytes(firmware_image())
    old = by_the_second_release("cyd", DECK)
    assert update(old, "--yes", release="1.25.0", unplug_when=lambda device: device.flash.erasures).files == {}
    assert update({}, "--yes", release=None).files.items() >= by_this_release("cyd", DECK).items()
