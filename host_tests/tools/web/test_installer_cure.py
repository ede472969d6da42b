"""A wrong picture is cured from the installer's pictures, and stays cured."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from support.standin import StandIn
from support.standin_flash import read_folder, write_folder
from zvonek_tools import boards, cli
from zvonek_tools.device import rescue
from zvonek_tools.film.hands import Hands
from zvonek_tools.virtual.handheld import Handheld

OLDER = {"zvonek/version.txt": b"0.0.9"}
LADYBIRD = boards.load(boards.DEFAULT)


def first_screen(folder, glass=None):
    with Handheld(folder, LADYBIRD, storage=folder, glass=glass) as device:
        Hands(device).wait_for("language")
        return device.picture().tobytes()


@pytest.mark.parametrize(
    ("glass", "picks"),
    [
        ({"controller": "st7789", "madctl": 0xE8, "inverted": True}, ["otherPanel", "mirrored", "invertedSwapped"]),
        pytest.param({"madctl": 0xE8}, ["upsideDown", "rightColours"], marks=pytest.mark.long),
        pytest.param({"madctl": 0x20}, ["upright", "swapped"], marks=pytest.mark.long),
    ],
    ids=["all at once", "turned", "swapped"],
)
def test_the_cure_survives_an_update_by_the_page_and_by_flash(
    open_installer, full_site, built, folder, tmp_path, monkeypatch, glass, picks
):
    write_folder(folder, read_folder(built()))
    right = first_screen(folder)
    assert first_screen(folder, glass) != right
    tab = open_installer(files=full_site, locale="cs")
    with StandIn(folder, has_pins=True) as device:
        assert tab.install(device, "#cure") == "askTurn"
        assert Axe().run(tab.page).response["violations"] == []
        assert [tab.pick_look(look) for look in picks][-2:] == ["askColours", "askCured"]
        assert "zvonek-data/display" not in device.files()
        assert tab.answer(True) == "cured"
    assert first_screen(folder, glass) == right

    monkeypatch.setattr(rescue, "folder", lambda: tmp_path / "rescued")
    for update in (lambda device: tab.install(device) == "done", lambda d: not cli.main(["flash", "--port", d.port])):
        write_folder(folder, read_folder(folder) | OLDER)
        with StandIn(folder, has_pins=True) as device:
            assert update(device)
        assert not read_folder(folder).items() >= OLDER.items()
        assert first_screen(folder, glass) == right


def test_a_cure_that_is_left_half_way_stores_nothing(open_installer, full_site, built, folder):
    write_folder(folder, read_folder(built()))
    tab = open_installer(files=full_site)
    with StandIn(folder, has_pins=True) as device:
        assert (tab.install(device, "#cure"), tab.pick_look("mirrored")) == ("askTurn", "askColours")
        assert tab.answer(False) == "notCured"
    assert read_folder(folder) == read_folder(built())
