"""The manual's picture of the self-test: as it should be, and on glass for which one key of the board file is wrong."""

import tempfile
from pathlib import Path
from typing import Any

from PIL import Image

from zvonek_tools import boards
from zvonek_tools.build import build
from zvonek_tools.film.hands import Hands
from zvonek_tools.virtual.handheld import Handheld

_CAPTION_MS = 4000
_COLUMNS, _GAP = 3, 12

# How the glass differs from the default board's, in the order in which the caption names the cures.
_GLASSES: tuple[dict[str, Any], ...] = (
    {},
    {"inverted": False},
    {"madctl": 0x08},
    {"madctl": 0xC0, "offset": [0, 80]},
    {"madctl": 0x40},
    {"offset": [0, 24]},
)


def sheet() -> Image.Image:
    """Each card is caught while it names its own cure."""
    board = boards.load(boards.DEFAULT)
    pitch = board.display.width + _GAP
    page = Image.new("RGB", (_COLUMNS * pitch + _GAP, len(_GLASSES) // _COLUMNS * pitch + _GAP), "#7490a4")
    with tempfile.TemporaryDirectory() as files:
        build(board, Path(files))
        for index, glass in enumerate(_GLASSES):
            with Handheld(Path(files), board, glass=glass) as device:
                hands = Hands(device)
                hands.wait_for("language")
                hands.choose("en")
                captions_before = max(0, 2 * index - 1)  # the way out shows before each cure
                hands.wait(captions_before * _CAPTION_MS + _CAPTION_MS // 2)
                page.paste(device.picture(), (_GAP + index % _COLUMNS * pitch, _GAP + index // _COLUMNS * pitch))
    return page
