"""Compiles the firmware, its art and its texts into the files that a device holds."""

import base64
import json
from pathlib import Path

from zvonek_tools import paths
from zvonek_tools.boards import Board
from zvonek_tools.build import art, bytecode, layouts, specs, stills, texts
from zvonek_tools.build.archive import archive
from zvonek_tools.build.decks import Deck
from zvonek_tools.errors import ZvonekError
from zvonek_tools.output import write_folder

ARCHIVE = "zvonek/firmware.bin"
# These two say what a device is, also while an update has its archive removed.
BOARD_FILE = "zvonek/board.json"
DECKS_FILE = "zvonek/decks.json"


def deck_fault(board: Board, deck: Deck | None) -> str | None:
    """Why this board cannot show the deck, if it cannot."""
    display = board.device_config()["display"]
    return deck.fault_on(layouts.load(display["width"], display["height"])) if deck else None


def contents(board: Board) -> dict[str, bytes]:
    """What goes into the archive, by its path below /firmware on the device."""
    specs.check()
    config = board.device_config()
    layout = layouts.load(config["display"]["width"], config["display"]["height"])
    return {
        "board": board.config_json(),
        "splash": stills.splash(layout),
        "languages": json.dumps(texts.languages()).encode(),
        **{f"layout/{name}": json.dumps(table).encode() for name, table in layout.tables.items()},
        **{f"art/{name}": content for name, content in art.drawn(layout).items()},
        **{f"text/{name}": content for name, content in texts.drawn(layout).items()},
        **bytecode.modules(config["display"]["driver"]),
    }


def identity_files(board: Board, deck: Deck | None) -> dict[str, bytes]:
    """An owner's deck is in no archive, so that the page can put it beside any of its ready-made builds."""
    return {BOARD_FILE: board.config_json()} | ({DECKS_FILE: deck.to_json()} if deck else {})


def device_files(board: Board, deck: Deck | None = None) -> dict[str, bytes]:
    if fault := deck_fault(board, deck):
        raise ZvonekError(fault)
    files = contents(board)
    display = board.device_config()["display"]
    spare = {
        "board": files["board"],
        "reflash": stills.reflash(layouts.load(display["width"], display["height"])),
        **{path: files[path] for path in bytecode.panel_modules(display["driver"])},
    }
    comment = b"".join(b"# " + line for line in base64.encodebytes(archive(spare)).splitlines(keepends=True))
    main = paths.MAIN.read_bytes().replace(b"\r\n", b"\n") + comment
    return {"main.py": main, ARCHIVE: archive(files), **identity_files(board, deck)}


def build(board: Board, out_dir: Path, deck: Deck | None = None) -> None:
    write_folder(out_dir, device_files(board, deck))
