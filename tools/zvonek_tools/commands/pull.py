"""Fetch the device's current or last game as a game record.

A game in progress is saved first. The device then restarts, and offers to go on with it. FILE is replaced only if it
holds an earlier moment of the same game, or with --force.

After a crash the device keeps a report of it, which --error shows or writes to a file.

examples:
  zvonek pull game.json
  zvonek replay game.json
  zvonek pull --error
"""

import argparse
import io
import json
import os
from pathlib import Path
from typing import Any

from zvonek.hw import aside, storage
from zvonek.saves import FILE
from zvonek.stored_game import ENDED_FILE
from zvonek_tools import device_game, userfile
from zvonek_tools.device import ports
from zvonek_tools.device.console import say
from zvonek_tools.device.files import Entry, Files
from zvonek_tools.device.link import Link
from zvonek_tools.device.sync import STORE
from zvonek_tools.errors import ZvonekError
from zvonek_tools.terminal import printable

_ERROR = "error.txt"
_TERMINAL = Path("-")
_LARGEST_RECORD = 1 << 22


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ports.add_argument(parser)
    parser.add_argument("--force", action="store_true", help="replace FILE whatever it holds")
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("file", metavar="FILE", type=Path, nargs="?", help="where to write the record")
    what.add_argument(
        "--error", metavar="FILE", type=Path, nargs="?", const=_TERMINAL, help="fetch the last crash's report instead"
    )


def run(args: argparse.Namespace) -> None:
    path: Path = args.error or args.file
    if path.is_dir():
        example = path / ("error.txt" if args.error else "game.json")
        raise ZvonekError(f"{path} is a folder. Name a file, such as {example}.")
    if not path.parent.is_dir():
        raise ZvonekError(f"There is no folder {path.parent}.")
    with Link(args.port or ports.find()) as link:
        stored = _fetch(Files(link), is_report=bool(args.error))
    is_free = args.force or not (path.is_file() and path.stat().st_size)
    if args.error:
        _keep_report(stored, path, is_free)
    else:
        _keep_game(stored, path, is_free)


def _fetch(files: Files, is_report: bool) -> bytes | None:
    """Read the crash report or the current game. A game set aside for another board is preferred to an ended one."""
    store = files.listing(STORE) if files.listing("/").get(STORE) == Entry(None) else {}
    names = [path.removeprefix(STORE + "/") for path, entry in store.items() if not entry.is_folder]
    wanted = [_ERROR] if is_report else [FILE, *aside.among(names, FILE), ENDED_FILE]
    return next((files.read(f"{STORE}/{name}") for name in wanted if name in names), None)


def _keep_report(stored: bytes | None, path: Path, is_free: bool) -> None:
    if not stored:
        raise ZvonekError("The device holds no report of a crash.")
    report = stored.decode("utf-8", "replace").replace("\r\n", "\n")
    if path == _TERMINAL:
        print(printable(report.rstrip()))
        return
    if not is_free:
        raise _taken(path)
    _write(path, report)
    say(f"Wrote {path}.")


def _keep_game(stored: bytes | None, path: Path, is_free: bool) -> None:
    if stored is None:
        raise ZvonekError("The device holds no game yet. Play one, and try again.")
    record = _to_record(stored)
    if not is_free and not _is_earlier_moment(path, record):
        raise _taken(path)
    _write(path, json.dumps(record, ensure_ascii=False) + "\n")
    say(f"Wrote {path}. `zvonek replay` retells it.")


def _taken(path: Path) -> ZvonekError:
    return ZvonekError(f"{path} exists and may hold something else. Choose another name, or add --force.")


def _to_record(stored: bytes) -> dict[str, Any]:
    try:
        file = io.BytesIO(stored)
        data, journal = storage.read_data(file), file.read()
        return device_game.to_record(data["setup"], data["start"], journal)
    except (LookupError, TypeError, ValueError) as error:
        raise ZvonekError(
            "The game on the device cannot be read: it is damaged, or a newer version of Zvonek saved it."
        ) from error


def _is_earlier_moment(path: Path, record: dict[str, Any]) -> bool:
    """Whether the file has the same deal and options as the record, and no move that the record lacks."""
    try:
        earlier = json.loads(userfile.read_text(path, _LARGEST_RECORD))
        moves = record["moves"][: len(earlier["moves"])]
        return bool(earlier | {"notes": None} == record | {"notes": None, "moves": moves})
    except (LookupError, RecursionError, TypeError, ValueError, ZvonekError):
        return False


def _write(path: Path, text: str) -> None:
    """Replace an existing file through a temporary one, so that a full disk does not destroy its content."""
    if not path.is_file():  # There is no content to protect, and the path may be /dev/stdout.
        path.write_text(text, encoding="utf-8")
        return
    target = path.resolve()
    draft = target.with_name(f"{target.name}.{os.getpid()}.part")
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
