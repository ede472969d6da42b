"""The film that opens the README: three players join a bell game, and play its first rounds."""

import tempfile
from pathlib import Path

from zvonek_tools import boards
from zvonek_tools.build import build
from zvonek_tools.film.camera import Camera
from zvonek_tools.film.family import Family
from zvonek_tools.film.hands import Hands
from zvonek_tools.virtual.handheld import Handheld

_SEED = 1
_LENGTH_MS = 30_000


def write(path: Path) -> None:
    board = boards.load(boards.DEFAULT)
    with tempfile.TemporaryDirectory() as files:
        build(board, Path(files))
        with Handheld(Path(files), board, seed=_SEED) as device:
            Hands(device).switch_on("cs")
            camera = Camera(device)
            hands, end_ms = Hands(device, camera.look), device.now_ms + _LENGTH_MS
            hands.wait(1500)
            hands.start("bell", [0, 2, 4])
            family = Family(hands, _SEED)
            while device.now_ms < end_ms:
                family.act()
            hands.wait(1000)
    camera.save(path)
