"""Installing MicroPython on a blank or outdated chip, with the real esptool, a mock bootloader and a local server."""

import zipfile

import pytest

from support.standin import StandIn
from support.standin_builds import BUILD, OLD_BUILD, THEIRS
from support.standin_flash import read_folder, write_folder
from support.standin_rom import ADDRESS, firmware_image
from zvonek_tools.device import bootloader, rescue
from zvonek_tools.device.files import Files
from zvonek_tools.device.link import Link, ScriptFailed

pytestmark = pytest.mark.usefixtures("impatient")

NAMES = {"esp32": "ESP32_GENERIC-20251209-v1.27.0.bin", "esp32s3": "ESP32_GENERIC_S3-20251209-v1.27.0.bin"}
FRESH = {"boot.py": b"# runs at boot\n"}


@pytest.fixture(autouse=True)
def images(site):
    for chip, name in NAMES.items():
        (site.folder / name).write_bytes(firmware_image(chip))


def holds_image(device):
    image = firmware_image(device.chip)
    return device.flash.read(ADDRESS[device.chip], len(image)) == image


def test_a_blank_chip_gets_the_download_and_the_games_after_a_yes(folder, flash, site):
    with StandIn(folder, release=None) as device:
        result = flash(device, typed="y\n")
    assert result.code == 0, result.said
    assert "[y/N]" in result.said
    assert site.requests == ["/" + NAMES["esp32"]]
    assert holds_image(device)
    assert read_folder(folder) == BUILD | FRESH


def test_a_blank_c3_gets_its_own_image(folder, flash, site):
    (site.folder / "ESP32_GENERIC_C3-20251209-v1.27.0.bin").write_bytes(firmware_image("esp32c3"))
    with StandIn(folder, chip="esp32c3", release=None) as device:
        result = flash(device, "--board", "c3-st7789", "--yes")
    assert "ESP32-C3 with MicroPython 1.27.0" in result.said
    assert holds_image(device)
    assert read_folder(folder) == BUILD | FRESH


def test_an_old_s3_gets_the_given_image_and_keeps_its_files(folder, flash, site, rescued):
    write_folder(folder, OLD_BUILD | THEIRS | {"main.py": b"print('mine')\n"})
    with StandIn(folder, chip="esp32s3", release="1.19.1") as device:
        result = flash(device, "--board", "s3-st7789", "--yes", "--micropython", site.folder / NAMES["esp32s3"])
    assert result.code == 0, result.said
    assert (site.requests, device.flash.erasures) == ([], 1)
    assert holds_image(device)
    assert read_folder(folder) == BUILD | THEIRS | {"main-backup-1.py": b"print('mine')\n"}
    [backup] = rescued.iterdir()
    assert str(backup) in result.said
    with zipfile.ZipFile(backup) as archive:
        assert archive.read("boot.py") == THEIRS["boot.py"]


def test_rescued_files_outlive_a_cable_pulled_after_the_erasing(folder, flash):
    write_folder(folder, OLD_BUILD | THEIRS)
    with StandIn(folder, release="1.25.0", unplug_when=lambda device: device.flash.erasures) as device:
        result = flash(device, "--yes")
    assert "could not be installed" in result.said
    assert read_folder(folder) == {}

    with StandIn(folder, release=None) as device:
        assert flash(device, "--yes").code == 0
    assert read_folder(folder) == BUILD | THEIRS


def test_rescued_files_go_to_their_own_chip_once_and_overwrite_nothing(folder, flash):
    rescue.keep({"/lib": None, "/lib/a.py": b"a", "/notes.txt": b"old"}, "246f28000001")
    newer = {"lib": b"now a file", "notes.txt": b"new"}
    write_folder(folder, BUILD | newer)
    with StandIn(folder, mac="246f28000002") as device:
        flash(device)
    assert read_folder(folder) == BUILD | newer
    with StandIn(folder) as device:
        flash(device)
        flash(device)
    beside = {"lib-backup-1": None, "lib-backup-1/a.py": b"a", "notes-backup-1.txt": b"old"}
    assert read_folder(folder) == BUILD | newer | beside


def test_a_mounted_card_and_our_own_files_are_not_rescued(folder):
    mount = """\
import vfs
class Card:
    data = bytearray(8 * 512)
    def readblocks(self, block, buffer, at): buffer[:] = self.data[block * 512 + at :][: len(buffer)]
    def writeblocks(self, block, buffer, at): self.data[block * 512 + at : block * 512 + at + len(buffer)] = buffer
    def ioctl(self, operation, _): return {4: 8, 5: 512}.get(operation, 0)
vfs.VfsLfs2.mkfs(Card())
vfs.mount(vfs.VfsLfs2(Card()), "/sd")
open("/sd/film.avi", "w").close()
"""
    write_folder(folder, OLD_BUILD | {"notes.txt": b"mine"})
    with StandIn(folder) as device, Link(device.port) as link:
        link.run(mount)
        assert rescue.read_all(Files(link)) == ({"/notes.txt": b"mine"}, [])


@pytest.mark.parametrize("typed", ["", "\n", "no\n"])
def test_nothing_is_erased_without_a_yes(folder, flash, typed):
    write_folder(folder, THEIRS)
    with StandIn(folder, release="1.25.0") as device:
        result = flash(device, typed=typed)
    assert "MicroPython 1.25.0, and the games need 1.26" in result.said
    assert (result.code, device.flash.erasures, read_folder(folder)) == (1, 0, THEIRS)


def test_a_file_that_cannot_be_rescued_needs_a_second_yes(folder, flash, monkeypatch):
    def unreadable(files, path):
        raise ScriptFailed("OSError: 84")

    monkeypatch.setattr(Files, "read", unreadable)
    write_folder(folder, {"diary.txt": b"dear"})
    with StandIn(folder, release="1.25.0") as device:
        result = flash(device, typed="y\nn\n")
    assert "will be lost: /diary.txt" in result.said
    assert (result.code, device.flash.erasures) == (1, 0)


def test_a_damaged_file_system_is_a_reason_to_install(folder, flash):
    with StandIn(folder, damaged=True) as device:
        result = flash(device, "--board", "cyd")
    assert "file system is damaged" in result.said
    assert "--yes" in result.said


def test_a_blank_chip_of_the_wrong_type_is_not_erased(folder, flash):
    with StandIn(folder, chip="esp32s3", release=None) as device:
        result = flash(device, "--yes")
    assert "chip is ESP32-S3" in result.said
    assert (result.code, device.flash.erasures) == (1, 0)


def test_too_small_a_flash_is_not_erased(folder, flash, monkeypatch):
    monkeypatch.setattr("esp32_mock_bootloader.protocol.MOCK_FLASH_ID", 0x154020)
    with StandIn(folder, release="1.25.0") as device:
        result = flash(device, "--yes")
    assert "has 2 MB of flash" in result.said
    assert (result.code, device.flash.erasures) == (1, 0)


@pytest.mark.parametrize(
    ("served", "complaint"), [(None, "404"), (firmware_image()[:-100], "cut short")], ids=["missing", "short"]
)
def test_a_failed_download_erases_nothing(folder, flash, site, served, complaint):
    (site.folder / NAMES["esp32"]).unlink()
    if served:
        (site.folder / NAMES["esp32"]).write_bytes(served)
    with StandIn(folder, release="1.25.0") as device:
        result = flash(device, "--yes")
    assert complaint in result.said
    assert "--micropython" in result.said
    assert (result.code, device.flash.erasures) == (1, 0)


def test_a_suitable_micropython_is_never_replaced(folder, flash, site):
    with StandIn(folder, release="1.26.0") as device:
        result = flash(device, "--yes", "--micropython", site.folder / NAMES["esp32"])
    assert "is not needed" in result.said
    assert (result.code, device.flash.erasures) == (0, 0)


def test_a_board_that_needs_its_boot_button_is_told_at_each_connection(folder, flash, monkeypatch):
    with StandIn(folder, release=None) as device:
        device.lines.boot_wired = False
        told = []

        def do_as_told(text):
            told.append(text)
            device.lines.boot_held = text == bootloader.HOLD_BOOT

        monkeypatch.setattr(bootloader, "say", do_as_told)
        result = flash(device, "--yes")
    assert told == [bootloader.HOLD_BOOT, bootloader.RELEASE_BOOT] * 2
    assert (result.code, read_folder(folder)) == (0, BUILD | FRESH)


def test_a_silent_port_says_what_to_try_and_esptool_is_stopped(folder, flash, monkeypatch):
    monkeypatch.setattr(bootloader, "PROBE_TIME", 0.5)
    with StandIn(folder, dead=True) as device:
        result = flash(device, "--yes")
    assert result.code == 1
    assert "BOOT button" in result.said
