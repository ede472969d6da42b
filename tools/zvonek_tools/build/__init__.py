"""Compiles the firmware, its art and its texts into the files that a device holds."""

import json
from pathlib import Path

from zvonek_tools import paths
from zvonek_tools.boards import Board
from zvonek_tools.build import art, bytecode, layouts, texts
from zvonek_tools.output import write_folder


def device_files(board: Board) -> dict[str, bytes]:
    config = board.device_config()
    layout = layouts.load(config["display"]["width"], config["display"]["height"])
    languages = texts.packs(layout)
    return {
        "main.py": paths.MAIN.read_bytes().replace(b"\r\n", b"\n"),
        "zvonek/board.json": json.dumps(config).encode(),
        "zvonek/art.bin": art.pack(layout, list(languages)),
        **{f"zvonek/text/{language}.bin": pack for language, pack in languages.items()},
        **bytecode.modules(config["display"]["driver"], layout.mono),
    }


def build(board: Board, out_dir: Path) -> None:
    write_folder(out_dir, device_files(board))
