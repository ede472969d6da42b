"""Make a board's case: STL files for a 3D printer, a picture, and a PDF template for a shoe box or a lunch box.

Nothing here has been printed or wired yet. Print test-piece.stl first, and try your buttons and display in it.
The [case] keys of a board file correct any dimension. Files in DIR that zvonek did not write are left alone.

examples:
  zvonek case --out my-case
  zvonek case --out my-case --bed 180       a rounder ladybird, for a small printer
  zvonek case --out my-case --name Anička   with her name on the lid
"""

import argparse
from pathlib import Path

from zvonek_tools import boards
from zvonek_tools.case import nameplate
from zvonek_tools.case.files import case_files, notes
from zvonek_tools.case.outlines import BY_BED, FULL
from zvonek_tools.output import write_folder
from zvonek_tools.terminal import printable

_PURPOSES = {
    "test-piece.stl": "checks that your parts fit the holes and mounts",
    "top.stl": "prints face down, as it lies; no part needs supports",
    "bottom.stl": "needs a bed of {bed} mm",
    "battery-door.stl": "closes with screws",
    "case.png": "how it looks with its grooves painted: from above, from below and in section",
    "template.pdf": "for a box from home: a ladybird to colour and drill, and the wiring",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    boards.add_argument(parser)
    parser.add_argument(
        "--bed",
        metavar="MM",
        type=int,
        choices=sorted(BY_BED),
        default=FULL.bed,
        help="the size of the printer's bed: %(choices)s (default: %(default)s)",
    )
    parser.add_argument("--name", metavar="TEXT", help=f"a name of up to {nameplate.LONGEST} characters for the lid")
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="the folder to write")


def run(args: argparse.Namespace) -> None:
    board = boards.chosen(args.board)
    files = case_files(board, BY_BED[args.bed], "" if args.name is None else nameplate.tidied(args.name))
    write_folder(args.out, files, keeps_a_list=True)
    print(printable(f"Wrote the case for {board.name} to {args.out}"))
    for name in files:
        print(f"  {name:18}{_PURPOSES[name].format(bed=args.bed)}")
    print("", *(printable(note.en) for note in notes(board)), sep="\n")
    print("Nothing here has been printed or wired yet, and no part was measured. Print the test piece first.")
    print("`zvonek boards B` lists what to buy.")
