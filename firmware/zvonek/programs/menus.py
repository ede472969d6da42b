"""The program that runs all the menus: the first start, home, the set-up and the options."""

from typing import Any

from zvonek import catalogue, programs, ratings, stored_game
from zvonek.closing import close_game
from zvonek.context import Context
from zvonek.draw import assets
from zvonek.engine.setup import Setup, read_setup
from zvonek.family import Family
from zvonek.party import Party, last_party
from zvonek.programs import requests
from zvonek.programs.option_screens import ask_a_grown_up, change_options
from zvonek.programs.requests import Request
from zvonek.programs.setup_screens import ask_once_to_even_out, ask_who_plays
from zvonek.scene import Flow
from zvonek.scenes.home import JUST_BELL, LESSON, Home
from zvonek.spec import EVEN
from zvonek.ui.choices import choice_of


def flow(
    context: Context,
    looks_for_a_game: bool = False,
    quit_game: dict[str, Any] | None = None,
    key: str = "",
    option: str = "",
) -> Flow[Request]:
    """The functions in `requests` show what the arguments mean, and which go together."""
    is_being_built = looks_for_a_game and (not context.settings.language or "untested" in context.settings.data)
    if is_being_built:
        yield from programs.load("first_start").first_start(context)  # Every later start is sooner without this code.
    family, was_welcomed = Family(context), False
    if looks_for_a_game and (family.faces or family.greeting):
        # A handheld with no family starts sooner without this code.
        was_welcomed = yield from programs.load("welcome").welcome(context, family, may_greet=not is_being_built)
    games = assets.games()
    if looks_for_a_game and (files := stored_game.resumable(context.board, games)):
        return requests.game_after_power_cut(files)
    if is_being_built or was_welcomed:
        return requests.home()  # The reset frees the code of those screens, and the menus need its heap.
    if quit_game:
        close_game(context, read_setup(quit_game))
    if option and (request := (yield from change_options(context, games, family, option))):
        return request

    party = Party(context, family)  # It outlasts each visit to the home menu, so that going back loses nobody.
    while True:
        key, button = yield from choice_of(Home(context, games, key))
        setup = None
        if key.endswith(LESSON):
            return requests.lesson(key[: -len(LESSON)], button)
        if key == JUST_BELL:
            return requests.just_bell()
        if key == "options":
            is_allowed = button < 0 or (yield from ask_a_grown_up(context, button))
            if is_allowed and (request := (yield from change_options(context, games, family))):
                return request
            key = ""
        elif key != "again":
            setup = yield from ask_who_plays(context, party, key)
        elif (last := last_party(context)) and (yield from ask_once_to_even_out(context, last.bots.count(0))):
            setup = last
        if setup:
            _apply_settings(context, setup)
            return requests.new_game(setup)


def _apply_settings(context: Context, setup: Setup) -> None:
    """Copy the current options and handicap ratings into the set-up, and remember its players for next time."""
    settings = context.settings
    setup.learnt = ratings.recall(settings.data, setup)
    if setup.party() != settings.data.get("party"):
        settings.data["party"] = setup.party()
        settings.unsaved = True  # A write takes 60 ms, so it waits for the calm second with which the game begins.
    setup.even = bool(EVEN.value(settings))
    spec = catalogue.named(setup.game)
    spec.configure(setup, {option.key: option.value(settings) for option in spec.options})
