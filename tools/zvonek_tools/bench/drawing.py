"""Runs micropython/flips.py, to measure the full-frame baseline or to compare a real device with the model."""

import json
import tempfile
from pathlib import Path
from typing import Any

from zvonek_tools.bench import scripts
from zvonek_tools.boards import Board
from zvonek_tools.device.link import ScriptFailed
from zvonek_tools.device.script import run_script
from zvonek_tools.errors import ZvonekError
from zvonek_tools.virtual.handheld import Handheld


def full_frame(files: Path, board: Board) -> dict[str, int]:
    """Measure one card flip of the full-frame baseline on the virtual board."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        # The frame does not fit into the chip's heap beside a game, so the baseline gets a larger one.
        _handheld(files, board, scratch, "full_frame_on_the_board()", heap=600_000, areas=False) as device,
    ):
        device.run_until("ready", 60_000)
        device.counters(reset=True)
        began_us = device.now_us + 1000  # The script sleeps for 1 ms before the flip.
        device.run(1000)
        counters, flip_us = device.counters(), device.now_us - began_us
    # The baseline blocks while it sends a frame. A press just after one has begun waits for that frame and the next.
    return {"bus_bytes_per_flip": counters.bus_bytes, "flip_us": flip_us, "press_to_feedback_us": 2 * flip_us}


def on_the_virtual_board(files: Path, board: Board) -> dict[str, int]:
    with tempfile.TemporaryDirectory() as scratch, _handheld(files, board, scratch, "check_the_model()") as device:
        device.run(60_000)
        return dict(json.loads(device.console))


def on_a_device(port: str) -> dict[str, int]:
    try:
        printed = run_script(scripts.program("flips", "check_the_model()"), port)
    except ScriptFailed as error:
        raise ZvonekError(f"{error}\nThe measurements need this version on the device: run `zvonek flash`.") from error
    return dict(json.loads(printed))


def _handheld(files: Path, board: Board, scratch: str, call: str, **heap: Any) -> Handheld:
    entry = scripts.entry(Path(scratch), "flips", call)
    return Handheld(files, board, entry=entry, pictures=False, timed=True, **heap)
