"""The part of the menus' flow that leads through the options."""

from zvonek import catalogue
from zvonek.context import Context
from zvonek.scene import Flow, Scene, outcome_of
from zvonek.scenes.confirm import Confirm
from zvonek.scenes.language import Language
from zvonek.scenes.options.options import Options
from zvonek.scenes.options.preset import Preset
from zvonek.scenes.options.record import Record
from zvonek.scenes.options.values import Values
from zvonek.spec import COMMON_OPTIONS, PRESETS
from zvonek.ui.choices import choice_of


def change_options(context: Context, games: list[str]) -> Flow[None]:
    options = {option.key: option for option in COMMON_OPTIONS}
    key = ""
    while key := (yield from outcome_of(Options(context, games, "", key))):
        if key == "selftest":
            yield self_test(context)
            return
        if key == "language":
            yield Language(context)
        elif key == "record":
            yield from _offer_to_clear_the_record(context)
        elif key in options:
            yield Values(context, options[key])
        else:
            yield from _change_game_options(context, key)


def self_test(context: Context) -> Scene:
    """Import the self-test only when it is wanted. That is seldom, and it would delay every start by 20 ms."""
    from zvonek.scenes.selftest import SelfTest

    return SelfTest(context)


def _change_game_options(context: Context, game: str) -> Flow[None]:
    spec = catalogue.named(game)
    options = {option.key: option for option in spec.options}
    key = ""
    while key := (yield from outcome_of(Options(context, [], game, key))):
        yield Preset(context, spec, key) if key in PRESETS else Values(context, options[key])


def _offer_to_clear_the_record(context: Context) -> Flow[None]:
    key, button = yield from choice_of(Record(context))
    if key and (yield from outcome_of(Confirm(context, "really_clear", "cross", button))):
        context.settings.best_time_ms = 0
        context.settings.save()
