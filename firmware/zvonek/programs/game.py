"""The program that runs one game: its table and its pause screen."""

from typing import Any

from zvonek import dealing, games
from zvonek.context import Context
from zvonek.engine.setup import read_setup
from zvonek.programs import requests
from zvonek.programs.requests import Request
from zvonek.saves import SavedGame
from zvonek.scene import Flow, outcome_of
from zvonek.scenes.confirm import Confirm
from zvonek.scenes.paused import Paused


def flow(context: Context, setup: dict[str, Any] | None = None, files: list[str] | None = None) -> Flow[Request]:
    """Deal a new game with this `setup`, or else offer the first of these stored `files` that can be read back."""
    game = dealing.resume(files, context.chance) if files else dealing.deal(read_setup(setup), context.chance)
    if not game:
        return requests.home()
    context.game = game
    view_class = games.view_class(game.name)

    goes_on = (yield from _pause(context, game)) if files else True
    while goes_on:
        is_over = yield from outcome_of(view_class(context, game))
        if is_over:
            break
        goes_on = yield from _pause(context, game)

    play = game.loop.play
    play.setup.learnt = play.race.learnt()
    result = [play.rules.scores(), play.rules.winners(), play.merits(), play.race.best] if goes_on else None
    context.save()
    return requests.after_game(play.setup, result)


def _pause(context: Context, game: SavedGame) -> Flow[bool]:
    """Returns whether the game goes on."""
    while (yield from outcome_of(Paused(context, game))):
        if (yield from outcome_of(Confirm(context, "really_quit", "back", "quit"))):
            return False
    return True
