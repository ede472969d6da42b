"""The three recipes of docs/architecture.md, followed in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from zvonek_tools import boards
from zvonek_tools.errors import ZvonekError
from zvonek_tools.film.hands import Hands
from zvonek_tools.film.tour import Tour
from zvonek_tools.probe import when
from zvonek_tools.virtual.handheld import Handheld

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def board_file(tmp_path):
    """The whole board that the manual shows, with three seats."""
    path = tmp_path / "my-board.toml"
    path.write_text(
        re.search(r"```toml\n(.*?)```", (ROOT / "docs/board-files.md").read_text("utf-8"), re.S)[1], "utf-8"
    )
    return path


def insert_before(path, mark, addition):
    text = path.read_text("utf-8")
    assert mark in text
    path.write_text(text.replace(mark, addition + mark), "utf-8")


def build_with_a_new_game_and_language(project, board_file):
    for folder in ("firmware", "boards", "tools/zvonek_tools"):
        shutil.copytree(ROOT / folder, project / folder, ignore=shutil.ignore_patterns("web", "__pycache__"))
    firmware = project / "firmware"
    shutil.copy(firmware / "text/en.toml", firmware / "text/xx.toml")
    shutil.copytree(ROOT / "docs/example-game", firmware / "zvonek", dirs_exist_ok=True)
    insert_before(firmware / "zvonek/screens/games.py", '("cottage", (', '("star", (), False), ')
    insert_before(firmware / "art/pictures.toml", '"cottage", "again"', '"star", ')
    for language in firmware.glob("text/*.toml"):
        insert_before(language, "\ncottage = ", '\nstar = "Catch a Star"')
    search = os.pathsep.join([str(firmware), str(project / "tools")])
    command = [sys.executable, "-m", "zvonek_tools", "build", "--board", board_file, "--out", project / "out"]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": search}, check=True)
    return project / "out"


@pytest.mark.long
def test_a_new_game_in_a_new_language_on_a_new_board_survives_a_power_cut_and_has_a_winner(tmp_path, board_file):
    files = build_with_a_new_game_and_language(tmp_path / "project", board_file)
    board = boards.load(board_file)
    with Handheld(files, board, storage=tmp_path) as device:
        hands = Hands(device)
        hands.switch_on("xx")
        hands.start("star", [0, 2])
        hands.wait_until(when.rules("card").equals("star"))
        hands.wait(300)
        hands.tap(2)
        hands.wait(1000)
    with Handheld(files, board, storage=tmp_path) as device:
        hands = Hands(device)
        hands.switch_on()
        assert hands.scene == "paused"
        hands.hold()
        hands.wait_for("winner")
        assert hands.probe.result.scores == [0, 1]
        assert hands.probe.result.winners == [1]
        assert hands.probe.settings["language"] == "xx"


def test_the_tour_says_that_a_shipped_board_needs_six_seats(tmp_path, board_file):
    with pytest.raises(ZvonekError, match="seats 6 players, so my-board must"):
        Tour(tmp_path, boards.load(board_file), "en")
