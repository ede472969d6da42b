"""Backs up a device's files before its chip is erased, and restores them afterwards.

The backup is a zip file on the computer, named after the chip's serial number, so the next flash still restores it if
the cable is pulled in between. The zip file is kept afterwards.
"""

import itertools
import os
import time
import zipfile
from pathlib import Path

import platformdirs

from zvonek_tools.device.console import progress, say
from zvonek_tools.device.files import DRAFT, Changes, DeviceFull, Entry, Files, backup_name
from zvonek_tools.device.link import ScriptFailed
from zvonek_tools.device.sync import MAIN, PACKAGE, SIGNATURE
from zvonek_tools.errors import ZvonekError

_WAITING = ".waiting.zip"
_BOOT = "/boot.py"


def folder() -> Path:
    return platformdirs.user_data_path("zvonek") / "rescued"


def read_all(files: Files) -> tuple[dict[str, bytes | None], list[str]]:
    """Every file and folder (None) that a flash would not bring back, and the paths that could not be read."""
    entries = files.listing("/", deep=True)
    entries = {path: entry for path, entry in entries.items() if not _is_replaceable(path, entry)}
    total = sum(entry.size or 0 for entry in entries.values())
    rescued: dict[str, bytes | None] = {}
    unreadable = []
    done = 0
    with progress("Rescuing files") as report:
        for path, entry in entries.items():
            try:
                rescued[path] = None if entry.size is None else files.read(path)
            except ScriptFailed:
                unreadable.append(path)
            done += entry.size or 0
            report(done / total if total else 1)
    if (rescued.get(MAIN) or b"").startswith(SIGNATURE):
        del rescued[MAIN]
    return rescued, unreadable


def keep(rescued: dict[str, bytes | None], serial_number: str) -> None:
    if not rescued:
        return
    folder().mkdir(parents=True, exist_ok=True)
    stems = (f"{serial_number}-{time.strftime('%Y%m%d')}-{number:03}" for number in itertools.count(1))
    stem = next(stem for stem in stems if not any(folder().glob(stem + ".*")))
    draft = folder() / (stem + ".part")
    with draft.open("xb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, content in rescued.items():
                archive.writestr(path[1:] + ("/" if content is None else ""), content or b"")
        file.flush()
        os.fsync(file.fileno())  # The chip is about to be erased, which makes this the only copy.
    say(f"The device's files are safe in {draft.rename(folder() / (stem + _WAITING))}")


def put_back(files: Files, serial_number: str) -> None:
    """Restore every backup of this chip that has not been restored yet, the newest first."""
    for waiting in sorted(folder().glob(f"{serial_number}-*{_WAITING}"), reverse=True):
        changes = _changes(files, _unpack(waiting))
        backup = waiting.with_name(waiting.name.removesuffix(_WAITING) + ".zip")
        try:
            with progress("Putting files back") as report:
                files.apply(changes, report)
            outcome = "The rescued files are back on the device."
        except DeviceFull:
            outcome = "Not all of the rescued files fit on the device."
        say(f"{outcome} A copy stays in {waiting.replace(backup)}")


def _is_replaceable(path: str, entry: Entry) -> bool:
    return path.startswith(PACKAGE + "/") or path == (PACKAGE if entry.is_folder else DRAFT)


def _unpack(waiting: Path) -> dict[str, bytes | None]:
    try:
        with zipfile.ZipFile(waiting) as archive:
            return {
                "/" + item.filename.rstrip("/"): None if item.is_dir() else archive.read(item)
                for item in archive.infolist()
            }
    except Exception as error:  # zipfile passes on whatever its decompressors raise.
        raise ZvonekError(f"The rescued files in {waiting} cannot be read ({error}). Move it away to go on.") from error


def _changes(files: Files, rescued: dict[str, bytes | None]) -> Changes:
    """The writes that restore the files. If a name is now taken, the rescued file gets a backup name instead."""
    present = files.listing("/", deep=True, checked=True)
    if _BOOT in present and _is_only_comments(files.read(_BOOT)):
        del present[_BOOT]  # MicroPython's default boot.py has only comments, so it may be overwritten.
    changes = Changes()
    moved: dict[str, str] = {}
    for path, content in rescued.items():
        parent, _, name = path.rpartition("/")
        target = f"{moved.get(parent, parent)}/{name}"
        entry = Entry(None) if content is None else Entry.of(content)
        if present.get(target) == entry:
            continue
        if target in present:
            target = backup_name(target, {*present, *rescued})
        moved[path] = target
        changes.write(target, content)
    return changes


def _is_only_comments(source: bytes) -> bool:
    return all(line.lstrip()[:1] in (b"", b"#") for line in source.splitlines())
