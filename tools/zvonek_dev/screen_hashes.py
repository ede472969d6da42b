"""A hash of every screen of the tour, by which the tests notice any changed pixel."""

import hashlib
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from PIL import Image

from zvonek_dev.tour import IN_MOTION, Tour
from zvonek_tools import boards
from zvonek_tools.build import build, texts

# Together these boards have every picture size and every seating. The other boards would only repeat their screens.
BOARDS = (
    "devkit-ili9341",
    "devkit-st7789",
    "devkit-ssd1306",
    "m5stack-basic",
    "s3-st7789",
    "t-display",
    "devkit-st7735",
)


def hashes(board: str, language: str, pictures: dict[str, Image.Image]) -> dict[str, str]:
    """The hash of each still picture, keyed by "board/language/screen"."""
    return {
        f"{board}/{language}/{screen}": hashlib.sha256(picture.tobytes()).hexdigest()[:12]
        for screen, picture in pictures.items()
        if not screen.endswith(IN_MOTION)
    }


def _of_board(name: str) -> dict[str, str]:
    board = boards.load(name)
    pins: dict[str, str] = {}
    with tempfile.TemporaryDirectory() as scratch:
        build(board, Path(scratch))
        for language in texts.languages():
            pins |= hashes(name, language, Tour(Path(scratch), board, language).pictures())
    return pins


def current() -> dict[str, str]:
    """Tour each of BOARDS in each language, and return the hashes of all their screens."""
    with ProcessPoolExecutor() as pool:
        return {key: pin for pins in pool.map(_of_board, BOARDS) for key, pin in pins.items()}
