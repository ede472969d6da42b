"""What one program can ask for next. A request crosses a soft reset as JSON."""

from typing import Any, Dict, Tuple

from zvonek.engine.setup import Setup

Request = Tuple[str, Dict[str, Any]]  # The name of a module in this package, and the keyword arguments of its `flow`.


def power_on() -> Request:
    """The unfinished game if there is one, or else the home menu."""
    return "menus", {"looks_for_a_game": True}


def home(entry: str = "") -> Request:
    return "menus", {"entry": entry}


def choice_of_lessons() -> Request:
    return "menus", {"entry": "lesson", "entry_is_chosen": True}


def after_game(setup: Setup, result: list[list[int]] | None) -> Request:
    """`result` holds the arguments of `Result` that follow the set-up. A game that was quit has none."""
    return "menus", {"ended": setup.to_json(), "result": result}


def new_game(setup: Setup) -> Request:
    return "game", {"setup": setup.to_json()}


def stored_game(files: list[str]) -> Request:
    return "game", {"files": files}


def lesson(game: str, button: int) -> Request:
    return "lesson", {"game": game, "button": button}


def apology(waits_for_a_press: bool) -> Request:
    return "apology", {"waits_for_a_press": waits_for_a_press}
