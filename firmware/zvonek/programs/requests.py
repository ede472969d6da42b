"""What one program can ask for next. A request crosses a soft reset as JSON."""

from typing import Any, Dict, Tuple

from zvonek import stored_game
from zvonek.context import Context
from zvonek.engine.setup import Setup
from zvonek.result import Result

Request = Tuple[str, Dict[str, Any]]  # The name of a module in this package, and the keyword arguments of its `flow`.


def at_power_on(context: Context) -> Request:
    """The unfinished game if there is one, or else the menus. A new handheld asks for its language before either."""
    board = context.board
    files = stored_game.resumable(len(board.places), board.menu_button >= 0) if context.settings.language else []
    return ("game", {"files": files}) if files else home()


def home(entry: str = "") -> Request:
    return "menus", {"entry": entry}


def choice_of_lessons() -> Request:
    return "menus", {"entry": "lesson", "entry_is_chosen": True}


def after_quitting() -> Request:
    return "menus", {"game_was_quit": True}


def celebration(result: Result) -> Request:
    return "menus", {"result": result.to_json()}


def new_game(setup: Setup) -> Request:
    return "game", {"setup": setup.to_json()}


def lesson(game: str, button: int) -> Request:
    return "lesson", {"game": game, "button": button}


def apology(waits_for_a_press: bool) -> Request:
    return "apology", {"waits_for_a_press": waits_for_a_press}
