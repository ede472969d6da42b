"""Ways for a test to rig a handheld: a short game, or a fault in its main.py."""

from importlib import import_module
from pathlib import Path
from typing import Any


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
