"""The part of the menus' flow that leads through the options."""

from zvonek import catalogue
from zvonek.context import Context
from zvonek.family import Family
from zvonek.programs import requests
from zvonek.programs.requests import Request
from zvonek.scene import Flow, Scene, outcome_of
from zvonek.scenes.options.options import Options
from zvonek.scenes.options.preset import Preset
from zvonek.scenes.options.values import Values
from zvonek.spec import COMMON_OPTIONS, GREETS, PRESETS


def change_options(context: Context, games: list[str], family: Family, key: str = "") -> Flow[Request | None]:
    """Open the options on the page that has `key`. Return a request if the chosen one is a program of its own."""
    own = COMMON_OPTIONS + ((GREETS,) if family.greeting else ())
    options = {option.key: option for option in own}
    while key := (yield from outcome_of(Options(context, key, games, own))):
        if key == "selftest":
            return requests.self_test()
        if key in ("record", "shelves"):
            return requests.prizes(key)
        if key == "language":
            yield _language_menu(context)
        elif key in options:
            yield Values(context, options[key])
        else:
            yield from _change_game_options(context, key)
    return None


def _language_menu(context: Context) -> Scene:
    """This is seldom wanted, so it is imported only then, and does not delay every start."""
    from zvonek.scenes.language import Language

    return Language(context)


def ask_a_grown_up(context: Context, button: int) -> Flow[bool]:
    """Only a board with no menu button needs this hold, so it too is imported only when it is wanted."""
    from zvonek.scenes.confirm import Confirm

    return outcome_of(Confirm(context, "grown_ups", "options", button))


def _change_game_options(context: Context, game: str) -> Flow[None]:
    spec = catalogue.named(game)
    options = {option.key: option for option in spec.options}
    key = ""
    while key := (yield from outcome_of(Options(context, key, game=game))):
        yield Preset(context, spec, key) if key in PRESETS else Values(context, options[key])
