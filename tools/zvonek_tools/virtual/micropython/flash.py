"""The device's file system. It is mounted in place of the host's, so it sees `open`, `os` and `import` alike."""

import errno
import io
from typing import Any

import vfs

from zvonek_tools.virtual import costs, protocol
from zvonek_tools.virtual.micropython import clock, faults, heap
from zvonek_tools.virtual.micropython.log import Refusal, counts

_Folder: Any = getattr(vfs, "VfsPosix")  # noqa: B009 (the ESP32, whose stubs check this file, has none)
_STORE = "/zvonek-data"
_NOT_FOUND = OSError(errno.ENOENT)
_ENOSPC = 28
_BLOCK = 4096
_DIRECTORY = 0x4000
_CLOSE, _BUFFER_SIZE = 4, 11  # These are ioctl requests of MicroPython's stream protocol.


def access(cost: int, size: int = 0) -> None:
    # Garbage collections are otherwise noticed in a sleep, and a program does not sleep while it loads. Without this
    # check it could use the heap's later areas without paying for the collections that come first on the chip.
    heap.watch()
    counts[protocol.FILE_ACCESSES] += 1
    clock.stall(protocol.FILE, cost, size)


def charge_read(size: int) -> None:
    access(clock.microseconds(costs.READ + size * costs.READ_PER_BYTE) + size // costs.READ_BYTES_PER_US, size)


def answer_stream(stream: Any, request: int) -> int:
    """Answer the ioctl requests that the importer makes of a stream: closing it, and asking for a buffer size."""
    if request == _CLOSE:
        stream.close()
    return 255 if request == _BUFFER_SIZE else 0


def _check_room() -> None:
    if faults.flash_full:
        raise OSError(_ENOSPC)


def _commit() -> None:
    counts[protocol.FILE_WRITES] += 1
    access(costs.COMMIT_US)


class File(io.IOBase):
    def __init__(self, raw: Any) -> None:
        self.raw = raw
        self._written = 0

    def __enter__(self) -> "File":
        return self

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        self.close()

    def __iter__(self) -> Any:
        while line := self.readline():
            yield line

    def read(self, size: int = -1) -> Any:
        data = self.raw.read(size)
        charge_read(len(data))
        return data

    def readline(self, size: Any = -1) -> Any:
        line = self.raw.readline(size)
        charge_read(len(line))
        return line

    def readinto(self, buffer: Any, most: int = 0x3FFF_FFFF) -> int:
        size: int = self.raw.readinto(buffer, most)
        charge_read(size)
        return size

    def write(self, data: Any) -> int:
        _check_room()
        size: int = self.raw.write(data)
        blocks = (self._written + size + _BLOCK - 1) // _BLOCK - (self._written + _BLOCK - 1) // _BLOCK
        self._written += size
        access(blocks * costs.ERASE_US + size * costs.WRITE_US_PER_BYTE, size)
        return size

    def seek(self, offset: int, whence: int = 0) -> Any:
        before, after = self.raw.tell(), self.raw.seek(offset, whence)
        access(clock.microseconds(costs.READ if after == before else costs.SEEK))
        return after

    def tell(self) -> Any:
        return self.raw.tell()

    def flush(self) -> None:
        if self._written:
            self._written = 0
            _commit()

    def close(self) -> None:
        self.raw.close()
        self.flush()

    def ioctl(self, request: int, argument: int) -> int:
        return answer_stream(self, request)


class Flash:
    """Presents two of the host's folders as one drive: the read-only firmware, and the one with zvonek-data/."""

    def __init__(self, files: str, storage: str) -> None:
        self._files = _Folder(files)
        self._storage = _Folder(storage)
        # On the chip, searching for a module leaves no garbage between the modules that are loaded. The firmware's
        # files are indexed beforehand, so that a search does not fragment the heap here either.
        self._index: dict[str, tuple[str, Any]] = {}  # This maps a relative path to its absolute path and stat.
        self._listings: dict[str, list[str]] = {}  # This maps a folder to the names in it.
        self._survey("/")
        self._listings["/"] += ["boot.py", _STORE[1:]]

    def umount(self) -> None:
        pass

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def chdir(self, path: str) -> None:
        if path != "/":
            raise Refusal("only the root is modelled as the current directory")

    def getcwd(self) -> str:
        return "/"

    def open(self, path: str, mode: str) -> File:
        path = self._index[path][0] if path in self._index else _absolute(path)
        side = self._side(path) if mode in ("r", "rb", "rt") else self._writable(path)
        access(self._lookup_us(path))
        return File(side.open(path, mode))

    def stat(self, path: str) -> Any:
        # Ctrl-C is held back, because an import would take any exception from `stat` to mean "no such module".
        clock.hold_ctrl_c(access, self._lookup_us(path))
        if path in self._index:
            return self._index[path][1]
        if path and path[0] not in "./" and not path.startswith("zvonek-data"):
            _NOT_FOUND.__traceback__ = None
            raise _NOT_FOUND
        path = _absolute(path)
        return self._side(path).stat(path)

    def statvfs(self, path: str) -> tuple[int, ...]:
        access(self._lookup_us(path))
        free = 0 if faults.flash_full else 384
        return (_BLOCK, _BLOCK, 512, free, free, 0, 0, 0, 0, 255)

    def ilistdir(self, path: str) -> Any:
        path = _absolute(path)
        access(self._lookup_us(path))
        entries = list(self._side(path).ilistdir(path))
        if path == "/":
            entries = [entry for entry in entries if entry[0] != _STORE[1:]]
            entries += [entry for entry in self._storage.ilistdir(path) if entry[0] == _STORE[1:]]
        return iter(sorted(entries))

    def mkdir(self, path: str) -> None:
        _check_room()
        self._change("mkdir", _absolute(path))

    def rmdir(self, path: str) -> None:
        self._change("rmdir", _absolute(path))

    def remove(self, path: str) -> None:
        self._change("remove", _absolute(path))

    def rename(self, old: str, new: str) -> None:
        self._writable(_absolute(new))
        self._change("rename", _absolute(old), _absolute(new))

    def _lookup_us(self, path: str) -> int:
        """Return the time to find a path. littlefs reads each folder in order, in groups, until it passes the name."""
        if not clock.timed:
            return clock.microseconds(costs.LOOKUP)
        entries, folder = 0, "/"
        for name in path.strip("/").split("/"):
            if folder in self._listings:
                listing = self._listings[folder]
                passed = sum(each <= name for each in listing)
                entries += max(passed, min(len(listing), costs.ENTRIES_READ_TOGETHER))
            elif folder == _STORE + "/":
                # The store has few files, but each save lengthens the log that littlefs must read for that folder.
                entries += costs.ENTRIES_READ_TOGETHER
            folder += name + "/"
        return clock.microseconds(entries * costs.LOOKUP_PER_ENTRY)

    def _survey(self, folder: str) -> None:
        self._listings[folder] = [entry[0] for entry in self._files.ilistdir(folder)]
        for entry in self._files.ilistdir(folder):
            path = folder + entry[0]
            if path != _STORE:
                self._index[path[1:]] = (path, self._files.stat(path))
                if entry[1] == _DIRECTORY:
                    self._survey(path + "/")

    def _change(self, operation: str, *paths: str) -> None:
        side = self._writable(paths[0])
        access(self._lookup_us(paths[0]))
        getattr(side, operation)(*paths)
        _commit()

    def _side(self, path: str) -> Any:
        return self._storage if path == _STORE or path.startswith("/zvonek-data/") else self._files

    def _writable(self, path: str) -> Any:
        if self._side(path) is self._files:
            raise Refusal("the firmware changes %s, outside %s" % (path, _STORE))
        return self._storage


def _absolute(path: str) -> str:
    if "../" in path or path.endswith(".."):
        raise Refusal("%s leads upwards, which is not modelled" % path)
    return path if path.startswith("/") else "/" + path
