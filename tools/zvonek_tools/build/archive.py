"""The read-only file system that `firmware/main.py` mounts. Numbers are little-endian.

    size       four bytes: the whole archive's
    count      two bytes: of buckets
    buckets    a checked block each, of ten entries: the CRC-32 of a path, and where its file begins and ends.
               A path is in the bucket that its CRC gives, modulo the count, so the index takes none of the heap.
               A module's path lacks ".mpy", so one look-up tells an import whether a name is a module or a folder
    files      a checked block each: a byte that says whether the rest is deflated, then that rest. A folder is empty

A checked block is the CRC-32 of its content, and then the content.
"""

import struct
import zlib
from collections import Counter
from itertools import count
from pathlib import PurePosixPath

from zvonek_tools.errors import ZvonekError

_WINDOW_BITS = 9  # the device allocates the window each time that it inflates
_WORTH_DEFLATING = 0.5  # inflating costs the device more than reading, but makes flashing quicker
_MOST_RAW_BYTES = 1800  # Inflating takes 1,400 bytes of heap and as long as a file's look-up, so small files stay raw.
_HEADER = struct.Struct("<IH")
_ENTRY = struct.Struct("<III")
_IN_A_BUCKET = 10


def archive(files: dict[str, bytes]) -> bytes:
    """Paths are relative, like "art/bell@44"."""
    blocks = {"/" + path.removesuffix(".mpy"): _checked(_stored(path, content)) for path, content in files.items()}
    blocks |= {str(folder): b"" for path in blocks for folder in PurePosixPath(path).parents}
    keys = {path: zlib.crc32(path.encode()) for path in sorted(blocks)}
    buckets = [b""] * next(
        n for n in count(1) if max(Counter(key % n for key in keys.values()).values()) <= _IN_A_BUCKET
    )
    end = _HEADER.size + len(buckets) * (4 + _IN_A_BUCKET * _ENTRY.size)
    for path, key in keys.items():
        if struct.pack("<I", key) in buckets[key % len(buckets)]:
            raise ZvonekError(f"by a rare chance, the name {path} hashes like another; change it")
        start, end = end, end + len(blocks[path])
        buckets[key % len(buckets)] += _ENTRY.pack(key, start, end)
    index = b"".join(_checked(bucket.ljust(_IN_A_BUCKET * _ENTRY.size, b"\0")) for bucket in buckets)
    return _HEADER.pack(end, len(buckets)) + index + b"".join(blocks[path] for path in keys)


def _stored(path: str, content: bytes) -> bytes:
    deflated = zlib.compress(content, 9, wbits=-_WINDOW_BITS)
    may_inflate = len(content) > _MOST_RAW_BYTES and not path.endswith(".mpy")  # modules load when the heap is fullest
    worth_it = may_inflate and len(deflated) < _WORTH_DEFLATING * len(content)
    return b"\1" + deflated if worth_it else b"\0" + content


def _checked(content: bytes) -> bytes:
    return struct.pack("<I", zlib.crc32(content)) + content
