"""From photos on the page to a crown on the device."""

import pytest

from support import photos
from support.family_sample import SAMPLE, give_the_family, own_pictures_on, powered, win_every_round
from support.games import notes_heard
from support.standin import StandIn
from support.standin_flash import read_folder, write_folder
from tools.web.family_page import FamilyPage
from zvonek_tools import cli
from zvonek_tools.device import rescue
from zvonek_tools.film.rigged import store, stored

OLDER = {"zvonek/version.txt": b"0.0.9"}


@pytest.fixture
def tab(open_installer, full_site):
    """The installer, after a parent has come from the front page and made a family of three."""
    tab = open_installer("", files=full_site, locale="cs")
    tab.page.click("header >> text=Na míru")
    family = FamilyPage(tab.page)
    family.add("Anička", "small child", photos.saved(photos.face(0, (3000, 4000)), orientation=6))
    family.add("Máma", photo=photos.saved(photos.face(1), "PNG"))
    family.add("Táta")
    tab.page.fill("#greeting", "Všechno nejlepší, Aničko!")
    tab.page.click("text=Nahrát do Zvonku")
    return tab


def games_on(folder):
    return {path: content for path, content in read_folder(folder).items() if not path.startswith("zvonek-data")}


def test_the_child_is_greeted_and_crowned_by_name_after_an_update_by_flash(tab, folder, tmp_path, monkeypatch):
    with StandIn(folder, has_pins=True) as device:
        assert tab.install(device) == "doneWithFamily"
    with powered(folder, folder) as parent:
        parent.switch_on("cs")
        assert (parent.scene, parent.probe.settings["greeted"]) == (
            "menu",
            False,
        )

    monkeypatch.setattr(rescue, "folder", lambda: tmp_path / "rescued")
    write_folder(folder, read_folder(folder) | OLDER | {"zvonek/firmware.bin": b"an older one"})
    with StandIn(folder, has_pins=True) as device:
        assert cli.main(["flash", "--port", device.port]) == 0

    with powered(folder, folder) as child:
        assert own_pictures_on(child) == {"greeting", "Anička's photo", "Máma's photo"}
        child.wait(4500)
        assert len(notes_heard(child.device)) > 10
        child.tap(0)
        child.start("bell", [0, 1, 2], even=True)
        assert child.probe.head_starts == [400, 0, 0]
        win_every_round(child, 0)
        assert own_pictures_on(child) == {"Anička's title"}
        child.wait_for("shelf")
        assert own_pictures_on(child) == {"Anička's title", "Anička's photo"}
    assert stored(folder, "shelves")[0]["girl_pigtails"]["crowns"] == 1


def test_a_family_goes_on_and_off_by_itself_and_replaces_another_only_if_asked(tab, built, folder):
    write_folder(folder, read_folder(built("t-display")) | OLDER)
    give_the_family(folder)
    store(folder, "settings", {"language": "cs"})
    games = games_on(folder)
    with StandIn(folder, has_pins=True) as device:
        assert (tab.install(device, "#put-family"), tab.answer(False)) == ("askFamily", "familyLeft")
        assert device.files()["zvonek-data/family"] == (SAMPLE / "family").read_bytes()
        assert (tab.install(device, "#put-family"), tab.answer(True)) == ("askFamily", "familyOnOtherGames")
    with powered(folder, folder, "t-display") as hands:
        assert own_pictures_on(hands) == {"greeting", "Anička's photo", "Máma's photo"}
    with StandIn(folder, has_pins=True) as device:
        assert (tab.install(device, "#remove-family"), tab.answer(True)) == ("askRemoveFamily", "familyRemoved")
        assert tab.install(device, "#remove-family") == "noFamily"
    assert games_on(folder) == games
    with powered(folder, folder, "t-display") as hands:
        assert hands.scene == "menu"


def test_an_update_without_the_tick_leaves_the_devices_family_alone(tab, built, folder):
    with StandIn(folder, has_pins=True) as device:
        assert tab.install(device, "#put-family") == "noGames"
    write_folder(folder, read_folder(built()) | OLDER)
    give_the_family(folder)
    tab.page.uncheck("#with-family input")
    with StandIn(folder, has_pins=True) as device:
        assert tab.install(device) == "done"
        assert device.files()["zvonek-data/pictures"] == (SAMPLE / "pictures").read_bytes()
