"""The program that runs the pause screen, while the game waits in its stored file."""

from typing import Any

from zvonek.context import Context
from zvonek.engine.setup import read_setup
from zvonek.programs import requests
from zvonek.programs.requests import Request
from zvonek.scene import Flow, outcome_of
from zvonek.scenes.confirm import Confirm
from zvonek.scenes.pause_options import PauseOptions
from zvonek.scenes.paused import Paused
from zvonek.ui.choices import choice_of


def flow(context: Context, setup: dict[str, Any], unjournalled: Any) -> Flow[Request]:
    if (yield from _ask_to_go_on(context, setup["game"])):
        return requests.paused_game(unjournalled)
    return requests.home_after_quitting(read_setup(setup))


def _ask_to_go_on(context: Context, game: str) -> Flow[bool]:
    while (yield from outcome_of(Paused(context, game, "options"))):
        if not context.settings.menu_is_wired():
            stand_in = context.settings.wired_seats()[1]
            if not (yield from outcome_of(Confirm(context, "grown_ups", "options", stand_in))):
                continue
        key, button = yield from choice_of(PauseOptions(context))
        if key and (yield from outcome_of(Confirm(context, "really_quit", "quit", button))):
            return False
    return True
