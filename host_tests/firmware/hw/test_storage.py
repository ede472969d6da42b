"""The firmware's store: its logic on CPython, and power cuts on MicroPython's real littlefs."""

import importlib
import io
import json
import subprocess
import zlib
from pathlib import Path

import pytest

from zvonek.hw import storage
from zvonek.stored_game import mark_as_over
from zvonek_tools import paths
from zvonek_tools.virtual import interpreter

# Handhelds hold files like this one. Every later version must go on reading it.
FORMAT_1 = b'zvonek 1 29931b4b\n{"language": "\xc4\x8de\xc5\xa1tina", "best": [412, 0]}\n\x00\n\xff'


def framed(body, version=1):
    return b"zvonek %d %08x\n" % (version, zlib.crc32(body)) + body


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    importlib.reload(storage)
    (tmp_path / storage.FOLDER).mkdir()
    return tmp_path / storage.FOLDER


def loaded(name):
    """The data that the firmware loads, with the file's tail."""
    data = storage.load(name)
    if data is None:
        return None
    with open(storage.FOLDER + "/" + name, "rb") as file:
        storage.read_data(file)
        return data, file.read()


def contents(store):
    return {path.name: path.read_bytes() for path in store.iterdir()}


def on_littlefs(*arguments):
    script = Path(__file__).parent / "micropython" / "power_cuts.py"
    command = [interpreter.find(), "-X", "heapsize=4M", script, paths.PACKAGE.parent, *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, timeout=600)
    assert result.returncode == 0, result
    return json.loads(result.stdout)


def test_format_1_stays_readable(store):
    (store / "settings").write_bytes(FORMAT_1)
    assert loaded("settings") == ({"language": "čeština", "best": [412, 0]}, b"\x00\n\xff")


def test_what_is_saved_is_loaded(store):
    store.rmdir()
    assert storage.load("game") is None
    assert not store.exists()
    assert storage.save("game", {"text": "a\nb"}, bytearray(b"\n\r\x00"))
    assert loaded("game") == ({"text": "a\nb"}, b"\n\r\x00")
    assert contents(store) == {"game": framed(b'{"text": "a\\nb"}\n\n\r\x00')}


def test_ending_a_game_changes_the_data_and_keeps_the_tail(store):
    tail = bytes(range(256)) * 3 + b"\n"
    storage.save("game", {"over": False, "kept": 1}, tail)
    mark_as_over()
    assert loaded("game") == ({"over": True, "kept": 1}, tail)


def test_ending_a_game_does_not_give_a_damaged_file_a_sound_checksum(store):
    storage.save("game", {}, b"moves")
    damaged = (store / "game").read_bytes().replace(b"moves", b"doves")
    (store / "game").write_bytes(damaged)
    mark_as_over()
    assert [path.read_bytes() for path in store.iterdir()] == [damaged]


def test_every_cut_and_every_flipped_bit_is_noticed():
    flips = (
        FORMAT_1[:at] + bytes([FORMAT_1[at] ^ 1 << bit]) + FORMAT_1[at + 1 :]
        for at in range(len(FORMAT_1))
        for bit in range(8)
    )
    for damaged in (*flips, *(FORMAT_1[:cut] for cut in range(len(FORMAT_1))), FORMAT_1 + b"\x00"):
        with pytest.raises(ValueError):  # noqa: PT011 (it has no message, to save heap)
            storage.read_data(io.BytesIO(damaged))


UNREADABLE = {
    "empty": b"",
    "damaged": FORMAT_1[:-1],
    "newer": framed(b"{}\n", version=2),
    "no object": framed(b"[]\n"),
    "no JSON": framed(b"\xff{\n"),
    "too deep": framed(b"[" * 100_000 + b"\n"),
}


@pytest.mark.parametrize("case", UNREADABLE)
@pytest.mark.parametrize("loaded_first", [True, False])
def test_an_unreadable_file_is_set_aside_beside_earlier_ones(store, case, loaded_first):
    (store / "game").write_bytes(UNREADABLE[case])
    (store / "game.aside1").write_bytes(b"earlier")
    if loaded_first:
        assert storage.load("game") is None
    assert storage.save("game", {})
    assert contents(store) == {"game": framed(b"{}\n"), "game.aside1": b"earlier", "game.aside2": UNREADABLE[case]}


def test_a_refused_file_that_cannot_be_moved_is_not_overwritten(store, monkeypatch):
    rename = storage.os.rename

    def no_room_for_a_new_name(path, target):
        if "aside" in target:
            raise OSError(28, "full")
        rename(path, target)

    (store / "game").write_bytes(FORMAT_1)
    with monkeypatch.context() as patch:
        patch.setattr(storage.os, "rename", no_room_for_a_new_name)
        storage.set_aside("game")
        storage.load("game")
        assert not storage.save("game", {})
    assert contents(store) == {"game": FORMAT_1}
    assert storage.save("game", {})
    assert contents(store)["game.aside1"] == FORMAT_1


def test_a_file_in_place_of_the_folder_stops_nothing(store):
    store.rmdir()
    store.write_bytes(b"theirs")
    assert (storage.load("game"), storage.save("game", {}), storage.set_aside("game")) == (None, False, None)
    assert store.read_bytes() == b"theirs"


@pytest.mark.parametrize(
    ("tail", "saves"),
    [
        (20, 30),
        (5000, 3),
        pytest.param(600, 100, marks=pytest.mark.long),
        pytest.param(9000, 40, marks=pytest.mark.long),
    ],
)
def test_a_power_cut_in_any_write_leaves_the_old_state_or_the_new(tail, saves):
    seen = on_littlefs("cuts", tail, saves)
    print(seen)
    assert (seen["other"], seen["stuck"]) == (0, 0)
    assert seen["old"] > seen["new"] >= saves
    if saves >= 30:  # This many saves make littlefs compact the folder's metadata, which is its most delicate moment.
        assert seen["compactions"] > 1


@pytest.mark.parametrize(("tail", "rounds"), [(20, 30), (4050, 3)])
def test_a_power_cut_while_a_round_is_appended_leaves_the_old_state_or_the_new(tail, rounds):
    seen = on_littlefs("extensions", tail, rounds)
    assert seen["other"] == 0
    assert seen["old"] > seen["new"] >= rounds


@pytest.mark.parametrize("tail", [20, 4050])
def test_a_power_cut_while_a_game_is_ended_leaves_the_old_state_or_the_new(tail):
    seen = on_littlefs("endings", tail)
    assert seen["other"] == 0
    assert seen["old"] > seen["new"] >= 1


def test_a_full_store_keeps_the_old_state_and_no_draft():
    assert on_littlefs("full") == {"saved": False, "names": ["game"], "kept": True, "small_one_saved": True}


def test_a_rotten_block_gives_the_right_state_or_none():
    seen = on_littlefs("rotten")
    assert seen["other"] == 0
    assert seen["none"] >= 2
