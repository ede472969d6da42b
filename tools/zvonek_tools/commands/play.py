"""Play in a browser: the real firmware runs there on MicroPython, with a button for each seat.

Use touch, the mouse, or the keys 1 to 6. The page also leads through building one, and installs the games.
An export never deletes or replaces a file that zvonek did not write.

examples:
  zvonek play
  zvonek play --host 0.0.0.0        for a tablet in the same house
  zvonek play --watch               while you change the firmware or its art
  zvonek play --export site         a static site that also works offline
"""

import argparse
import socket
import threading
import time
import webbrowser
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from zvonek_tools import boards
from zvonek_tools.build import deck_fault, decks, notes, panel_faults
from zvonek_tools.errors import ZvonekError
from zvonek_tools.output import write_folder
from zvonek_tools.terminal import printable
from zvonek_tools.web import downloads, guide, installer, manual, server, site
from zvonek_tools.web.parts import OnDemand
from zvonek_tools.web.watch import Watcher

_LOOK_EVERY_S = 0.25


def add_arguments(parser: argparse.ArgumentParser) -> None:
    boards.add_argument(parser)
    decks.add_argument(parser)
    parser.add_argument("--export", metavar="DIR", type=Path, help="write a static site instead of serving it")
    parser.add_argument(
        "--micropython",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help="a .bin image for the page's installer; repeat it for each chip (default: download)",
    )
    parser.add_argument("--watch", action="store_true", help="offer this board only; rebuild and reload on a change")
    parser.add_argument("--host", help=f"the address to listen on (default: {server.LOOPBACK}, this computer only)")
    parser.add_argument("--port", type=_port, help=f"the first port to try (default: {server.PORT})")
    parser.add_argument("--no-open", action="store_true", help="only print the address")


def run(args: argparse.Namespace) -> None:
    board = boards.chosen(args.board)
    deck = decks.chosen(args.deck)
    if fault := deck_fault(board, deck):
        raise ZvonekError(fault)
    images = installer.read_images(args.micropython)
    if args.export:
        if args.watch or args.host or args.port is not None:
            raise ZvonekError("--export starts no server, so it cannot go with --watch, --host or --port")
        _export(board, deck, images, args.export)
    else:
        _serve(board, deck, images, args)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _say(text: str) -> None:
    print(printable(text), flush=True)


def _choice(board: boards.Board, deck: decks.Deck | None) -> list[boards.Board]:
    """Return the boards that the page offers: the chosen one, and each other that can be built and shows the deck."""
    wanted = site.with_stock_boards(board)
    faults = panel_faults(wanted)
    if fault := faults.get(board.name):
        raise ZvonekError(fault)
    choice = [board]
    left_out: dict[str, list[str]] = defaultdict(list)
    for other in wanted[1:]:
        if fault := faults.get(other.name):
            left_out[f"they cannot be built ({fault.splitlines()[0]})"].append(other.name)
        elif deck_fault(other, deck):
            left_out["their panels are too small for this deck"].append(other.name)
        else:
            choice.append(other)
    for reason, names in left_out.items():
        _say(f"Left out, as {reason}: {', '.join(names)}")
    for note in notes(choice):
        _say(note)
    return choice


def _other_pages(choice: list[boards.Board]) -> OnDemand:
    return manual.parts() | guide.parts(choice) | installer.parts(choice)


def _optional_files(choice: list[boards.Board], images: dict[str, bytes]) -> OnDemand:
    return installer.micropython_images(choice, images) | downloads.parts(choice)


def _export(board: boards.Board, deck: decks.Deck | None, images: dict[str, bytes], folder: Path) -> None:
    _say("Building the firmware and the cases...")
    choice = _choice(board, deck)
    files = site.for_offline_use(site.assemble(choice, deck))
    files |= {name: make() for name, make in _other_pages(choice).items()}
    for name, make in _optional_files(choice, images).items():
        try:
            files[name] = make()
        except ZvonekError as error:
            _say(f"The site goes without {name}, and its page will say so. {error}")
    write_folder(folder, files, keeps_a_list=True)
    size = sum(map(len, files.values()))
    _say(f"Wrote {len(files)} files ({size // 1000} kB) to {folder}. Put that folder on any web server.")


def _serve(board: boards.Board, deck: decks.Deck | None, images: dict[str, bytes], args: argparse.Namespace) -> None:
    with server.listen({}, args.host or server.LOOPBACK, server.PORT if args.port is None else args.port) as httpd:
        _say("Building the firmware...")
        watcher = Watcher(args.board, args.deck) if args.watch else None
        choice = [board] if watcher else _choice(board, deck)
        httpd.site = watcher.site if watcher else site.assemble(choice, deck)
        httpd.on_demand = _other_pages(choice) | _optional_files(choice, images)
        for note in watcher.notes if watcher else []:
            _say(note)
        _say(f"Play at {httpd.url} (Ctrl-C stops the server)")
        if args.host in ("0.0.0.0", "::"):
            name, port = socket.gethostname().partition(".")[0], httpd.server_address[1]
            _say(f"On a tablet, open http://{name}.local:{port}/, or this computer's IP address with that port.")
        if not args.no_open:
            # With some browsers, `webbrowser.open` does not return until the browser is closed.
            threading.Thread(target=webbrowser.open, args=[httpd.url], daemon=True).start()
        with httpd.running(), suppress(KeyboardInterrupt):
            while True:
                time.sleep(_LOOK_EVERY_S)
                if watcher and watcher.changed():
                    error = watcher.rebuild()
                    httpd.site = watcher.site
                    _say(f"The build failed: {error}" if error else "\n".join([*watcher.notes, "Rebuilt."]))
