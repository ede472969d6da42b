"""Ways for a test to rig a handheld: a game in progress, a short deal, or a fault in its main.py."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from zvonek_dev.hands import Hands
from zvonek_tools.film import rigged as film


@contextmanager
def rigged(*arguments: Any, **options: Any) -> Iterator[Hands]:
    """Like `zvonek_tools.film.rigged.rigged`, but the hands have the tests' further actions."""
    with film.rigged(*arguments, **options) as hands:
        yield Hands(hands.device)


def short_deal(game: str, players: int) -> tuple[dict[str, Any], dict[str, Any]]:
    """The starting position and the options of a game that is over in a minute, from that game's deals.py."""
    start, options = import_module(f"zvonek_dev.games.{game}.deals").short_game(players)
    return start, options


def altered_main(files: Path, folder: Path, statement: str) -> Path:
    """An `entry` for a Handheld: the build's main.py, with one more line just before the app runs."""
    script = folder / "altered_main.py"
    source = (files / "main.py").read_text("utf-8")
    script.write_text(source.replace("app.run()", f"{statement}; app.run()"), "utf-8")
    return script
