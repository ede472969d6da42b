"""Put the games on a device that is plugged in by USB.

A handheld keeps its board and its own deck unless you name others; a new device becomes the ladybird.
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
from zvonek_tools.build import build, deck_fault, decks, notes
from zvonek_tools.device import install, ports, rescue
from zvonek_tools.device.console import say
from zvonek_tools.device.files import Files
from zvonek_tools.device.identity import Identity, Wishes
from zvonek_tools.device.runtime import check_chip, chip_title
from zvonek_tools.device.sync import sync
from zvonek_tools.errors import ZvonekError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    boards.add_argument(parser, asks_the_device=True)
    decks.add_argument(parser)
    parser.add_argument("--no-deck", action="store_true", help="remove the device's own deck")
    ports.add_argument(parser)
    parser.add_argument(
        "--micropython",
        metavar="FILE",
        type=Path,
        help="the .bin image to install if one is needed (default: download)",
    )
    parser.add_argument("--yes", action="store_true", help="erase the chip without asking if it needs MicroPython")


def run(args: argparse.Namespace) -> None:
    wishes = _wishes(args)
    with install.micropython(install.Request(wishes, args.port or None, args.micropython, args.yes)) as (link, runtime):
        say(f"{link.port}: {chip_title(runtime.chip)} with MicroPython {runtime.release}.")
        files = Files(link)
        rescue.put_back(files, runtime.serial_number)
        board, deck = wishes.for_device(Identity.of(link))
        check_chip(runtime.chip, board.chip)
        say(f"Building for {board.title} ({board.name})" + (f", with {deck.source}." if deck else "."))
        with tempfile.TemporaryDirectory(prefix="zvonek-") as folder:
            build(board, Path(folder), deck)
            for note in notes([board]):
                say(note)
            sync(files, Path(folder))
        link.restart()
        if words := link.last_words():
            say(f"The games are on the device, but it stopped after its restart, saying:\n{words}")
        else:
            say("Done. The device has restarted. A wrong picture is cured on the Install page of `zvonek play`.")


def _wishes(args: argparse.Namespace) -> Wishes:
    """Check the board and deck arguments first, so that a mistake in them does not interrupt the device's game."""
    if args.deck and args.no_deck:
        raise ZvonekError("--deck gives the device a deck and --no-deck removes it; leave one of them out")
    board, deck = None if args.board is None else boards.chosen(args.board), decks.chosen(args.deck)
    if board and (fault := deck_fault(board, deck)):
        raise ZvonekError(fault)
    return Wishes(board, deck, args.no_deck)
