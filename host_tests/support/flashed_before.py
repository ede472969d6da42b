"""The files that each release left on a device. The board configurations are real, and the code is made up."""

import base64
import json
from pathlib import Path

from support.standin_builds import BUILD
from zvonek_tools import boards
from zvonek_tools.build import ARCHIVE, identity_files
from zvonek_tools.build.archive import archive
from zvonek_tools.build.decks import Deck

STORED = Path(__file__).parents[1] / "stored"
DECK = Deck("a deck", "bell", {"B": 14, "BPS": 10, "LL": 8, "elephant": 3})


def configurations(release):
    lines = (STORED / str(release) / "flashed-boards.txt").read_bytes().splitlines()
    return {name.decode(): config for name, _, config in (line.partition(b" ") for line in lines)}


def by_the_first_release(name):
    return {"main.py": b'"""Zvonek, first."""\n', "zvonek": None, "zvonek/board.json": configurations(1)[name]}


def by_the_second_release(name, deck=None):
    config = configurations(2)[name]
    spare = b"".join(b"# " + line for line in base64.encodebytes(archive({"board": config})).splitlines(keepends=True))
    firmware = archive({"board": config, "decks": json.dumps({deck.game: deck.cards} if deck else {}).encode()})
    return {"main.py": b'"""Zvonek, second."""\n' + spare, "zvonek": None, ARCHIVE: firmware}


def by_this_release(board, deck=None):
    """Return the files that this release leaves. They also stand in for a build, in a test that does not boot it."""
    return BUILD | identity_files(boards.load(board) if isinstance(board, str) else board, deck)
