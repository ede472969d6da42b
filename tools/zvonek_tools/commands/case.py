"""Make a board's case: STL files for a 3D printer, a picture, and a PDF template for a shoe box or a lunch box.

Nothing here has been printed or wired yet. Print test-piece.stl first, and try your buttons and display in it.
The [case] keys of a board file correct any dimension. Files in DIR that zvonek did not write are left alone.

example:
  zvonek case --out my-case
"""

import argparse
from pathlib import Path

from zvonek_tools import boards
from zvonek_tools.case.files import UNTRIED, case_files, notes
from zvonek_tools.output import write_folder
from zvonek_tools.terminal import printable

_PURPOSES = {
    "test-piece.stl": "checks that your parts fit the holes and mounts",
    "top.stl": "prints face down, as it lies; no part needs supports",
    "bottom.stl": "needs a bed of 215 mm",
    "battery-door.stl": "closes with screws",
    "case.png": "how it looks with its grooves painted: from above, from below and in section",
    "template.pdf": "for a box from home: where to drill, and the wiring",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    boards.add_argument(parser)
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="the folder to write")


def run(args: argparse.Namespace) -> None:
    board = boards.chosen(args.board)
    files = case_files(board)
    write_folder(args.out, files)
    print(printable(f"Wrote the case for {board.name} to {args.out}"))
    for name in files:
        print(f"  {name:18}{_PURPOSES[name]}")
    print("", *map(printable, notes(board)), UNTRIED["en"], "`zvonek boards B` lists what to buy.", sep="\n")
