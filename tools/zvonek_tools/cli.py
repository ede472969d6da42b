"""The entry point: parses the command line and turns errors into messages."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module, metadata

from zvonek_tools.errors import ZvonekError
from zvonek_tools.terminal import printable, tolerate_any_encoding

COMMANDS = {
    "play": "play in a browser, or write the page as a static site",
    "flash": "put the games on a device",
    "boards": "list the boards, or show one's parts and wiring",
    "case": "make a board's case for a 3D printer, and a paper template",
    "build": "write the device's files to a folder",
    "film": "film a whole game as a GIF",
    "replay": "retell a game record",
    "pull": "fetch the device's current or last game as a record",
    "bench": "measure fairness, speed and memory",
}


def _parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="zvonek",
        description="An ESP32 handheld that deals and referees two Czech family card games.",
        epilog="`zvonek COMMAND --help` tells more.",
    )
    parser.add_argument("--version", action="version", version=f"zvonek {metadata.version('zvonek')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, formatter_class=argparse.RawDescriptionHelpFormatter)
        # Only the chosen command is imported, which keeps the start quick and the measuring tools unloaded.
        if argv and argv[0] == name:
            module = import_module(f"zvonek_tools.commands.{name}")
            command.description = module.__doc__
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _fail(message: str) -> int:
    print(f"zvonek: {printable(message)}", file=sys.stderr)
    return 1


def main(argv: Sequence[str] | None = None) -> int:
    tolerate_any_encoding()
    argv = sys.argv[1:] if argv is None else argv
    args = _parser(argv).parse_args(argv or ["--help"])
    try:
        return args.run(args) or 0
    except ZvonekError as error:
        return _fail(str(error))
    except BrokenPipeError:  # The reader has closed the pipe, as in `zvonek replay FILE | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 130
