"""Two versions of a small made-up build, and some files of the owner's that flashing must leave alone."""

import random

from zvonek_tools import boards

_noise = random.Random(5).randbytes
_BOARD = boards.load(boards.DEFAULT).config_json()

BUILD = {
    "main.py": b'"""Zvonek, new."""\n',
    "zvonek": None,
    "zvonek/app.mpy": _noise(9000),
    "zvonek/art.bin": bytes(range(256)) * 80,
    "zvonek/board.json": _BOARD,
    "zvonek/empty.mpy": b"",
    "zvonek/text": None,
    "zvonek/text/cs.bin": _noise(4096),
    "zvonek/version.txt": b"0.1.0+made-up",
}
OLD_BUILD = {
    "main.py": b'"""Zvonek, old."""\n',
    "zvonek": None,
    "zvonek/app.mpy": _noise(9000),
    "zvonek/board.json": _BOARD,
    "zvonek/gone": None,
    "zvonek/gone/old.mpy": _noise(300),
}
THEIRS = {
    "boot.py": b"wifi = 'home'\n",
    "lib": None,
    "lib/empty": None,
    "lib/žluťoučký 'kůň'.bin": _noise(5000),
    "zvonek-data": None,
    "zvonek-data/settings": b'zvonek 1 00000000\n{"language": "cs"}\n',
}
