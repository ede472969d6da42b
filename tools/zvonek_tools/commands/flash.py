"""Put the games on a device that is plugged in by USB.

Only what has changed is copied. Settings, the saved game and other people's files stay, and a main.py that is not
Zvonek's is kept as main-backup-1.py. If MicroPython is missing or too old, you are asked before the chip is erased
to install it. If the cable comes out, run the command again.

examples:
  zvonek flash
  zvonek flash --board t-display --port COM3
  zvonek flash --yes --micropython ESP32_GENERIC-20251209-v1.27.0.bin
"""

import argparse
import tempfile
from pathlib import Path

from zvonek_tools import boards
from zvonek_tools.build import build, decks
from zvonek_tools.device import install, ports, rescue
from zvonek_tools.device.console import say
from zvonek_tools.device.files import Files
from zvonek_tools.device.runtime import chip_title
from zvonek_tools.device.sync import sync


def add_arguments(parser: argparse.ArgumentParser) -> None:
    boards.add_argument(parser)
    decks.add_argument(parser)
    ports.add_argument(parser)
    parser.add_argument(
        "--micropython",
        metavar="FILE",
        type=Path,
        help="the .bin image to install if one is needed (default: download)",
    )
    parser.add_argument("--yes", action="store_true", help="erase the chip without asking if it needs MicroPython")


def run(args: argparse.Namespace) -> None:
    board = boards.chosen(args.board)
    request = install.Request(board.chip, args.port or None, args.micropython, args.yes)
    with tempfile.TemporaryDirectory(prefix="zvonek-") as folder:
        say(f"Building for {board.title}.")
        build(board, Path(folder), decks.chosen(args.deck))
        with install.micropython(request) as (link, runtime):
            say(f"{link.port}: {chip_title(runtime.chip)} with MicroPython {runtime.release}.")
            files = Files(link)
            rescue.put_back(files, runtime.serial_number)
            sync(files, Path(folder))
            link.restart()
            if words := link.last_words():
                say(f"The games are on the device, but it stopped after its restart, saying:\n{words}")
            else:
                say("Done. The device has restarted. If its picture is dark or wrong, docs/self-test.md has the cure.")
