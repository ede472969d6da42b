"""Writes a folder of results without ever harming a file that we did not write.

A list of what we wrote, with a hash of each file, tells our files from others. Without it nothing is deleted or
replaced. One copy of the list is in the user's cache. Another lies in the folder, so that it goes wherever the folder
is copied; but not in a build, which must hold exactly the device's files.
"""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from zvonek_tools.errors import ZvonekError

LIST = ".zvonek-files.json"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _cached_lists() -> Path:
    return user_cache_path("zvonek") / "written"


def _unchanged(folder: Path, list_file: Path) -> set[str]:
    """The files of a list that are in the folder, just as they were written."""
    try:
        return {
            name
            for name, digest in json.loads(list_file.read_text("utf-8"))
            if (path := folder / name).is_file()
            and path.resolve().is_relative_to(folder.resolve())
            and _digest(path.read_bytes()) == digest
        }
    except (OSError, TypeError, ValueError):
        return set()


def _remember(list_file: Path, files: list[tuple[str, bytes]]) -> None:
    with suppress(OSError):  # If the list cannot be written, the only harm is that the next run replaces nothing.
        list_file.parent.mkdir(parents=True, exist_ok=True)
        list_file.write_text(json.dumps([(name, _digest(content)) for name, content in files]), encoding="utf-8")


def _obstacle(folder: Path, name: str, content: bytes) -> Path | None:
    path = folder / name
    if path.is_symlink() or path.is_dir() or (path.exists() and path.read_bytes() != content):
        return path
    return next((folder / parent for parent in Path(name).parents if (folder / parent).is_file()), None)


def _list_of_the_original(folder: Path, name: str) -> set[str]:
    """The files that we wrote together with this one, if the folder is a copy of one that we wrote elsewhere."""
    lists = (_unchanged(folder, each) for each in _cached_lists().glob("*"))
    return max((names for names in lists if name in names), key=len, default=set())


def write_folder(folder: Path, files: dict[str, bytes], *, keeps_a_list: bool = False) -> None:
    """Write `files`, remove what an earlier run wrote and this one does not, and leave all other files alone."""
    if folder.exists() and not folder.is_dir():
        raise ZvonekError(f"{folder} is a file; name a folder")
    cached = _cached_lists() / _digest(bytes(folder.resolve()))
    ours = _unchanged(folder, cached) | _unchanged(folder, folder / LIST)
    for name, content in files.items():
        if name not in ours and (obstacle := _obstacle(folder, name, content)):
            ours |= _list_of_the_original(folder, name)
            if name not in ours:
                raise ZvonekError(
                    f"{obstacle} is in the way: zvonek did not write it there, or it has changed since. "
                    "Move it, or name another folder."
                )
    # Until every file is written, the cached list also has the old ones, in case this run is interrupted.
    _remember(cached, [*files.items(), *((name, (folder / name).read_bytes()) for name in ours)])
    for name in ours - set(files):
        (folder / name).unlink()
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # rmdir fails unless the folder is now empty.
                (folder / parent).rmdir()
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    if keeps_a_list:
        _remember(folder / LIST, list(files.items()))
