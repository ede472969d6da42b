"""The pause of a game that a full flash could not store, and that a soft reset would lose.

It shares the heap with that game, so it has no room for the pause's options, and only offers to go on or to quit.
"""

from zvonek.context import Context
from zvonek.scene import Flow, outcome_of
from zvonek.scenes.confirm import Confirm
from zvonek.scenes.paused import Paused


def ask_to_go_on(context: Context, game: str) -> Flow[bool]:
    while (yield from outcome_of(Paused(context, game, "quit"))):
        if (yield from outcome_of(Confirm(context, "really_quit", "quit", context.settings.wired_seats()[1]))):
            return False
    return True
