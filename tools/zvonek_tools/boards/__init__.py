"""Board files: finding one by name or path, and reading it into a checked `Board`."""

import argparse
import sys
from difflib import get_close_matches
from pathlib import Path

from zvonek_tools import paths
from zvonek_tools.boards import unsupported
from zvonek_tools.boards.model import Board, BoardFile
from zvonek_tools.boards.pins import check_pins
from zvonek_tools.errors import ZvonekError
from zvonek_tools.terminal import printable
from zvonek_tools.tomlfile import folded

__all__ = ["DEFAULT", "Board", "add_argument", "chosen", "load", "names"]

DEFAULT = "devkit-ili9341"  # the ladybird, which the building guide describes


def names() -> list[str]:
    """The boards that come with Zvonek, the default first."""
    return sorted((path.stem for path in paths.BOARDS.glob("*.toml")), key=lambda name: (name != DEFAULT, name))


def load(name_or_path: str | Path) -> Board:
    """Read and check a board file. An error raises ZvonekError, and warnings are kept in `Board.warnings`."""
    name = str(name_or_path).strip().lower()
    if name in names():
        return _read(paths.BOARDS / f"{name}.toml")
    if name and Path(name_or_path).exists():
        return _read(Path(name_or_path))
    if why := unsupported.BOARDS.get(str(folded(name))):
        raise ZvonekError(f'there is no board "{name_or_path}". {why}')
    close = get_close_matches(name, names(), n=1)
    guess = f" Did you mean {close[0]}?" if close else ""
    raise ZvonekError(
        f'there is no board or file "{name_or_path}".{guess} '
        f"Give the path of your own board file, or one of: {', '.join(names())}."
    )


def _read(path: Path) -> Board:
    file = BoardFile.read(path, 'dc = 21, diagonal = 1.3, invert = true, driver = "st7789" or seats = [4, 13]')
    board = Board.model_construct(name=path.stem, **dict(file))
    return board.model_copy(update={"title": file.title or path.stem, "warnings": check_pins(board, path)})


def chosen(name_or_path: str) -> Board:
    """Load the board that a command was given, and print its warnings."""
    board = load(name_or_path)
    for warning in board.warnings:
        print(f"zvonek: warning: {printable(warning)}", file=sys.stderr)
    return board


def add_argument(parser: argparse.ArgumentParser, *, asks_the_device: bool = False) -> None:
    default = f"the one that the device has, or {DEFAULT} for a new one" if asks_the_device else DEFAULT
    parser.add_argument(
        "--board",
        metavar="B",
        default=None if asks_the_device else DEFAULT,
        help=f"a name from `zvonek boards`, or the path of your own board file (default: {default})",
    )
