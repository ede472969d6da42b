"""Retell game records move by move, with the reason for each verdict.

A file holds one record, or one a line. `zvonek pull` and `zvonek film --record` write them,
and you can type your own:

  {"game": "bell", "stacks": [["BP", "S"], ["BP", "L"], ["L"]], "moves": ["flip", "flip", "ring 3"]}

examples:
  zvonek replay game.json
  zvonek replay --json games.jsonl
"""

import argparse
import json
from pathlib import Path

from zvonek_tools.records.replay import final_states, story
from zvonek_tools.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the game records")
    parser.add_argument("--json", action="store_true", help="print only each record's final state, as one line of JSON")


def run(args: argparse.Namespace) -> None:
    for line in map(json.dumps, final_states(args.file)) if args.json else map(printable, story(args.file)):
        print(line)
