"""Write exactly the files that go on a device: main.py, bytecode, and the pictures and texts for one board.

`zvonek flash` does this for you. Files in DIR that zvonek did not write are never deleted or replaced.

example:
  zvonek build --board t-display --out build
"""

import argparse
from pathlib import Path

from zvonek_tools import boards
from zvonek_tools.build import decks, device_files, notes
from zvonek_tools.output import write_folder
from zvonek_tools.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    boards.add_argument(parser)
    decks.add_argument(parser)
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="the folder to write")


def run(args: argparse.Namespace) -> None:
    board = boards.chosen(args.board)
    files = device_files(board, decks.chosen(args.deck))
    write_folder(args.out, files)
    for note in notes([board]):
        print(printable(note))
    size = sum(map(len, files.values()))
    print(printable(f"Wrote {len(files)} files ({size // 1000} kB) for {board.name} to {args.out}"))
