"""Persistent storage in small files, each of which is replaced atomically and checked by a CRC when it is read.

A stored file, `zvonek-data/NAME`, has three parts:

    zvonek 1 0a1b2c3d\\n    the format version, and the CRC-32 of all that follows this line
    {"sound": true}\\n      the data: one JSON object on one line
    ...                    the tail: any bytes, up to the end of the file

A save writes `NAME.new` and renames it, which littlefs does atomically. A file that is damaged, or has another
version, is set aside: it is renamed to the first free one of `NAME.aside1`, `NAME.aside2` and so on.

A full or broken flash must not stop a game, so apart from `open_file`, no function here that takes a name lets an
OSError out. The module runs on CPython too, for `zvonek pull`.
"""

import json
import os
import sys
from binascii import crc32
from errno import ENOENT
from typing import IO, Any, Iterator

FOLDER = "zvonek-data"

_PIECE_BYTES = 256

# A file's name maps to True once the file is known to be valid or absent, so that `save` may overwrite it. It maps to
# False while an unusable file could not be set aside.
_replaceable: dict[str, bool] = {}


def header(crc: int) -> bytes:
    return ("zvonek 1 %08x\n" % crc).encode()


def _exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError as error:
        if error.errno != ENOENT:  # Any other error leaves it unknown whether the file exists.
            raise
        return False
    return True


def read_data(file: IO[bytes]) -> dict[str, Any]:
    """Check a whole stored file, return its data, and leave it at the start of its tail.

    Raise ValueError if it is damaged or has another version.
    """
    first_line = file.readline()
    line = file.readline()
    data = json.loads(line) if first_line == header(_crc_of_tail(file, crc32(line))) else None
    if not isinstance(data, dict):
        raise ValueError
    return data


def pieces(file: IO[bytes]) -> Iterator[bytes]:
    """Yield the rest of a file in small pieces, so that a long tail needs no more heap than a short one."""
    while piece := file.read(_PIECE_BYTES):
        yield piece


def _crc_of_tail(file: IO[bytes], crc: int) -> int:
    """Continue `crc` over the rest of the file, and go back to where that began."""
    start = file.tell()
    for piece in pieces(file):
        crc = crc32(piece, crc)
    file.seek(start)
    return crc


def open_file(name: str) -> IO[bytes]:
    """Open any stored file for reading. Unlike `load`, this raises if it cannot, and sets nothing aside."""
    return open(FOLDER + "/" + name, "rb")  # type: ignore[no-any-return]  # The stubs give `open` no type.


def rename(name: str, new_name: str) -> bool:
    """Rename a file, replacing any file called `new_name`, and return whether that worked. It works on a full flash."""
    try:
        os.rename(FOLDER + "/" + name, FOLDER + "/" + new_name)
    except OSError:
        return False
    return True


def load(name: str) -> dict[str, Any] | None:
    """Return the data that was last saved under this name, or None. An unreadable file is set aside."""
    data = None
    try:
        with open_file(name) as file:
            data = read_data(file)
    except Exception as error:  # A huge or deeply nested file gives MemoryError or RuntimeError.
        if not (isinstance(error, OSError) and error.errno == ENOENT):
            set_aside(name)
    _replaceable.setdefault(name, True)
    return data


def save(name: str, data: dict[str, Any], tail: bytes | bytearray | memoryview = b"") -> bool:
    """Replace the stored file. Return False if the flash is full or broken, in which case the old file is intact."""
    if name not in _replaceable:
        load(name)
    if not _replaceable[name]:
        set_aside(name)
        if not _replaceable[name]:
            return False
    draft = FOLDER + "/" + name + ".new"
    try:
        line = json.dumps(data).encode() + b"\n"
        if not _exists(FOLDER):
            os.mkdir(FOLDER)
        with open(draft, "wb") as file:
            file.write(header(crc32(tail, crc32(line))))
            file.write(line)
            file.write(tail)
        os.rename(draft, draft[:-4])
    except OSError:
        return _abandon(draft)
    return True


def extend(name: str, more: bytes | memoryview) -> bool:
    """Append `more` to the tail of a file that was just saved or loaded, atomically, and return whether that worked.

    The old contents are copied in small pieces, so a long file needs no more heap than a short one.
    """
    draft = FOLDER + "/" + name + ".new"
    try:
        piece = bytearray(128)
        with open(draft[:-4], "rb") as old, open(draft, "wb") as file:
            # The old CRC is continued, not recomputed, so that damage to the old part is still detected.
            file.write(header(crc32(more, int(old.readline()[-9:-1], 16))))
            while (size := old.readinto(piece)) == len(piece):
                file.write(piece)
            file.write(piece[:size])
            file.write(more)
        os.rename(draft, draft[:-4])
    except (OSError, ValueError):
        return _abandon(draft)
    return True


def replace_data(name: str, data: dict[str, Any]) -> bool:
    """Like `save`, for a file that was just loaded and that keeps its tail."""
    draft = FOLDER + "/" + name + ".new"
    try:
        line = json.dumps(data).encode() + b"\n"
        with open(draft[:-4], "rb") as old, open(draft, "wb") as file:
            old.readline()
            old.readline()
            file.write(header(_crc_of_tail(old, crc32(line))))
            file.write(line)
            for piece in pieces(old):
                file.write(piece)
        os.rename(draft, draft[:-4])
    except OSError:
        return _abandon(draft)
    return True


def _abandon(draft: str) -> bool:
    try:
        os.remove(draft)
    except OSError:
        pass
    return False


def keep_traceback(error: Exception) -> None:
    """Write the error's traceback to `error.txt` as plain text, in place of the previous one."""
    try:
        if not _exists(FOLDER):
            os.mkdir(FOLDER)
        with open(FOLDER + "/error.txt", "w") as file:
            sys.print_exception(error, file)  # type: ignore[attr-defined, unused-ignore]
    except OSError:
        pass


def set_aside(name: str) -> None:
    """Rename a file that cannot be used, so that the next save does not overwrite it."""
    _replaceable[name] = False
    try:
        path = FOLDER + "/" + name
        number = 1
        while _exists("%s.aside%d" % (path, number)):
            number += 1
        if _exists(path):
            os.rename(path, "%s.aside%d" % (path, number))
        _replaceable[name] = True
    except OSError:
        pass
