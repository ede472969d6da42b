"""The program that runs one game, until it is over or paused."""

import gc
from typing import Any

from zvonek import dealing, games, programs
from zvonek.context import Context
from zvonek.engine.play import Play
from zvonek.engine.setup import Setup, read_setup
from zvonek.programs import requests
from zvonek.programs.requests import Request
from zvonek.saves import FILE, SavedGame
from zvonek.scene import Flow
from zvonek.ui.game_view import GameView  # The largest module loads early, while the heap still has large free blocks.


def flow(
    context: Context, setup: dict[str, Any] | None = None, files: list[str] | None = None, unjournalled: Any = None
) -> Flow[Request]:
    """The functions in `requests` show what the arguments mean."""
    context.settings.forget(("learnt", "rivals", "party", "faces", "ages"))  # The set-up has all that a game needs.
    if setup:
        game = context.game = dealing.deal(read_setup(setup), context.chance)
    elif stored := dealing.resume(files or [FILE], context.chance):
        game = context.game = stored
    else:
        return requests.home()
    play = game.loop.play
    if unjournalled:
        play.restore_unjournalled(unjournalled)
    if files:
        game.shuffle_after_power_cut()
        context.save()

    is_paused = bool(files)
    while is_paused or not (yield from _play(context, game)):
        if game.is_stored:
            return requests.pause(_with_learnt(play), play.unjournalled())
        if not (yield from programs.load("unsaved_pause").ask_to_go_on(context, game.name)):
            return requests.home_after_quitting(_with_learnt(play))
        gc.collect()  # The table needs the heap of the pause screen.
        is_paused = False

    figures = [play.rules.scores(), play.rules.winners(), play.merits(), play.race.best]
    return requests.ending(_with_learnt(play), figures)


def _play(context: Context, game: SavedGame) -> Flow[bool]:
    """Show the game's table, and return True when the game is over, or False for a pause."""
    view: GameView = games.view_class(game.name)(context, game)
    gc.collect()  # Otherwise a collection could hold the table up when it is half drawn.
    yield view
    is_over = view.outcome
    if not (is_over or game.is_stored):
        # Load this code while the pictures still hold their large blocks of heap, which they need again afterwards.
        programs.load("unsaved_pause")
    del view
    return is_over


def _with_learnt(play: Play) -> Setup:
    """Return the game's set-up, updated with the current handicap ratings."""
    play.setup.learnt = play.race.learnt()
    return play.setup
