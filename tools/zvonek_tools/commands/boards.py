"""List the boards, or check one and show its parts and wiring.

With a board, it also draws the wiring as an SVG file, which any browser opens.

examples:
  zvonek boards
  zvonek boards devkit-ili9341
  zvonek boards my-board.toml --out wiring.svg
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from zvonek_tools import boards
from zvonek_tools.boards import diagram, notes, wiring
from zvonek_tools.case import shopping
from zvonek_tools.errors import ZvonekError
from zvonek_tools.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("board", metavar="B", nargs="?", help="a board's name, or the path of your own board file")
    parser.add_argument(
        "--out", metavar="FILE", type=Path, help="the diagram's file, or its folder (default: B-wiring.svg, here)"
    )


def run(args: argparse.Namespace) -> None:
    if args.board is not None:
        _show(boards.chosen(args.board), args.out or Path())
    elif args.out:
        raise ZvonekError(f"--out needs a board to draw, as in: zvonek boards {boards.DEFAULT} --out wiring.svg")
    else:
        _list()


def _list() -> None:
    everything = map(boards.load, boards.names())
    _print_columns([(b.name, f"{b.display.width}x{b.display.height}", b.title) for b in everything])
    print(f"\nThe default is {boards.DEFAULT}. `zvonek boards NAME` shows a board's parts and wiring.")


def _show(board: boards.Board, out: Path) -> None:
    print(printable(board.title))
    _print_items("Parts", shopping.electronics(board))
    _print_items("For the case, from `zvonek case`", shopping.for_the_case(board))
    if wires := wiring.wires(board):
        print("\nWires")
        _print_columns([("From the board's", "To", "At"), *wires])
    print("", *(printable(note.en) for note in (*notes.notes(board), *notes.advice(board))), sep="\n")
    path = out if out.suffix and not out.is_dir() else out / f"{board.name}-wiring.svg"
    _write_diagram(board, path)
    print(f"The wiring diagram is in {printable(str(path))}")


def _print_items(heading: str, items: Sequence[shopping.Item]) -> None:
    print(f"\n{heading} (about {sum(item.euros for item in items)} euros; all prices are estimates)")
    for item in items:
        print(printable(f"  {item.count:2}  {item.name.en}"))
        print(printable(f'        about {item.euros} EUR; search for "{item.search.en}"'))


def _write_diagram(board: boards.Board, path: Path) -> None:
    if path.exists() and not _is_ours(path):
        raise ZvonekError(f"{path} is not a diagram that zvonek drew, so it is left alone. Give --out another file.")
    if path.suffix.lower() != ".svg":
        raise ZvonekError(f"the diagram is an SVG file, so {path} would mislead. Give --out a name ending in .svg.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(diagram.sheet(board), encoding="utf-8")


def _is_ours(path: Path) -> bool:
    signature = diagram.SIGNATURE.encode()
    with path.open("rb") as file:
        return file.read(len(signature)) == signature


def _print_columns(rows: Sequence[Sequence[object]]) -> None:
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print("  " + "  ".join(map(str.ljust, row, widths)).rstrip())
