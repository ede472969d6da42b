"""Fetch the device's current or last game as a game record.

A game in progress is saved first. The device then restarts, and offers to go on with it. FILE is replaced only if it
holds an earlier moment of the same game, or with --force.

examples:
  zvonek pull game.json
  zvonek replay game.json
"""

import argparse
import io
import json
import os
from pathlib import Path
from typing import Any

from zvonek.hw import storage
from zvonek_tools import device_game, userfile
from zvonek_tools.device import ports
from zvonek_tools.device.console import say
from zvonek_tools.device.files import Entry, Files
from zvonek_tools.device.link import Link
from zvonek_tools.device.sync import STORE
from zvonek_tools.errors import ZvonekError

_GAME = STORE + "/game"
_LARGEST_RECORD = 1 << 22


def add_arguments(parser: argparse.ArgumentParser) -> None:
    ports.add_argument(parser)
    parser.add_argument("--force", action="store_true", help="replace FILE whatever it holds")
    parser.add_argument("file", metavar="FILE", type=Path, help="where to write the record")


def run(args: argparse.Namespace) -> None:
    path: Path = args.file
    if path.is_dir():
        raise ZvonekError(f"{path} is a folder. Name a file, such as {path / 'game.json'}.")
    if not path.parent.is_dir():
        raise ZvonekError(f"There is no folder {path.parent}.")
    with Link(args.port or ports.find()) as link:
        stored = _fetch(Files(link))
    record = _to_record(stored)
    if path.is_file() and path.stat().st_size and not args.force and not _is_earlier_moment(path, record):
        raise ZvonekError(f"{path} exists and holds something else. Choose another name, or add --force.")
    _write(path, json.dumps(record, ensure_ascii=False) + "\n")
    say(f"Wrote {path}. `zvonek replay` retells it.")


def _fetch(files: Files) -> bytes:
    store = files.listing(STORE) if files.listing("/").get(STORE) == Entry(None) else {}
    if _GAME not in store:
        raise ZvonekError("The device holds no game yet. Play one, and try again.")
    return files.read(_GAME, store[_GAME].size or 0)


def _to_record(stored: bytes) -> dict[str, Any]:
    try:
        data, journal = storage.decode(io.BytesIO(stored))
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
    """A full disk must not cost the record that was there."""
    if not path.is_file():  # nothing to lose; it may also be /dev/stdout
        path.write_text(text, encoding="utf-8")
        return
    target = path.resolve()
    draft = target.with_name(f"{target.name}.{os.getpid()}.part")
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
