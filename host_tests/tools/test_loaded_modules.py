"""Users' commands load no measuring tool. This covers the modules loaded by name, which import-linter cannot follow."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from zvonek_tools.cli import COMMANDS

ROOT = Path(__file__).resolve().parents[2]
MEASURING = tuple(f"zvonek_tools.{name}" for name in ("bench", "film", "probe", "virtual.costs", "virtual.timing"))
RUN_AND_LIST_MODULES = """
import atexit, pathlib, sys
from zvonek_tools.cli import main
atexit.register(lambda: pathlib.Path("modules.txt").write_text(" ".join(sys.modules)))
sys.exit(main())
"""


def measuring_tools_loaded_by(folder, *arguments):
    search = os.pathsep.join(str(ROOT / name) for name in ("firmware", "tools"))
    command = [sys.executable, "-c", RUN_AND_LIST_MODULES, *arguments]
    subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONPATH": search}, check=True)
    return [name for name in (folder / "modules.txt").read_text().split() if name.startswith(MEASURING)]


@pytest.mark.parametrize("command", COMMANDS)
def test_only_bench_and_film_start_with_measuring_tools(tmp_path, command):
    assert bool(measuring_tools_loaded_by(tmp_path, command, "--help")) == (command in ("bench", "film"))


@pytest.mark.parametrize("records", sorted(ROOT.glob("host_tests/records/*.jsonl")), ids=lambda path: path.stem)
def test_retelling_a_game_loads_none(tmp_path, records):
    assert measuring_tools_loaded_by(tmp_path, "replay", records) == []


def test_building_with_an_own_deck_loads_none(tmp_path):
    deck = ROOT / "host_tests/stored/2/deck.toml"
    assert measuring_tools_loaded_by(tmp_path, "build", "--deck", deck, "--out", "out") == []
