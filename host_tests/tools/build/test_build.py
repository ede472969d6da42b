import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from zvonek.catalogue import GAMES
from zvonek_tools import boards, output
from zvonek_tools.build import contents, device_files
from zvonek_tools.cli import COMMANDS, main
from zvonek_tools.errors import ZvonekError


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_build_is_main_the_boards_configuration_one_archive_and_its_version(built):
    assert sorted(files_in(built())) == ["main.py", "zvonek/board.json", "zvonek/firmware.bin", "zvonek/version.txt"]


def test_the_archive_lists_its_games_in_the_catalogues_order():
    assert json.loads(contents(boards.load(boards.DEFAULT))["games"]) == [spec.name for spec in GAMES]


def test_the_archive_holds_bytecode_and_no_source():
    files = contents(boards.load(boards.DEFAULT))
    assert [name for name in files if name.endswith(".py")] == []
    # The header says bytecode version 6 and names no architecture, so there is no native code.
    assert {content[:3] for name, content in files.items() if name.endswith(".mpy")} == {b"M\x06\x00"}


@pytest.mark.parametrize(
    ("board", "parts"),
    [
        ("devkit-st7789", {"st7789", "spi_panel"}),
        ("m5stack-basic", {"ili9341", "st7789", "spi_panel"}),
        ("devkit-ssd1306", {"ssd1306"}),
    ],
)
def test_a_build_holds_only_its_boards_driver_and_any_that_a_cure_needs(board, parts):
    everyones = {"st7789", "ili9341", "ssd1306", "spi_panel"}
    assert {Path(name).stem for name in contents(boards.load(board))} & everyones == parts


@pytest.mark.parametrize("board", ["devkit-st7789", "devkit-ili9341", "t-display", "devkit-ssd1306"])
def test_no_picture_or_text_needs_a_large_block_of_the_heap(board):
    files = contents(boards.load(board))
    assert max(len(content) for name, content in files.items() if name.startswith(("art/", "text/"))) < 8000


def test_another_process_builds_the_same_bytes(tmp_path):
    """Otherwise `flash` would copy files that have not changed."""
    out = tmp_path / "příliš žluťoučký kůň"
    command = [sys.executable, "-m", "zvonek_tools", "build", "--board", "devkit-ssd1306", "--out", out]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "7", "PYTHONIOENCODING": "ascii"})
    assert files_in(out) == device_files(boards.load("devkit-ssd1306"))


def test_our_stale_files_go_and_other_peoples_stay(tmp_path):
    output.write_folder(tmp_path, {"a/stale": b"1", "a/edited": b"2", "kept": b"3"})
    (tmp_path / "a/edited").write_bytes(b"mine now")
    (tmp_path / "a/notes").write_bytes(b"mine")
    output.write_folder(tmp_path, {"kept": b"4"})
    assert files_in(tmp_path) == {"a/edited": b"mine now", "a/notes": b"mine", "kept": b"4"}


def test_a_copy_of_a_build_is_ours_too(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    output.write_folder(tmp_path / "first", {"stale": b"1", "kept": b"2"})
    copy = shutil.copytree(tmp_path / "first", tmp_path / "copy")
    output.write_folder(copy, {"kept": b"3"})
    assert files_in(copy) == {"kept": b"3"}


def test_a_folders_list_cannot_name_a_file_outside_it(tmp_path):
    (tmp_path / "mine").write_bytes(b"")
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / output.LIST).write_text(json.dumps([["../mine", hashlib.sha256().hexdigest()]]))
    output.write_folder(tmp_path / "out", {"kept": b""}, keeps_a_list=True)
    assert (tmp_path / "mine").exists()


def test_a_folder_of_ours_goes_with_its_last_file(tmp_path):
    output.write_folder(tmp_path, {"a/b/stale": b"1", "kept": b"2"})
    (tmp_path / "mine").mkdir()
    output.write_folder(tmp_path, {"kept": b"2"})
    assert sorted(path.name for path in tmp_path.iterdir()) == ["kept", "mine"]


@pytest.mark.parametrize("theirs", ["main.py", "zvonek", "zvonek/art.bin/inside"])
def test_nothing_is_written_if_a_strangers_file_is_in_the_way(tmp_path, theirs):
    (tmp_path / theirs).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / theirs).write_bytes(b"mine")
    with pytest.raises(ZvonekError, match="is in the way"):
        output.write_folder(tmp_path, {"first": b"", "main.py": b"ours", "zvonek/art.bin": b"ours"})
    assert files_in(tmp_path) == {theirs: b"mine"}


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_explains_itself_with_an_example(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert f"  zvonek {command}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["build", "--board", "devkit-st7798", "--out", "x"], "Did you mean devkit-st7789?"),
        (["build", "--board", "devkit-ssd1306", "--out", "taken"], "taken is a file"),
        (["film", "--out", "nowhere/x.gif"], "a folder that exists"),
        (["film", "--out", "x", "--record", "x"], "the same file"),
    ],
)
def test_a_mistake_gets_a_message(arguments, message, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").touch()
    assert main(arguments) == 1
    assert message in capsys.readouterr().err
