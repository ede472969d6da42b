"""Stands in for `deflate`: the real one, at a price. The stock ESP32 build cannot compress."""

import io

import deflate

from zvonek_tools.virtual import costs, records
from zvonek_tools.virtual.micropython import clock, flash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FORMATS = ("AUTO", "GZIP", "RAW", "ZLIB")


class DeflateIO(io.IOBase):
    def __init__(self, stream: "Any", layout: int = 0, window_bits: int = 0, close: bool = False) -> None:
        # The inflater takes its input a byte at a time, so it gets the bare file and the bill comes afterwards.
        self._file = stream.raw if isinstance(stream, flash.File) else None
        self._inflater: "Any" = deflate.DeflateIO(self._file or stream, layout, window_bits, close)

    def __enter__(self) -> "DeflateIO":
        return self

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        self.close()

    def read(self, size: int = -1) -> bytes:
        start = self._position()
        data: bytes = self._inflater.read(size)
        self._charge(start, len(data))
        return data

    def readinto(self, buffer: "Any", most: int = 0x3FFF_FFFF) -> int:
        start = self._position()
        size: int = self._inflater.readinto(buffer, most)
        self._charge(start, size)
        return size

    def close(self) -> None:
        self._inflater.close()

    def _position(self) -> int:
        return self._file.tell() if self._file else 0

    def _charge(self, start: int, size: int) -> None:
        if self._file:
            flash.charge_read(self._position() - start)
        clock.stall(records.INFLATE, costs.INFLATE_US + size * costs.INFLATE_US_PER_BYTE, size)
