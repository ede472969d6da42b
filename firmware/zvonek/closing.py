"""Puts away a game that is over or was quit."""

from zvonek import ratings, stored_game
from zvonek.context import Context
from zvonek.engine.setup import Setup


def close_game(context: Context, setup: Setup) -> None:
    """Store the handicap ratings with any other changed settings, and mark the stored game as over."""
    if setup.learnt:
        ratings.remember(context.settings.data, setup)
        context.settings.unsaved = True
    context.save()
    if context.settings.unsaved and setup.learnt:
        # On a full flash the changes travel in the RTC's small memory, where this key has no room.
        # Without it, head starts are just worked out anew.
        context.settings.data["rivals"] = None
    stored_game.mark_as_over()  # This comes last, so that a power cut loses none of the above.
