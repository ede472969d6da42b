"""The requests with which a program names the next one. A request crosses the soft reset as JSON."""

from typing import Any, Dict, Tuple

from zvonek.engine.setup import Setup

# A request is the name of a module in this package, and the keyword arguments of its `flow`.
Request = Tuple[str, Dict[str, Any]]


def power_on() -> Request:
    """Ask for the unfinished game if there is one, or else for the home menu."""
    return "menus", {"looks_for_a_game": True}


def home(key: str = "") -> Request:
    """Ask for the home menu, on the page that has the choice `key`."""
    return "menus", {"key": key}


def options(option: str) -> Request:
    """Ask for the options, on the page that has this one."""
    return "menus", {"option": option}


def prizes(option: str) -> Request:
    """`option` is "record" or "shelves"."""
    return "prizes", {"option": option}


def self_test() -> Request:
    return "self_test", {}


def home_after_quitting(setup: Setup) -> Request:
    return "menus", {"quit_game": setup.to_json()}


def ending(setup: Setup, figures: list[list[int]]) -> Request:
    """`figures` are the arguments of `Result` that follow the set-up."""
    return "ending", {"ended": setup.to_json(), "figures": figures}


def new_game(setup: Setup) -> Request:
    return "game", {"setup": setup.to_json()}


def game_after_power_cut(files: list[str]) -> Request:
    """Ask for the first of these stored games that can be replayed. It is offered on the pause screen."""
    return "game", {"files": files}


def pause(setup: Setup, unjournalled: Any) -> Request:
    """Ask for the pause screen. The game must be completely stored. `unjournalled` is from `Play.unjournalled`."""
    return "pause", {"setup": setup.to_json(), "unjournalled": unjournalled}


def paused_game(unjournalled: Any) -> Request:
    return "game", {"unjournalled": unjournalled}


def lesson(game: str, button: int) -> Request:
    return "lesson", {"game": game, "button": button}


def just_bell() -> Request:
    return "just_bell", {}


def apology(waits_for_a_press: bool) -> Request:
    return "apology", {"waits_for_a_press": waits_for_a_press}
