"""Measure fairness, speed and memory, by running the built firmware on the virtual board.

Each figure is shown beside its target, and the exit status is 1 if one is missed. Two baselines get the same inputs: a
polled debouncer and a full-frame display. docs/fairness.md has the method.

With --port, drawing and the heap are measured on a real device instead, and shown beside the model's figures. Flash it
first, and name the same board. The device saves a game in progress, and restarts afterwards.

examples:
  zvonek bench
  zvonek bench --board devkit-ssd1306 --json
  zvonek bench --port /dev/ttyUSB0
"""

import argparse
import json
import tempfile
from pathlib import Path

from zvonek_tools import boards
from zvonek_tools.bench import drawing, report, targets
from zvonek_tools.bench.run import DEFAULT, LONG, measure
from zvonek_tools.build import build
from zvonek_tools.device.console import progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    boards.add_argument(parser)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--long", action="store_true", help="twice the races, longer games, and every family")
    where.add_argument("--port", metavar="P", help="measure on the device at this port, such as /dev/ttyUSB0 or COM3")


def run(args: argparse.Namespace) -> int:
    board = boards.chosen(args.board)
    if args.port is not None:
        measured = drawing.on_a_device(args.port)
        with tempfile.TemporaryDirectory() as scratch:
            build(board, Path(scratch))
            model = drawing.on_the_virtual_board(Path(scratch), board)
        comparison = {"board": board.name, "device": measured, "model": model}
        print(json.dumps(comparison, indent=2) if args.json else report.device(comparison))
        return 0

    sample = LONG if args.long else DEFAULT
    with progress("Measuring") as advance:
        figures = measure(board, sample, advance)
    goals = targets.for_board(board, sample.rig_races, sample.long)
    print(json.dumps(figures, indent=2) if args.json else report.benchmark(figures, goals))
    return 0 if all(goal.is_met(figures) for goal in goals) else 1
