"""The device's half of `files.py`. It also runs on old MicroPython versions, to rescue their files."""

import binascii
import io
import os

TYPE_CHECKING = False  # Stock MicroPython has no `typing`, and the firmware's stand-in may be absent.
if TYPE_CHECKING:
    from typing import Any

draft: Any = None


def answer(*values: object) -> None:
    print("\n=>", repr(values))


def checksum(path: str, send: bool = False) -> int:
    crc = 0
    with open(path, "rb") as file:
        while True:
            block = file.read(1536)
            if not block:
                return crc
            crc = binascii.crc32(block, crc)
            if send:
                answer(binascii.b2a_base64(block))


def listing(folder: str, deep: bool, checked: bool) -> None:
    for name in os.listdir(folder):
        path = folder.rstrip("/") + "/" + name
        status = os.stat(path)
        if not status[0] & 0x4000:
            try:
                crc = checksum(path) if checked else None
            except OSError:
                crc = None
            answer(path, status[6], crc)
        elif os.statvfs(path)[:3] == os.statvfs("/")[:3]:  # This skips a mounted SD card.
            answer(path, None, None)
            if deep:
                listing(path, deep, checked)


def space() -> None:
    block_size, _, blocks, free = os.statvfs("/")[:4]
    # littlefs counts some blocks twice, so on a full flash the number of free ones can wrap round.
    answer(block_size, free if 0 <= free <= blocks else 0)


def begin(path: str) -> None:
    global draft
    draft = open(path, "wb")  # noqa: SIM115 (it stays open from one request to the next)


def add(text: bytes, deflated: bool) -> None:
    block = binascii.a2b_base64(text)
    if deflated:
        import deflate

        block = deflate.DeflateIO(io.BytesIO(block), deflate.ZLIB).read()
    draft.write(block)


def finish(path: str, crc: int, target: str) -> None:
    draft.close()
    if checksum(path) != crc:
        raise ValueError("%s was damaged on its way" % target)
    os.rename(path, target)


def abandon(path: str) -> None:
    try:
        draft.close()
    finally:
        os.remove(path)
