"""On real MicroPython, idle ticks and void presses allocate nothing, and a flip next to nothing."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from support.sitting import setup_for
from zvonek_tools import paths
from zvonek_tools.virtual import interpreter

SCRIPT = Path(__file__).parents[2] / "support" / "micropython" / "play_heap.py"


@pytest.mark.parametrize("game", ["bell", "cottage"])
def test_a_whole_game_beside_a_masher(game):
    setup = setup_for(game, 6, bots=[0, 1, 2, 3, 2, 0], ages=[2, 0, 0, 0, 0, 0], even=True)
    command = [interpreter.find(), SCRIPT, json.dumps(setup)]
    environment = os.environ | {"MICROPYPATH": f"{paths.PACKAGE.parent}:{paths.LIB}"}
    result = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", timeout=120)
    assert result.returncode == 0, result.stdout + result.stderr
    figures = json.loads(result.stdout)
    assert figures["locked"] > 10_000
    assert figures["flips"] >= 30
    assert figures["bytes_a_flip"] <= 64
