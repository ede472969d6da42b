"""Compiles the firmware, its art and its texts into the files that a device holds."""

import base64
import json
import zlib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from zvonek_tools import paths
from zvonek_tools.boards import Board
from zvonek_tools.build import art, bytecode, gaps, layouts, specs, stills, texts
from zvonek_tools.build.archive import archive
from zvonek_tools.build.decks import Deck
from zvonek_tools.errors import ZvonekError
from zvonek_tools.output import write_folder

ARCHIVE = "zvonek/firmware.bin"
# These two files identify a device. They lie outside the archive, which is absent during an update.
BOARD_FILE = "zvonek/board.json"
DECKS_FILE = "zvonek/decks.json"
VERSION_FILE = "zvonek/version.txt"


def deck_fault(board: Board, deck: Deck | None) -> str | None:
    """Say why this board cannot show the deck, or return None if it can."""
    return deck.fault_on(layout_of(board)) if deck else None


def panel_faults(boards: Iterable[Board]) -> dict[str, str]:
    """Say, by board name, why the pictures or texts cannot be built for a board's panel. Sound boards are absent."""
    faults, sound = {}, set()
    for board in boards:
        try:
            layout = layout_of(board)
            if layout.name not in sound:
                art.drawn(layout)
                texts.drawn(layout)
                sound.add(layout.name)
        except ZvonekError as error:
            faults[board.name] = str(error)
    return faults


def gaps_of(layout: layouts.Layout) -> list[gaps.Gap]:
    return [*layout.gaps, *art.gaps(layout), *texts.gaps(layout)]


def notes(boards: Iterable[Board]) -> list[str]:
    """Return a line for each thing that these boards' builds leave out or replace."""
    panels = {layout.name: layout for layout in map(layout_of, boards)}
    return gaps.lines(gap for layout in panels.values() for gap in gaps_of(layout))


def contents(board: Board) -> dict[str, bytes]:
    """Return the files of the archive, by their paths below /firmware on the device."""
    specs.check()
    layout = layout_of(board)
    return {
        "board": board.config_json(),
        "splash": stills.splash(layout),
        "languages": json.dumps(texts.languages()).encode(),
        "games": json.dumps(layout.games).encode(),
        **{f"layout/{name}": json.dumps(section).encode() for name, section in layout.sections.items()},
        **{f"art/{name}": content for name, content in art.drawn(layout).items()},
        **{f"text/{name}": content for name, content in texts.drawn(layout).items()},
        **bytecode.modules(board.device_config()["display"]["driver"]),
    }


def identity_files(board: Board, deck: Deck | None) -> dict[str, bytes]:
    """An owner's deck stays outside the archive, so that the browser's installer can add it to a ready-made build."""
    return {BOARD_FILE: board.config_json()} | ({DECKS_FILE: deck.to_json()} if deck else {})


def device_files(board: Board, deck: Deck | None = None) -> dict[str, bytes]:
    if fault := deck_fault(board, deck):
        raise ZvonekError(fault)
    files = contents(board)
    display = board.device_config()["display"]
    # main.py ends in a comment with a second, small archive, from which it asks for a flash if the first is damaged.
    spare = {
        "board": files["board"],
        "reflash": stills.reflash(layout_of(board)),
        **{path: files[path] for path in bytecode.panel_modules(display["driver"])},
    }
    comment = b"".join(b"# " + line for line in base64.encodebytes(archive(spare)).splitlines(keepends=True))
    main = paths.MAIN.read_bytes().replace(b"\r\n", b"\n") + comment
    firmware = archive(files)
    # The checksum tells apart two builds that were made between two changes of the release's number.
    version = f"{metadata.version('zvonek')}+{zlib.crc32(main + firmware):08x}"
    return {"main.py": main, ARCHIVE: firmware, VERSION_FILE: version.encode(), **identity_files(board, deck)}


def build(board: Board, out_dir: Path, deck: Deck | None = None) -> None:
    write_folder(out_dir, device_files(board, deck))


def layout_of(board: Board) -> layouts.Layout:
    display = board.device_config()["display"]
    return layouts.load(display["width"], display["height"])
