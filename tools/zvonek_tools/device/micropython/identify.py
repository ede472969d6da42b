"""The device's half of `identity.py`: finds the board and the deck that it was flashed with, by any release.

It runs none of the firmware, which may be damaged, half copied, or too new for this MicroPython.
"""

import binascii
import io
import struct

TYPE_CHECKING = False  # Stock MicroPython has no `typing`.
if TYPE_CHECKING:
    from typing import Callable

BUCKET_BYTES = 124


def checked_block(archive: io.BytesIO, start: int, end: int) -> bytes:
    archive.seek(start)
    checksum = archive.read(4)
    content: bytes = archive.read(end - start - 4)
    if struct.pack("<I", binascii.crc32(content)) != checksum:
        raise ValueError
    return content


def unpacked(archive: io.BytesIO, path: str) -> bytes:
    """Read a file from the archive that build/archive.py describes. The files needed here are never deflated."""
    key = binascii.crc32(path.encode())
    start = 6 + key % struct.unpack("<IH", archive.read(6))[1] * BUCKET_BYTES
    bucket = checked_block(archive, start, start + BUCKET_BYTES)
    at = bucket.index(struct.pack("<I", key))
    return checked_block(archive, *struct.unpack("<II", bucket[at + 4 : at + 12]))[1:]


def in_archive(path: str) -> bytes:
    with open("/zvonek/firmware.bin", "rb") as archive:
        return unpacked(archive, path)


def in_spare_archive(path: str) -> bytes:
    with open("/main.py", "rb") as file:
        spare = b"".join(binascii.a2b_base64(line[2:]) for line in file if line.startswith(b"# "))
    return unpacked(io.BytesIO(spare), path)


def first_line(path: str) -> bytes:
    with open(path, "rb") as file:
        line: bytes = file.readline(4096)
    return line


def first_of(*places: tuple[Callable[[str], bytes], str]) -> str:
    """The content of the first place that can be read, or an empty string."""
    for read, path in places:
        try:
            return read(path).decode()
        except Exception:  # This copy is missing or damaged, so try the next.
            pass
    return ""


def identify(signature: str, board_file: str, decks_file: str, version_file: str) -> None:
    has_games = first_of((first_line, "/main.py")).startswith(signature)
    board = first_of((in_archive, "/board"), (first_line, board_file), (in_spare_archive, "/board"))
    # The first release with decks kept them in the archive.
    decks = first_of((first_line, decks_file), (in_archive, "/decks"))
    version = first_of((first_line, version_file))
    print("\n=>", repr((has_games, board, "" if decks == "{}" else decks, version)))
