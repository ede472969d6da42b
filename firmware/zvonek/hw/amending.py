"""Changes a stored file's data without holding its tail. Apart from `storage`, which stays loaded during a game."""

import json
import os
from binascii import crc32

from zvonek.hw.storage import FOLDER, abandon, header

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def amend(name: str, changes: "dict[str, Any]") -> bool:
    """Atomic, like a save. False leaves the file as it was: missing, damaged, or with no room for its copy."""
    path = FOLDER + "/" + name
    try:
        with open(path, "rb") as old:
            old_header, old_line = old.readline(), old.readline()
            data = json.loads(old_line)
            data.update(changes)
            line = json.dumps(data).encode() + b"\n"
            old_crc, crc = crc32(old_line), crc32(line)
            while piece := old.read(256):
                old_crc, crc = crc32(piece, old_crc), crc32(piece, crc)
            if header(old_crc) != old_header:
                return False
            old.seek(len(old_header) + len(old_line))
            with open(path + ".new", "wb") as file:
                file.write(header(crc) + line)
                while piece := old.read(256):
                    file.write(piece)
        os.rename(path + ".new", path)
    except Exception:
        return abandon(path + ".new")
    return True
