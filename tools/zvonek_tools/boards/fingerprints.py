"""Recognises a board by the configuration stored on a device, whichever release wrote it."""

import zlib

from zvonek_tools import boards
from zvonek_tools.boards import Board

# Every fingerprint that a release has given each board. When a board's configuration changes, add the new one.
RELEASED = {
    "c3-st7789": {0xF8364513, 0xC0820237},
    "cyd": {0x5660038C, 0xA7F0ACE7, 0x8208B572},
    "cyd-2usb": {0x0F95A043, 0xFE050F28, 0x2AD74259},
    "devkit-ili9341": {0x9BE76592, 0x0B014960, 0x97595E11},
    "devkit-sh1106": {0x5F83AD0B, 0x8ECC27B5},
    "devkit-ssd1306": {0xF045D5E4, 0x35BC6F44, 0x3AE0C245},
    "devkit-st7735": {0x882F3668, 0x2558CE63},
    "devkit-st7789": {0x92638797, 0x58620EE8, 0x3970716E},
    "m5stack-basic": {0x71F4E3E6, 0x872FE859, 0xB9E1CF73},
    "s3-st7789": {0x232782B4, 0x0D7E823C, 0x161B5131},
    "t-display": {0x8642BD3B, 0x32899F30, 0xDCB3A14E},
}


def fingerprint(config_json: bytes) -> int:
    return zlib.crc32(config_json)


def fingerprints_of(board: Board) -> set[int]:
    """All the fingerprints that this board has had.

    They are found by the board's configuration, because an owner's changed copy may have the name of a stock board.
    """
    today = fingerprint(board.config_json())
    return next((released for released in RELEASED.values() if today in released), {today})


def stock_board(config_json: bytes) -> Board | None:
    """The stock board that has this configuration, or None if it comes from an owner's board file."""
    found = fingerprint(config_json)
    for board in map(boards.load, boards.names()):
        if found in fingerprints_of(board) | RELEASED.get(board.name, set()):
            return board
    return None
