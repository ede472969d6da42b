"""The page keeps a device's board and deck, whichever release flashed it, or else it asks."""

import pytest

from support.board_files import changed_board
from support.flashed_before import DECK, by_the_first_release, by_the_second_release, by_this_release
from support.standin import StandIn
from support.standin_flash import read_folder, write_folder
from tools.web.installer_tab import EVERY_BOARD
from zvonek_tools import boards
from zvonek_tools.build.decks import Deck
from zvonek_tools.web import site

SITES_DECK = Deck("the site's deck", "bell", {"P": 9})


def site_with(choice=EVERY_BOARD, deck=None):
    def files(board, deck):
        return {path: content for path, content in by_this_release(board, deck).items() if content is not None}

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site, "device_files", files)
        return site.assemble(choice, deck)


@pytest.fixture(scope="module")
def plain_site():
    return site_with()


@pytest.mark.parametrize(
    ("files", "name", "deck"),
    [
        ({}, "devkit-ili9341", None),
        (by_the_first_release("devkit-st7789"), "devkit-st7789", None),
        (by_the_second_release("cyd", DECK), "cyd", DECK),
    ],
    ids=["new", "first release", "second release"],
)
def test_with_every_default_both_are_kept(open_installer, plain_site, folder, files, name, deck):
    write_folder(folder, files)
    tab = open_installer(f"install/?board={boards.DEFAULT}", files=plain_site, locale="en")
    with StandIn(folder) as device:
        assert tab.install(device) == "done"
    assert read_folder(folder) == by_this_release(name, deck)
    assert boards.load(name).title in tab.page.inner_text("#board-bar summary")


def test_another_board_is_installed_only_after_a_yes(open_installer, plain_site, folder):
    write_folder(folder, by_this_release("cyd", DECK))
    tab = open_installer(files=plain_site)
    tab.pick_board(boards.DEFAULT)
    with StandIn(folder) as device:
        assert (tab.install(device), tab.answer(False)) == ("askBoard", "upToDate")
        assert (tab.install(device), tab.answer(True)) == ("askBoard", "done")
    assert read_folder(folder) == by_this_release(boards.DEFAULT, DECK)


def test_an_owners_board_is_asked_about_unless_the_site_has_it(open_installer, plain_site, folder, tmp_path):
    own = changed_board(tmp_path, invert="true")
    before = by_this_release(own) | {"zvonek/app.mpy": b"older"}
    write_folder(folder, before)
    with StandIn(folder) as device:
        tab = open_installer(files=plain_site)
        assert (tab.install(device), tab.answer(False)) == ("askOwnBoard", "declined")
        assert device.files() == before
        assert open_installer(files=site_with([own])).install(device) == "done"
    assert read_folder(folder) == by_this_release(own)


def test_a_sites_own_deck_is_installed_only_after_a_yes(open_installer, folder):
    write_folder(folder, by_this_release("cyd", DECK))
    tab = open_installer(files=site_with(deck=SITES_DECK))
    with StandIn(folder) as device:
        assert (tab.install(device), tab.answer(False)) == ("askDeck", "upToDate")
        assert (tab.install(device), tab.answer(True)) == ("askDeck", "done")
    assert read_folder(folder) == by_this_release("cyd", SITES_DECK)


def test_both_outlive_an_erased_chip(open_installer, plain_site, folder):
    write_folder(folder, by_the_second_release("cyd", DECK))
    tab = open_installer(files=plain_site)
    with StandIn(folder, release="1.25.0") as device:
        assert (tab.install(device), tab.answer(True)) == ("askOld", "done")
    assert read_folder(folder).items() >= by_this_release("cyd", DECK).items()


def test_both_outlive_a_pulled_cable(open_installer, plain_site, folder):
    write_folder(folder, by_the_second_release("cyd", DECK))
    tab = open_installer(files=plain_site)
    with StandIn(folder, unplug_when=lambda device: len(device.received) >= 16_000) as device:
        assert tab.install(device) == "lost"
    assert "zvonek/firmware.bin" not in read_folder(folder)
    with StandIn(folder) as device:
        assert tab.install(device) == "done"
    assert read_folder(folder) == by_this_release("cyd", DECK)
