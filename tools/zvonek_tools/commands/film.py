"""Film a whole game: scripted players press the virtual handheld's buttons from power-on to the winner.

The picture is decoded from the display bus of the real firmware. The same seed gives the same film.

example:
  zvonek film --game cottage --players 3 --seed 1 --out game.gif --record game.json
"""

import argparse
import json
import tempfile
from pathlib import Path

from zvonek_tools import boards
from zvonek_tools.build import build, decks, layout_of, texts
from zvonek_tools.device_game import to_record
from zvonek_tools.errors import ZvonekError
from zvonek_tools.film.camera import Camera
from zvonek_tools.film.family import Family
from zvonek_tools.film.hands import Hands, spread_buttons
from zvonek_tools.film.rigged import stored
from zvonek_tools.game_list import NAMES
from zvonek_tools.seats import COLOUR_NAMES
from zvonek_tools.terminal import printable
from zvonek_tools.virtual.handheld import Handheld


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", choices=NAMES, default=NAMES[0], help="default: %(default)s")
    parser.add_argument("--players", metavar="N", type=int, choices=range(2, 7), default=3, help="2 to 6 (default: 3)")
    parser.add_argument("--seed", metavar="S", type=int, default=1, help="picks the deal and the play (default: 1)")
    boards.add_argument(parser)
    decks.add_argument(parser)
    parser.add_argument("--language", choices=texts.languages(), default="en", help="of the handheld (default: en)")
    parser.add_argument("--out", metavar="X.gif", type=Path, required=True, help="the film to write")
    parser.add_argument("--record", metavar="X.json", type=Path, help="also write the game's record, for `replay`")


def _check_outputs(film: Path, record: Path | None) -> None:
    for path in filter(None, (film, record)):
        if path.is_dir() or not path.parent.is_dir():
            raise ZvonekError(f"cannot write {path}: name a file in a folder that exists")
    if record and record.resolve() == film.resolve():
        raise ZvonekError("--out and --record name the same file; give each its own")


def run(args: argparse.Namespace) -> None:
    _check_outputs(args.out, args.record)
    board = boards.chosen(args.board)
    places = board.device_config()["buttons"]["places"]
    if args.players > len(places):
        raise ZvonekError(f"{board.name} has {len(places)} seat buttons, too few for {args.players} players")
    if args.game not in layout_of(board).games:
        raise ZvonekError(f"the game {args.game} has no whole layout for the panel of {board.name}")
    with tempfile.TemporaryDirectory() as files:
        build(board, Path(files), decks.chosen(args.deck))
        with Handheld(Path(files), board, seed=args.seed) as device:
            camera = Camera(device)
            hands = Hands(device, camera.look)
            hands.switch_on(args.language)
            hands.start(args.game, spread_buttons(args.players, places), even=True)
            Family(hands, args.seed).play_to_the_winner()
            camera.look()
            result = hands.probe.result
            game, journal = stored(device.storage, "game")
    camera.save(args.out)
    if args.record:
        args.record.write_text(json.dumps(to_record(game["setup"], game["start"], journal)) + "\n", encoding="utf-8")
    buttons = result.buttons
    winners = " and ".join(  # Name both, because a game record counts seats and the screen shows buttons.
        f"seat {seat + 1} ({COLOUR_NAMES[buttons[seat]]}, button {buttons[seat] + 1})" for seat in result.winners
    )
    print(printable(f"Wrote {args.out}: {winners} won after {device.now_ms / 60_000:.1f} minutes."))
