"""Zvonek: mounts the firmware's archive, and runs one program from it. It runs again after each soft reset.

Looking a name up in the chip's file system takes as long as painting a screen. So all the code, art and texts are in
one file, which stays open. `zvonek build` ends this file with a comment that holds a second, tiny archive: the panel's
driver, and the picture that asks for the device to be flashed again.
"""

import sys

STOCK_PATH = sys.path[:]
sys.path.clear()  # Otherwise even the built-in modules below would first be searched for in flash.

import gc
from binascii import a2b_base64, crc32
from errno import ENOENT
from io import BytesIO
from struct import pack, unpack
from time import ticks_diff, ticks_ms

import vfs
from deflate import RAW, DeflateIO

BUCKET_BYTES = 124
FILES_BETWEEN_COLLECTIONS = 26
LARGE_MODULE_BYTES = 2800
BREAK_MS = 300


class Damaged(BaseException):
    """The archive is corrupt. This is no `Exception`, so that no handler mistakes it for a damaged saved game."""


class Archive:
    """A read-only file system. tools/zvonek_tools/build/archive.py describes the format."""

    def __init__(self, file: BytesIO) -> None:
        self._file = file
        size, self._buckets = unpack("<IH", file.read(6))
        if file.seek(0, 2) != size:
            raise Damaged("the firmware is cut short")
        self._found: tuple[str, tuple[int, ...]] = ("", ())  # An import asks three times for one name.
        self._is_interrupted = False
        self._opened = 0
        self._opened_at = ticks_ms()

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        self._file.close()

    def stat(self, path: str) -> tuple[int, ...]:
        """An import takes any exception from here for "no such module". So a Ctrl-C is left for `open` to raise."""
        try:
            return self._stat(path)
        except KeyboardInterrupt:
            self._is_interrupted = True
            return self._stat(path)

    def open(self, path: str, mode: str) -> BytesIO | DeflateIO:
        if self._is_interrupted:
            raise KeyboardInterrupt
        start, end = self._find(path)
        # Each file leaves garbage between the objects that it loads, and a large module leaves the most. Without these
        # collections, those objects would be spread over the whole heap, and leave no free block for a picture.
        # After a break the count starts anew, since a menu or a race has run a collection of its own by then.
        self._opened = self._opened + 1 if ticks_diff(ticks_ms(), self._opened_at) < BREAK_MS else 1
        self._opened_at = ticks_ms()
        is_large_module = end - start > LARGE_MODULE_BYTES and path.endswith(".mpy")
        if is_large_module or self._opened >= FILES_BETWEEN_COLLECTIONS:
            self._opened = 0
            gc.collect()
        stream = BytesIO(self._read(start, end))
        return DeflateIO(stream, RAW, 9) if stream.read(1)[0] else stream

    def _stat(self, path: str) -> tuple[int, ...]:
        if path.endswith(".py") or not path.startswith(("/zvonek", "/typing")):
            raise OSError(ENOENT)
        start, end = self._find(path)
        is_folder = start == end
        if is_folder == path.endswith(".mpy"):
            raise OSError(ENOENT)
        return (0x4000 if is_folder else 0x8000,) + (0,) * 9

    def _find(self, path: str) -> tuple[int, ...]:
        path = path.replace(".mpy", "")
        if path != self._found[0]:
            key = crc32(path.encode())
            start = 6 + key % self._buckets * BUCKET_BYTES
            bucket = self._read(start, start + BUCKET_BYTES)
            at = bucket.find(pack("<I", key))
            if at < 0:
                raise OSError(ENOENT, path)
            self._found = path, unpack("<II", bucket[at + 4 : at + 12])
        return self._found[1]

    def _read(self, start: int, end: int) -> bytes:
        self._file.seek(start)
        checksum = self._file.read(4)
        content: bytes = self._file.read(end - start - 4)
        if pack("<I", crc32(content)) != checksum:
            raise Damaged("the firmware is damaged")
        return content


def mount(file: BytesIO) -> None:
    unmount()
    vfs.mount(Archive(file), "/firmware")
    sys.path[:] = ["/firmware"]


def unmount() -> None:
    if "/firmware" in sys.path:
        vfs.umount("/firmware")
    sys.path[:] = STOCK_PATH


def ask_for_flashing() -> None:
    with open("main.py", "rb") as file:
        spare = b"".join(a2b_base64(line[2:]) for line in file if line.startswith(b"# "))
    mount(BytesIO(spare))
    import json

    from zvonek.hw.panels.panel import open_driver

    with open("/firmware/board", "rb") as file:
        open_driver(json.loads(file.read())["display"]).show_file("/firmware/reflash")


if __name__ == "__main__":
    try:
        mount(open("zvonek/firmware.bin", "rb"))
        from zvonek.hw.board import Board
        from zvonek.hw.restart import take_handover

        handover = take_handover()
        board = Board(handover)
        if not handover:
            board.panel.show_file("/firmware/splash")
        from zvonek.app import App

        app = App(board, handover)
        app.run()
    except KeyboardInterrupt:  # This is how mpremote breaks in.
        unmount()
        raise
    except (Damaged, Exception) as error:
        print("Zvonek cannot run: %r. Check the wiring, or mend it with `zvonek flash`." % error)
        try:
            ask_for_flashing()
        except OSError:  # No panel answers.
            pass
        unmount()
