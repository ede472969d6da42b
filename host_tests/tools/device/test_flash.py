"""`zvonek flash` with the real mpremote, onto a stand-in device that already has a suitable MicroPython."""

import random
from contextlib import nullcontext
from itertools import pairwise

import pytest
import serial

from support.standin import StandIn
from support.standin_builds import BUILD, OLD_BUILD, THEIRS
from support.standin_flash import read_folder, write_folder
from zvonek_tools.device import sync

FOREVER = b"import time\nwhile True:\n    time.sleep_ms(5)\n"


def test_an_empty_device_gets_the_build_and_runs_it(folder, flash):
    build = BUILD | {"main.py": BUILD["main.py"] + b"open('ran', 'w').close()\n"}
    with StandIn(folder) as device:
        result = flash(device, build=build)
    assert result.code == 0
    assert read_folder(folder) == build | {"ran": b""}
    assert "ESP32 with MicroPython 1.27.0" in result.said
    assert "100%" in result.said
    assert "Done." in result.said


def test_only_what_changed_travels(folder, flash):
    write_folder(folder, BUILD)
    changed = BUILD | {"zvonek/empty.mpy": b"[]"}
    with StandIn(folder) as device:
        assert "up to date" in flash(device).said
        assert b"begin('" not in device.received
        assert "1 copied, 6 unchanged, 0 removed" in flash(device, build=changed).said
    assert device.received.count(b"begin('") == 3  # The changed file is written once, and main.py before and after it.
    assert read_folder(folder) == changed


def test_our_stale_files_go_and_other_files_stay(folder, flash):
    hiding = {"zvonek/app.py": b"old", "zvonek/empty": None, "zvonek/empty/__init__.py": b""}
    wrong_kind = {"zvonek/text": b"a file", "zvonek/art.bin": None, "zvonek/art.bin/x": b"x", "zvonek.part": b"half"}
    write_folder(folder, OLD_BUILD | THEIRS | hiding | wrong_kind)
    with StandIn(folder) as device:
        assert flash(device).code == 0
    assert read_folder(folder) == BUILD | THEIRS


def test_a_running_foreign_main_is_backed_up_beside_earlier_backups(folder, flash):
    write_folder(folder, {"main.py": FOREVER, "main-backup-1.py": b"first"})
    with StandIn(folder) as device:
        result = flash(device)
    assert "main-backup-2.py" in result.said
    assert read_folder(folder) == BUILD | {"main-backup-1.py": b"first", "main-backup-2.py": FOREVER}


def test_foreign_files_with_the_names_of_our_folders_are_kept(folder, flash):
    write_folder(folder, {"zvonek": b"one", "zvonek-data": b"two", "main.py": b""})
    with StandIn(folder) as device:
        assert flash(device).code == 0
    backups = {"zvonek-backup-1": b"one", "zvonek-data-backup-1": b"two", "main-backup-1.py": b""}
    assert read_folder(folder) == BUILD | backups


def pull_cable_and_mend(folder, flash, after):
    write_folder(folder, OLD_BUILD | THEIRS)
    with StandIn(folder, unplug_when=lambda device: len(device.received) >= after) as device:
        result = flash(device)
    assert result.code == 1
    assert "Check the cable" in result.said
    left = read_folder(folder)
    left.pop("zvonek.part", None)
    if left["main.py"] != sync.UNFINISHED:
        assert left in (OLD_BUILD | THEIRS, BUILD | THEIRS)
    for path, content in left.items():
        assert content in (version.get(path, sync.UNFINISHED) for version in (OLD_BUILD, BUILD, THEIRS, {})), path

    with StandIn(folder) as device:
        assert flash(device).code == 0
    assert read_folder(folder) == BUILD | THEIRS
    return left


@pytest.mark.parametrize("after", [1000, 12_000, 19_000])
def test_a_pulled_cable_leaves_no_half_file_and_the_next_flash_mends_it(folder, flash, after):
    left = pull_cable_and_mend(folder, flash, after)
    assert (left["main.py"] == sync.UNFINISHED) == (after > 1000)


@pytest.mark.long
@pytest.mark.parametrize("after", range(1, 21_000, 500))
def test_the_cable_may_be_pulled_anywhere(folder, flash, after):
    pull_cable_and_mend(folder, flash, after)


def test_a_full_device_is_refused_before_anything_changes(folder, flash):
    before = OLD_BUILD | {"song.wav": bytes(60_000)}
    write_folder(folder, before)
    with StandIn(folder, blocks=30) as device:
        result = flash(device)
    assert result.code == 1
    assert "KB more" in result.said
    assert read_folder(folder) == before


@pytest.mark.parametrize("before", [{}, BUILD], ids=["new", "up to date"])
def test_a_device_is_not_left_without_room_for_saves(folder, flash, before):
    write_folder(folder, before)
    with StandIn(folder, blocks=20) as device:  # The build fits, but leaves no room for saves.
        result = flash(device)
    assert (result.code, read_folder(folder)) == (1, before)
    assert "their saves need" in result.said


@pytest.mark.parametrize("command", ["flash", "pull"])
def test_closing_the_port_does_not_press_the_menu_button(folder, zvonek, flash, tmp_path, command):
    with StandIn(folder) as device:
        flash(device) if command == "flash" else zvonek("pull", "--port", device.port, tmp_path / "game.json")
        assert (device.menu_presses, device.received.endswith(b"machine.reset()\x04")) == (0, True)
        serial.Serial(device.port).close()
        assert device.menu_presses == 1, "a plain close does press it"


def test_a_c3_that_was_left_in_its_bootloader_is_reset_and_not_erased(folder, flash, impatient):
    with StandIn(folder, chip="esp32c3", own_usb=True, asleep=True) as device:
        device.lines.in_bootloader = True
        result = flash(device, "--board", "c3-st7789")
    assert (result.code, device.flash.erasures) == (0, 0)


def test_an_update_needs_no_room_for_two_builds(folder, flash):
    noise = random.Random(2).randbytes
    old, new = (BUILD | {f"zvonek/{number}.bin": noise(8000) for number in range(6)} for _ in range(2))
    write_folder(folder, old)
    with StandIn(folder, blocks=39 + sync.SAVE_BLOCKS) as device:
        assert flash(device, build=new).code == 0
    assert read_folder(folder) == new


def test_one_large_file_needs_no_room_twice_and_shows_its_progress(folder, flash, monkeypatch):
    noise, shares = random.Random(3).randbytes, []
    old, new = ({"main.py": BUILD["main.py"], "zvonek": None, "zvonek/firmware.bin": noise(60_000)} for _ in range(2))
    monkeypatch.setattr(sync, "progress", lambda title: nullcontext(shares.append))
    write_folder(folder, old)
    with StandIn(folder, blocks=25 + sync.SAVE_BLOCKS) as device:
        assert flash(device, "--board", "cyd", build=new).code == 0
    assert read_folder(folder) == new
    assert max(after - before for before, after in pairwise([0, *shares, 1])) < 0.1


@pytest.mark.parametrize("left", [None, 0, 3000])
def test_a_missing_or_cut_file_is_repaired(folder, flash, left):
    damaged = {path: content for path, content in BUILD.items() if path != "zvonek/app.mpy"}
    if left is not None:
        damaged["zvonek/app.mpy"] = BUILD["zvonek/app.mpy"][:left]
    write_folder(folder, damaged | THEIRS)
    with StandIn(folder) as device:
        assert "1 copied" in flash(device).said
    assert read_folder(folder) == BUILD | THEIRS


def test_a_device_that_fills_up_unforeseen_keeps_no_draft(folder, flash, monkeypatch):
    monkeypatch.setattr(sync, "_check_room", lambda *_: None)
    with StandIn(folder, blocks=9) as device:
        result = flash(device)
    assert "The device is full" in result.said
    assert "zvonek.part" not in read_folder(folder)
    assert read_folder(folder)["main.py"] == sync.UNFINISHED


def test_a_byte_changed_on_the_wire_is_noticed(folder, flash):
    class Noisy(StandIn):
        def _receive(self, data):
            super()._receive(data.replace(b"e30=", b"f30="))

    with Noisy(folder) as device:
        result = flash(device, build={"main.py": BUILD["main.py"], "zvonek": None, "zvonek/text.json": b"{}"})
    assert result.code == 1
    assert "damaged on its way" in result.said
    assert read_folder(folder) == {"main.py": sync.UNFINISHED, "zvonek": None}


def test_the_wrong_chip_for_the_board_is_left_as_it_was(folder, flash):
    write_folder(folder, THEIRS)
    with StandIn(folder, chip="esp32s3", release="1.20.0") as device:
        result = flash(device, "--yes")
    assert "chip is ESP32-S3, but the board file is for ESP32." in result.said
    assert (result.code, device.flash.erasures, read_folder(folder)) == (1, 0, THEIRS)


def test_a_sleeping_handheld_is_reset_and_the_user_is_told(folder, flash, impatient):
    write_folder(folder, OLD_BUILD | {"main.py": OLD_BUILD["main.py"] + FOREVER})
    with StandIn(folder, asleep=True) as device:
        result = flash(device)
    assert "in case it is asleep" in result.said
    assert read_folder(folder) == BUILD


def test_a_swallowed_ctrl_c_is_sent_again(folder, flash, impatient):
    stubborn = (
        b"import time\ntry:\n    print('busy')\n    time.sleep(60)\nexcept KeyboardInterrupt:\n    time.sleep(60)\n"
    )
    write_folder(folder, {"main.py": stubborn})
    with StandIn(folder, ready_after=b"busy") as device:
        result = flash(device)
    assert result.code == 0
    assert "asleep" not in result.said


def test_a_boot_script_that_never_ends_is_named(folder, flash, impatient):
    write_folder(folder, {"boot.py": FOREVER})
    with StandIn(folder) as device:
        result = flash(device)
    assert "boot.py" in result.said
    assert read_folder(folder) == BUILD | {"boot.py": FOREVER}


def test_what_the_firmware_says_as_it_fails_to_start_is_shown(folder, flash):
    with StandIn(folder) as device:
        result = flash(device, build=BUILD | {"main.py": BUILD["main.py"] + b"print('No OLED\\x1b[2J answers')\n"})
    assert result.said.endswith("saying:\nNo OLED\\x1b[2J answers\n")
