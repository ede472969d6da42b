"""The program that runs all the menus: the first start, home, the set-up and the options."""

from typing import Any

from zvonek import catalogue, ratings, stored_game
from zvonek.closing import close_game
from zvonek.context import Context
from zvonek.draw import assets
from zvonek.engine.setup import Setup, read_setup
from zvonek.programs import requests
from zvonek.programs.requests import Request
from zvonek.scene import Flow, outcome_of
from zvonek.scenes.confirm import Confirm
from zvonek.scenes.home import Home
from zvonek.scenes.language import Language
from zvonek.scenes.learn import Learn
from zvonek.scenes.options import Options
from zvonek.scenes.selftest import SelfTest
from zvonek.scenes.setup.join import Join
from zvonek.scenes.setup.opponent import Opponent
from zvonek.scenes.setup.party import Party, last_party
from zvonek.scenes.setup.players import Players
from zvonek.scenes.setup.starter import Starter
from zvonek.spec import EVEN


def flow(
    context: Context,
    looks_for_a_game: bool = False,
    quit_game: dict[str, Any] | None = None,
    entry: str = "",
    entry_is_chosen: bool = False,
) -> Flow[Request]:
    """The functions in `requests` show what the arguments mean, and which go together."""
    if not context.settings.language:
        yield Language(context)
        yield SelfTest(context)
    if looks_for_a_game and (files := stored_game.resumable(context.board, assets.games())):
        return requests.game_after_power_cut(files)
    if quit_game:
        close_game(context, read_setup(quit_game))

    while True:
        if not entry_is_chosen:
            entry = yield from outcome_of(Home(context, entry))
        entry_is_chosen = False
        if entry == "lesson":
            if choice := (yield from outcome_of(Learn(context))):
                return requests.lesson(*choice)
        elif entry == "options":
            yield from _change_options(context)
            entry = ""
        elif setup := last_party(context) if entry == "again" else (yield from _ask_who_plays(context, entry)):
            _apply_settings(context, setup)
            return requests.new_game(setup)


def _change_options(context: Context) -> Flow[None]:
    entry = ""
    while entry := (yield from outcome_of(Options(context, "", entry))):
        if entry == "selftest":
            yield SelfTest(context)
            return
        if entry != "record":
            yield Options(context, entry, "")
        elif (yield from outcome_of(Confirm(context, "really_clear", "stopwatch", "cross"))):
            context.settings.best_time_ms = 0
            context.settings.save()


def _ask_who_plays(context: Context, game: str) -> Flow[Setup | None]:
    """Run the set-up screens, and return the new game's `Setup`, or None if the players went back."""
    while True:
        party = Party(context, game)
        if not (yield from outcome_of(Join(context, party))):
            return None
        if not party.can_play() and not (yield from outcome_of(Opponent(context, party))):
            return None
        while party.can_play():
            choice = yield from outcome_of(Starter(context, party))
            if choice != "players":
                return party.starting_with(choice) if isinstance(choice, int) else None
            yield Players(context, party)


def _apply_settings(context: Context, setup: Setup) -> None:
    """Copy the current options and handicap ratings into the set-up, and remember its players for next time."""
    settings = context.settings
    setup.learnt = ratings.recall(settings.data, setup)
    if setup.party() != settings.data.get("party"):
        settings.data["party"] = setup.party()
        settings.unsaved = True  # A write takes 60 ms, so it waits for the calm second with which the game begins.
    setup.even = bool(EVEN.value(settings))
    for option in catalogue.named(setup.game).options:
        setup.choose(option.key, option.value(settings), option.for_rules)
