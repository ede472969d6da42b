"""Wraps a file system so that each imported module is replaced by the host's metered copy, which times itself."""

from typing import Any, Callable

import vfs

from zvonek_tools.virtual.micropython import log

# The transport replaces this. It sends the host that many staged bytes, which are an .mpy file, and returns the metered
# copy as a ROMFS image in memory outside the heap.
exchange: Callable[[int], Any] = bytes

# Bytecode in a ROMFS runs in place, so the larger metered copy takes no room in the firmware's heap.
_Rom: Any = getattr(vfs, "VfsRom")  # noqa: B009 (not in the ESP32's stubs)
_module = bytearray(32_768)


def mount(drive: Any, path: str, readonly: bool = False) -> None:
    vfs.mount(Metered(drive), path, readonly=readonly)


class Metered:
    def __init__(self, drive: Any) -> None:
        self._drive = drive

    def __getattr__(self, name: str) -> Any:
        return getattr(self._drive, name)

    def stat(self, path: str) -> Any:
        return self._drive.stat(path)

    def open(self, path: str, mode: str) -> Any:
        file = self._drive.open(path, mode)
        if not path.endswith(".mpy"):
            return file
        size = file.readinto(_module)
        file.close()
        if size == len(_module):
            raise log.Refusal("%s is too long to be timed" % path)
        return _Rom(exchange(log.stage(memoryview(_module)[:size], 0))).open("m", "rb")
