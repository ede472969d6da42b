"""`zvonek pull` from a stand-in device, whose games were saved by the firmware's own storage module."""

import json
import zlib

import pytest

from support.standin import StandIn
from support.standin_flash import read_folder, write_folder
from zvonek_tools import paths
from zvonek_tools.cli import main

SETUP = {"game": "bell", "buttons": [0, 3], "bots": [0, 0], "ages": [0, 0], "even": False, "first": 0, "tempo": 2000}
GAME = {"setup": SETUP | {"options": {}}, "start": {"stacks": [["B", "P", "S"], ["L", "P", "S"]]}}
ONE_FLIP, TWO_FLIPS = b"\x01\x00", b"\x01\x00\x00"


def stored(data=GAME, journal=TWO_FLIPS, version=1):
    body = json.dumps(data).encode() + b"\n" + journal
    return {"zvonek-data/game": b"zvonek %d %08x\n" % (version, zlib.crc32(body)) + body}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "večerní hra.json"


@pytest.fixture
def pull(folder, zvonek, file):
    def run(files, *arguments, **stand_in):
        write_folder(folder, files)
        with StandIn(folder, **stand_in) as device:
            result = zvonek("pull", "--port", device.port, *arguments, file)
            assert device.received.endswith(b"machine.reset()\x04")
        return result

    return run


def moves(file):
    return json.loads(file.read_text(encoding="utf-8"))["moves"]


def test_the_game_in_progress_has_a_second_to_be_saved_and_then_replays(pull, file, zvonek):
    program = f"""\
import time
try:
    print("playing")
    while True:
        time.sleep_ms(5)
except KeyboardInterrupt:
    import storage
    time.sleep(1)
    storage.save("game", {GAME!r}, {TWO_FLIPS!r})
    raise
"""
    firmware = {"main.py": program.encode(), "storage.py": (paths.PACKAGE / "hw" / "storage.py").read_bytes()}
    firmware["typing.py"] = (paths.LIB / "typing.py").read_bytes()
    assert pull(stored(journal=ONE_FLIP) | firmware, ready_after=b"playing").code == 0
    assert moves(file) == ["flip", "flip"]
    assert zvonek("replay", file).code == 0


def test_a_later_moment_of_the_same_game_replaces_the_file_but_an_earlier_one_does_not(pull, file):
    assert pull(stored(journal=ONE_FLIP)).code == 0
    assert pull(stored(journal=TWO_FLIPS)).code == 0
    assert "--force" in pull(stored(journal=ONE_FLIP)).said
    assert moves(file) == ["flip", "flip"]


@pytest.mark.parametrize("content", [b"my diary", b"\xff\xfe\xfd", b"[]", b'{"game": "bell", "moves": []}'])
def test_an_unrelated_file_is_replaced_only_by_force(pull, file, content):
    file.write_bytes(content)
    assert "--force" in pull(stored()).said
    assert file.read_bytes() == content
    assert pull(stored(), "--force").code == 0
    assert moves(file) == ["flip", "flip"]
    assert list(file.parent.glob("*.part")) == []


@pytest.mark.parametrize("files", [{}, {"zvonek-data/settings": b""}, {"zvonek-data": b""}])
def test_no_game(pull, file, files):
    assert "no game yet" in pull(files).said
    assert not file.exists()


@pytest.mark.parametrize("files", [stored(version=2), stored(data={}), stored(journal=b"\x01\xff")])
def test_a_game_that_cannot_be_read_is_left_on_the_device(pull, folder, file, files):
    assert "damaged, or a newer version" in pull(files).said
    assert not file.exists()
    assert files.items() <= read_folder(folder).items()


def test_a_bad_file_name_is_refused_before_a_game_is_interrupted(zvonek, tmp_path):
    assert "is a folder" in zvonek("pull", tmp_path).said
    assert "There is no folder" in zvonek("pull", tmp_path / "missing" / "game.json").said


def test_a_silent_port(folder, zvonek, file, impatient):
    with StandIn(folder, dead=True) as device:
        assert "press its reset button" in zvonek("pull", "--port", device.port, file).said


CRASH = b'Traceback (most recent call last):\n  File "app.py", line 7, in step\nValueError: \x1b[2J\xff\n'


def test_the_report_of_a_crash_is_shown_or_written_and_stays_on_the_device(folder, zvonek, file, capsys):
    write_folder(folder, {"zvonek-data/error.txt": CRASH})
    with StandIn(folder) as device:
        assert main(["pull", "--error", "--port", device.port]) == 0
        assert capsys.readouterr().out.endswith("in step\nValueError: \\x1b[2J\ufffd\n")
        file.write_bytes(b"my diary")
        assert "--force" in zvonek("pull", "--port", device.port, "--error", file).said
        assert file.read_bytes() == b"my diary"
        assert zvonek("pull", "--port", device.port, "--force", "--error", file).code == 0
    assert file.read_text(encoding="utf-8") == CRASH.decode(errors="replace")
    assert read_folder(folder)["zvonek-data/error.txt"] == CRASH


def test_no_crash(pull, file):
    assert "no report of a crash" in pull(stored(), "--error").said
    assert not file.exists()


@pytest.mark.parametrize("name", ["game.aside10", "game.over"])
def test_a_game_that_waits_for_another_board_or_ended_on_a_full_flash_is_found(pull, file, name):
    older = {"zvonek-data/game.aside9": stored(journal=ONE_FLIP)["zvonek-data/game"]} if "aside" in name else {}
    assert pull(older | {f"zvonek-data/{name}": stored()["zvonek-data/game"]}).code == 0
    assert moves(file) == ["flip", "flip"]
