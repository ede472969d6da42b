"""Access to the device's file system, in few round trips.

mpremote's own copy takes a round trip for every 256 bytes, escapes most bytes as four characters, and writes in place.
Here requests are batched, deflated and base64-encoded, and a file is written under a temporary name and renamed once
its checksum matches.
"""

import ast
import base64
import math
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from zvonek_tools.device.console import Report
from zvonek_tools.device.link import ANSWER, Link, ScriptFailed
from zvonek_tools.errors import ZvonekError

DRAFT = "/zvonek.part"

AGENT = Path(__file__).parent / "micropython" / "agent.py"
_BLOCK = 4096  # bytes of a file in one statement
# A request has at most this many characters, because the device holds several copies of it while it compiles.
_BATCH = 8000
_WORK_TIME = 20  # seconds for changing many files, or checking a large one


class DeviceFull(ZvonekError):
    """The files do not fit."""


@dataclass(frozen=True)
class Entry:
    """A file, or a folder if `size` is None. `crc` is set if it was asked for and the file could be read."""

    size: int | None
    crc: int | None = None

    @classmethod
    def of(cls, content: bytes) -> "Entry":
        return cls(len(content), zlib.crc32(content))

    @property
    def is_folder(self) -> bool:
        return self.size is None


class Changes:
    """Steps for `Files.apply` to take in order. Each is atomic."""

    def __init__(self) -> None:
        self.statements: list[str] = []

    def remove(self, path: str, entry: Entry) -> None:
        self.statements.append(f"os.{'rmdir' if entry.is_folder else 'remove'}({path!a})")

    def rename(self, path: str, target: str) -> None:
        self.statements.append(f"os.rename({path!a},{target!a})")

    def write(self, path: str, content: bytes | None) -> None:
        """Write a file, or make a folder if `content` is None."""
        if content is None:
            self.statements.append(f"os.mkdir({path!a})")
            return
        self.statements.append(f"begin({DRAFT!a})")
        for start in range(0, len(content), _BLOCK):
            block = content[start : start + _BLOCK]
            shortest = min(block, zlib.compress(block, 9, wbits=12), key=len)
            self.statements.append(f"add({base64.b64encode(shortest)!r},{shortest is not block})")
        self.statements.append(f"finish({DRAFT!a},{zlib.crc32(content)},{path!a})")


@dataclass(frozen=True)
class Space:
    block_size: int
    free_blocks: int

    def blocks_for(self, entry: Entry) -> int:
        """On littlefs a folder takes two blocks, and each block of a file has about two pointers in it."""
        return 2 if entry.size is None else math.ceil(entry.size / (self.block_size - 8))


class Files:
    """The device's files, addressed by absolute paths."""

    def __init__(self, link: Link) -> None:
        self._link = link
        link.run(AGENT.read_text(encoding="utf-8"))

    def listing(self, folder: str, *, deep: bool = False, checked: bool = False) -> dict[str, Entry]:
        """What a folder holds, parents first."""
        answers = ask(self._link, f"listing({folder!a},{deep},{checked})")
        return {path: Entry(size, crc) for path, size, crc in answers}

    def space(self) -> Space:
        [(block_size, free_blocks)] = ask(self._link, "space()")
        return Space(block_size, free_blocks)

    def read(self, path: str) -> bytes:
        """Raises ScriptFailed if the device cannot read the file."""
        *blocks, (crc,) = ask(self._link, f"answer(checksum({path!a},True))")
        with suppress(ValueError):
            content = b"".join(base64.b64decode(text) for (text,) in blocks)
            if zlib.crc32(content) == crc:
                return content
        raise _garbled()

    def apply(self, changes: Changes, report: Report) -> None:
        batches = list(_batches(changes.statements))
        try:
            for number, batch in enumerate(batches, 1):
                self._link.run(batch, _WORK_TIME)
                report(number / len(batches))
        except ScriptFailed as error:
            with suppress(ZvonekError):
                self._link.run(f"abandon({DRAFT!a})")
            if re.search(r"^OSError: (28$|.*ENOSPC)", error.last_line):
                raise DeviceFull("The device is full. Remove some of your own files from it and try again.") from error
            raise ZvonekError(f"Copying failed ({error.last_line}). Run the command again.") from error


def ask(link: Link, source: str) -> list[Any]:
    """Run a script and return its answers. Other output, say from a timer that boot.py started, is ignored."""
    lines = link.run(source, _WORK_TIME).split("\n")
    try:
        return [ast.literal_eval(line.removeprefix(ANSWER)) for line in lines if line.startswith(ANSWER)]
    except (SyntaxError, ValueError) as error:
        raise _garbled() from error


def backup_name(path: str, taken: set[str]) -> str:
    """The first free name of main-backup-1.py, main-backup-2.py and so on."""
    original = PurePosixPath(path)
    names = (str(original.with_stem(f"{original.stem}-backup-{number}")) for number in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)


def _batches(statements: list[str]) -> Iterator[str]:
    batch = ""
    for statement in statements:
        if batch and len(batch) + len(statement) > _BATCH:
            yield batch
            batch = ""
        batch += statement + "\n"
    if batch:
        yield batch


def _garbled() -> ZvonekError:
    return ZvonekError("The device's answer was damaged on its way. Run the command again, or try another cable.")
