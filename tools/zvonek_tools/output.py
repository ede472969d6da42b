"""Writes a folder of results without ever harming a file that we did not write.

A build must hold exactly the device's files, so the list of what we wrote cannot be stored among them. It is kept in
the user's cache, with a hash of each file. Without that list nothing is deleted or replaced.
"""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from zvonek_tools.errors import ZvonekError


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _note_for(folder: Path) -> Path:
    return user_cache_path("zvonek") / "written" / _digest(bytes(folder.resolve()))


def _still_ours(folder: Path) -> set[str]:
    try:
        written = json.loads(_note_for(folder).read_text("utf-8"))
    except (OSError, ValueError):
        return set()
    return {
        name
        for name, digest in written
        if (folder / name).is_file() and _digest((folder / name).read_bytes()) == digest
    }


def _remember(folder: Path, files: list[tuple[str, bytes]]) -> None:
    note = _note_for(folder)
    with suppress(OSError):  # If the cache is read-only, the only harm is that the next run replaces nothing.
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(json.dumps([(name, _digest(content)) for name, content in files]), encoding="utf-8")


def _obstacle(folder: Path, name: str, content: bytes) -> Path | None:
    path = folder / name
    if path.is_symlink() or path.is_dir() or (path.exists() and path.read_bytes() != content):
        return path
    return next((folder / parent for parent in Path(name).parents if (folder / parent).is_file()), None)


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    """Write `files`, remove what an earlier run wrote and this one does not, and leave all other files alone."""
    if folder.exists() and not folder.is_dir():
        raise ZvonekError(f"{folder} is a file; name a folder")
    ours = _still_ours(folder)
    for name, content in files.items():
        if name not in ours and (obstacle := _obstacle(folder, name, content)):
            raise ZvonekError(
                f"{obstacle} is in the way: zvonek did not write it there, or it has changed since. "
                "Move it, or name another folder."
            )
    _remember(folder, [*files.items(), *((name, (folder / name).read_bytes()) for name in ours)])
    for name in ours - set(files):
        (folder / name).unlink()
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # rmdir fails unless the folder is now empty.
                (folder / parent).rmdir()
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
