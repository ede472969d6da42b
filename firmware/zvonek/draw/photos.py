"""Reads the family's photos, each of which replaces one of the drawn faces. docs/storage.md has the format."""

from binascii import crc32
from struct import pack, unpack

from micropython import const

from zvonek.draw.sprites import Sprite, read_sprite
from zvonek.hw import storage

_INDEX_BYTES = const(256)


class Photos:
    def __init__(self, starts: dict[str, int | None]) -> None:
        """`starts` says, by face, where its photo begins in the file. These photos must have passed their checksums."""
        self._starts = starts
        self._file = storage.open_file("pictures")  # It stays open, since opening takes longer than reading a picture.

    def sprite(self, name: str, size: int) -> Sprite | None:
        """Return the photo, or the slice of one, that replaces this picture, if there is any."""
        start = self._starts.get(name.split(".")[0])
        if start is None:
            return None
        self._file.seek(start)
        index = self._file.read(_INDEX_BYTES)
        at = index.find(pack("<I", crc32(("%s@%d" % (name, size)).encode())))
        if at < 0:
            return None
        self._file.seek(start + unpack("<I", index[at + 4 : at + 8])[0])
        return read_sprite(self._file)
