"""Runs `storage` on real littlefs with the ESP32's geometry, and prints what it saw as JSON.

The arguments are the folder that holds the `zvonek` package, a scenario's name, and that scenario's numbers.
"""

import json
import sys

import vfs

BLOCK = 4096
ERASED = b"\xff" * BLOCK

sys.path.append(sys.argv[1] + "/lib")
__import__("typing")  # Import it now, before the simulated flash is mounted over the computer's files.
with open(sys.argv[1] + "/zvonek/hw/storage.py") as file:
    STORAGE = compile(file.read(), "storage.py", "exec")


class Flash:
    """A NOR flash that loses power: write or erase number `cut` does `share` of its work, and later ones none."""

    def __init__(self, blocks, cut=-1, share=0):
        self.blocks = list(blocks)
        self.cut, self.share = cut, share
        self.operations = 0

    def readblocks(self, block, buffer, offset):
        buffer[:] = memoryview(self.blocks[block])[offset : offset + len(buffer)]

    def writeblocks(self, block, buffer, offset):
        assert self.is_off() or self.blocks[block][offset : offset + len(buffer)] == ERASED[: len(buffer)]
        return self.change(block, offset, bytes(buffer))

    def ioctl(self, operation, block):
        if operation == 6:
            return self.change(block, 0, ERASED)
        return {4: len(self.blocks), 5: BLOCK}.get(operation, 0)

    def is_off(self):
        return 0 <= self.cut < self.operations

    def change(self, block, offset, data):
        if self.is_off():
            return -5
        if self.operations == self.cut:
            data = data[: int(len(data) * self.share)]
        self.operations += 1
        old = self.blocks[block]
        self.blocks[block] = old[:offset] + data + old[offset + len(data) :]
        return -5 if self.is_off() else 0


class Storage:
    """The `storage` module on this flash, freshly loaded as after a boot."""

    def __init__(self, flash):
        vfs.umount("/")
        self.fs = vfs.VfsLfs2(flash, readsize=32, progsize=32, lookahead=32)
        vfs.mount(self.fs, "/")
        names = {}
        exec(STORAGE, names)
        self.save, self.extend, self.replace_data = names["save"], names["extend"], names["replace_data"]
        self._load = names["load"]

    def load(self, name):
        """The data that the firmware loads, with the file's tail."""
        data = self._load(name)
        if data is None:
            return None
        with open("/zvonek-data/" + name, "rb") as file:
            return data, file.read().split(b"\n", 2)[2]

    def names(self):
        return sorted(entry[0] for entry in self.fs.ilistdir("/zvonek-data"))


def formatted(blocks):
    flash = Flash([bytes(BLOCK)] * blocks)  # The flash starts as zeros, so that a half-finished erase leaves a trace.
    vfs.VfsLfs2.mkfs(flash, readsize=32, progsize=32, lookahead=32)
    return flash


def state(number, size):
    return {"number": number}, bytes((number + at) & 255 for at in range(size))


def cuts(size, saves):
    """Cut the power at every flash operation of each save in a series, including the very first save."""
    flash = formatted(16)
    seen = {"old": 0, "new": 0, "other": 0, "stuck": 0, "compactions": 0}
    for number in range(saves):
        old, new = state(number - 1, size) if number else None, state(number, size)
        before = flash.blocks
        flash = Flash(before)
        assert Storage(flash).save("game", *new)
        seen["compactions"] += any(
            was[:16] != now[:16] and b"game" in now[:256] for was, now in zip(before, flash.blocks)
        )
        for cut in range(flash.operations):
            for share in (0, 0.5, 1):
                dying = Flash(before, cut, share)
                Storage(dying).save("game", *new)
                storage = Storage(Flash(dying.blocks))
                found = storage.load("game")
                seen["old" if found == old else "new" if found == new else "other"] += 1
                works = storage.save("game", {}) and storage.load("game") == ({}, b"")
                seen["stuck"] += not (works and storage.names() == ["game"])
    return seen


def extensions(size, rounds):
    """Cut the power at every flash operation of each `extend` in a series."""
    flash = formatted(16)
    old = state(1, size)
    Storage(flash).save("game", *old)
    seen = {"old": 0, "new": 0, "other": 0}
    for number in range(rounds):
        more = state(number, 30)[1]
        new = old[0], old[1] + more
        before = flash.blocks
        flash = Flash(before)
        assert Storage(flash).extend("game", more)
        for cut in range(flash.operations + 1):
            for share in (0, 0.5, 1):
                dying = Flash(before, cut, share)
                Storage(dying).extend("game", more)
                found = Storage(Flash(dying.blocks)).load("game")
                seen["old" if found == old else "new" if found == new else "other"] += 1
        old = new
    return seen


def endings(size):
    """Cut the power at every flash operation of a `replace_data`."""
    flash = formatted(16)
    old = state(1, size)
    new = {"over": True}, old[1]
    Storage(flash).save("game", *old)
    before = flash.blocks
    flash = Flash(before)
    assert Storage(flash).replace_data("game", new[0])
    seen = {"old": 0, "new": 0, "other": 0}
    for cut in range(flash.operations + 1):
        for share in (0, 0.5, 1):
            dying = Flash(before, cut, share)
            Storage(dying).replace_data("game", new[0])
            found = Storage(Flash(dying.blocks)).load("game")
            seen["old" if found == old else "new" if found == new else "other"] += 1
    return seen


def full():
    storage = Storage(formatted(8))
    storage.save("game", *state(1, 5000))
    seen = {"saved": storage.save("game", *state(2, 9000)), "names": storage.names()}
    seen["kept"] = storage.load("game") == state(1, 5000)
    seen["small_one_saved"] = storage.save("game", *state(3, 10))
    return seen


def rotten():
    """Wipe each block in turn, under a mounted file system."""
    flash = formatted(12)
    Storage(flash).save("game", *state(1, 6000))
    seen = {"kept": 0, "none": 0, "other": 0}
    for block in range(12):
        damaged = Flash(flash.blocks)
        storage = Storage(damaged)
        damaged.blocks[block] = ERASED
        found = storage.load("game")
        seen["none" if found is None else "kept" if found == state(1, 6000) else "other"] += 1
        storage.save("game", {})
    return seen


print(json.dumps(globals()[sys.argv[2]](*map(int, sys.argv[3:]))))
