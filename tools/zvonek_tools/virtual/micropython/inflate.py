"""Stands in for `deflate`, and charges virtual time for its work. Like the stock ESP32 build, it cannot compress."""

import io
from typing import Any

import deflate

from zvonek_tools.virtual import costs, protocol
from zvonek_tools.virtual.micropython import clock, flash

FORMATS = ("AUTO", "GZIP", "RAW", "ZLIB")


class DeflateIO(io.IOBase):
    def __init__(self, stream: Any, layout: int = 0, window_bits: int = 0, close: bool = False) -> None:
        # The real inflater reads a byte at a time. So it gets the unwrapped file, and `_charge` later charges for all
        # those bytes as one read.
        self._on_flash = isinstance(stream, flash.File)
        self._source = stream.raw if self._on_flash else stream
        self._inflater: Any = deflate.DeflateIO(self._source, layout, window_bits, close)
        self._owed = costs.INFLATE

    def __enter__(self) -> "DeflateIO":
        return self

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        self.close()

    def read(self, size: int = -1) -> bytes:
        start = self._position()
        data: bytes = self._inflater.read(size)
        self._charge(start, len(data))
        return data

    def readinto(self, buffer: Any, most: int = 0x3FFF_FFFF) -> int:
        start = self._position()
        size: int = self._inflater.readinto(buffer, most)
        self._charge(start, size)
        return size

    def close(self) -> None:
        self._inflater.close()

    def ioctl(self, request: int, argument: int) -> int:
        return flash.answer_stream(self, request)

    def _position(self) -> int:
        """Return the position in the source. It is 0 if the source has no `tell`, and its input is then free."""
        return self._source.tell() if hasattr(self._source, "tell") else 0

    def _charge(self, start: int, size: int) -> None:
        taken = self._position() - start
        if self._on_flash:
            flash.charge_read(taken)
        work = self._owed + taken * costs.INFLATE_PER_INPUT_BYTE + size * costs.INFLATE_PER_OUTPUT_BYTE
        self._owed = 0
        clock.stall(protocol.INFLATE, clock.microseconds(work), size)
