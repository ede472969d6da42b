"""The manual's picture of the self-test: the correct card, and the card with each display key set wrongly."""

import tempfile
from pathlib import Path
from typing import Any

from PIL import Image

from zvonek_tools import boards
from zvonek_tools.build import build
from zvonek_tools.film.hands import Hands
from zvonek_tools.virtual.handheld import Handheld

_COLUMNS, _GAP = 3, 12

# Each entry is a board and how its glass differs from its file.
_FAULTS: tuple[tuple[str, dict[str, Any]], ...] = (
    (boards.DEFAULT, {}),
    (boards.DEFAULT, {"inverted": True}),
    (boards.DEFAULT, {"madctl": 0x20}),
    (boards.DEFAULT, {"madctl": 0xE8}),
    (boards.DEFAULT, {"madctl": 0xA8}),
    # The ladybird's glass fills its controller's memory, so a wrong offset needs another board.
    ("devkit-st7789", {"offset": [0, 24]}),
)


def sheet() -> Image.Image:
    cards = [_card(name, glass) for name, glass in _FAULTS]
    across, down = cards[0].width + _GAP, cards[0].height + _GAP
    page = Image.new("RGB", (_COLUMNS * across + _GAP, len(cards) // _COLUMNS * down + _GAP), "#7490a4")
    for index, card in enumerate(cards):
        row, column = divmod(index, _COLUMNS)
        page.paste(card, (_GAP + column * across + (cards[0].width - card.width) // 2, _GAP + row * down))
    return page


def _card(board_name: str, glass: dict[str, Any]) -> Image.Image:
    board = boards.load(board_name)
    with tempfile.TemporaryDirectory() as files:
        build(board, Path(files))
        with Handheld(Path(files), board, glass=glass) as device:
            hands = Hands(device)
            hands.wait_for("language")
            hands.choose("en")
            hands.wait(1000)
            return device.picture()
