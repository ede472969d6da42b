"""Makes the device's files equal to a build, and leaves everything else alone.

While files change, main.py is a placeholder that asks for another flash, and the real one is written last. So whenever
the cable is pulled, the device starts the old build, the placeholder or the new build, and never a mixture. The files
that name its board and deck are written first and are never absent, so that the next flash still finds them.
"""

from pathlib import Path

from zvonek.hw import storage
from zvonek_tools.build import BOARD_FILE, DECKS_FILE, VERSION_FILE
from zvonek_tools.device.console import progress, say
from zvonek_tools.device.files import DRAFT, Changes, DeviceFull, Entry, Files, Space, backup_name
from zvonek_tools.device.link import ScriptFailed

MAIN = "/main.py"
PACKAGE = "/zvonek"
BOARD = "/" + BOARD_FILE
DECKS = "/" + DECKS_FILE
VERSION = "/" + VERSION_FILE
STORE = "/" + storage.FOLDER
SIGNATURE = b'"""Zvonek'
UNFINISHED = SIGNATURE + b' is being copied."""\nprint("The copy did not finish. Run `zvonek flash` again.")\n'

SPARE_BLOCKS = 2  # littlefs splits a folder's metadata into a further pair of blocks as it grows.
# These blocks stay free for the store's folder, the settings, a crash report, and two copies of a long game.
SAVE_BLOCKS = 8


def sync(files: Files, build: Path) -> None:
    content = {
        "/" + path.relative_to(build).as_posix(): path.read_bytes() if path.is_file() else None
        for path in sorted(build.rglob("*"))
    }
    wanted = {path: Entry(None) if data is None else Entry.of(data) for path, data in content.items()}
    root = files.listing("/")
    ours, in_the_way = _survey(files, root)
    stale = [path for path, entry in ours.items() if path not in wanted or wanted[path].is_folder != entry.is_folder]
    fresh = [path for path in wanted if ours.get(path) != wanted[path]]
    first = [path for path in (PACKAGE, DECKS, BOARD) if path in fresh and path not in stale]
    # Every other old file is removed before its replacement is written, so a large file never needs its room twice.
    going = [path for path in ours if path not in (MAIN, *first) and (path in stale or path in fresh)]
    _check_room(files.space(), [ours[path] for path in going], [wanted[path] for path in fresh])
    if not (stale or fresh or in_the_way):
        say("The device is up to date.")
        return

    changes = Changes()
    for path in in_the_way:
        backup = backup_name(path, set(root))
        say(f"The device's {path[1:]} is not Zvonek's. Keeping it there as {backup[1:]}.")
        changes.rename(path, backup)
    if DRAFT in stale:
        changes.remove(DRAFT, ours[DRAFT])
    for path in first:
        changes.write(path, content[path])
    changes.write(MAIN, UNFINISHED)
    for path in reversed(going):  # The reverse order removes a folder after its files.
        if path != DRAFT:
            changes.remove(path, ours[path])
    for path in [*(path for path in fresh if path not in (MAIN, *first)), MAIN]:
        changes.write(path, content[path])
    with progress("Copying") as report:
        files.apply(changes, report)

    copied = sum(not wanted[path].is_folder for path in fresh)
    removed = sum(not ours[path].is_folder for path in stale)
    unchanged = sum(not entry.is_folder for entry in wanted.values()) - copied
    say(f"Files: {copied} copied, {unchanged} unchanged, {removed} removed.")


def _survey(files: Files, root: dict[str, Entry]) -> tuple[dict[str, Entry], list[str]]:
    """Return Zvonek's files and folders on the device, and the other files that occupy a name which Zvonek needs."""
    ours = {}
    if MAIN in root and (main := _read_main(files, root[MAIN])).startswith(SIGNATURE):
        ours[MAIN] = Entry.of(main)
    if DRAFT in root and not root[DRAFT].is_folder:
        ours[DRAFT] = root[DRAFT]
    if PACKAGE in root and root[PACKAGE].is_folder:
        ours |= {PACKAGE: root[PACKAGE]} | files.listing(PACKAGE, deep=True, checked=True)
    in_the_way = [path for path in (MAIN, DRAFT, PACKAGE) if path in root and path not in ours]
    if STORE in root and not root[STORE].is_folder:
        in_the_way.append(STORE)
    return ours, in_the_way


def _read_main(files: Files, entry: Entry) -> bytes:
    try:
        return files.read(MAIN) if entry.size else b""
    except ScriptFailed:  # An unreadable main.py may be somebody else's, so it is kept.
        return b""


def _check_room(space: Space, going: list[Entry], coming: list[Entry]) -> None:
    """Raise DeviceFull, before anything changes, if the build would not fit."""
    needed = sum(map(space.blocks_for, coming)) - sum(map(space.blocks_for, going))
    missing = needed + (SPARE_BLOCKS if coming else 0) + SAVE_BLOCKS - space.free_blocks
    if missing > 0:
        raise DeviceFull(
            f"The device is full: the games and their saves need {missing * space.block_size // 1024} KB more. "
            "Nothing was changed. List its files with `mpremote tree`, "
            "and remove some of your own with `mpremote rm NAME`."
        )
