"""The part of the menus' flow that leads through the options."""

from zvonek import catalogue, programs
from zvonek.context import Context
from zvonek.family import Family
from zvonek.scene import Flow, Scene, outcome_of
from zvonek.scenes.options.options import Options
from zvonek.scenes.options.preset import Preset
from zvonek.scenes.options.values import Values
from zvonek.spec import COMMON_OPTIONS, GREETS, PRESETS


def change_options(context: Context, games: list[str], family: Family) -> Flow[None]:
    own = COMMON_OPTIONS + ((GREETS,) if family.greeting else ())
    options = {option.key: option for option in own}
    key = ""
    while key := (yield from outcome_of(Options(context, key, games, own))):
        if key == "selftest":
            yield self_test(context)
            return
        if key == "language":
            yield language_menu(context)
        elif key == "record":  # These screens load when they are wanted, so that they do not delay every start.
            yield from programs.load("prize_screens").show_record(context)
        elif key == "shelves":
            yield from programs.load("prize_screens").show_shelves(context, family)
        elif key in options:
            yield Values(context, options[key])
        else:
            yield from _change_game_options(context, key)


def self_test(context: Context) -> Scene:
    """Import the self-test only when it is wanted. That is seldom, and it would delay every start by 20 ms."""
    from zvonek.scenes.selftest import SelfTest

    return SelfTest(context)


def language_menu(context: Context) -> Scene:
    """Like the self-test, this is imported only when it is wanted."""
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
