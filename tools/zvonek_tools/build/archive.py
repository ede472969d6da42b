"""The read-only file system that `firmware/main.py` mounts. Numbers are little-endian.

    size       four bytes: the whole archive's
    count      two bytes: of files and folders
    index      a checked block: the CRC-32 of each one's path, then where each begins, then where the last ends
    files      a checked block each: a byte that says whether the rest is deflated, then that rest. A folder is empty

A checked block is the CRC-32 of its content, and then the content.
"""

import struct
import zlib
from itertools import accumulate
from pathlib import PurePosixPath

from zvonek_tools.errors import ZvonekError

_WINDOW_BITS = 9  # the device allocates the window each time that it inflates
_WORTH_DEFLATING = 0.5  # inflating costs the device more than reading, but makes flashing quicker


def archive(files: dict[str, bytes]) -> bytes:
    """Paths are relative, like "art/bell@44"."""
    blocks = {f"/{path}": _checked(_stored(path, content)) for path, content in files.items()}
    blocks |= {str(folder): b"" for path in blocks for folder in PurePosixPath(path).parents}
    paths = sorted(blocks)
    keys = b"".join(_crc(path.encode()) for path in paths)
    for place, path in enumerate(paths):
        if keys.find(_crc(path.encode())) != 4 * place:
            raise ZvonekError(f"by a rare chance, the name {path} hashes like another; change it")
    starts = list(accumulate((len(blocks[path]) for path in paths), initial=14 + 8 * len(paths)))
    index = _checked(keys + struct.pack(f"<{len(starts)}I", *starts))
    return struct.pack("<IH", starts[-1], len(paths)) + index + b"".join(blocks[path] for path in paths)


def _stored(path: str, content: bytes) -> bytes:
    deflated = zlib.compress(content, 9, wbits=-_WINDOW_BITS)
    worth_it = len(deflated) < _WORTH_DEFLATING * len(content) and not path.endswith(".mpy")
    return b"\1" + deflated if worth_it else b"\0" + content


def _checked(content: bytes) -> bytes:
    return _crc(content) + content


def _crc(content: bytes) -> bytes:
    return struct.pack("<I", zlib.crc32(content))
