"""The part of the menus' flow that leads from the choice of a game to its start."""

from zvonek.context import Context
from zvonek.engine.setup import Setup
from zvonek.party import Party
from zvonek.scene import Flow, outcome_of
from zvonek.scenes.setup.even import Even
from zvonek.scenes.setup.extras import Extras
from zvonek.scenes.setup.head_starts import HeadStarts
from zvonek.scenes.setup.join import Join
from zvonek.scenes.setup.robots import Robots
from zvonek.scenes.setup.starter import Starter, has_room_for_extras
from zvonek.spec import EVEN


def ask_who_plays(context: Context, party: Party, game: str) -> Flow[Setup | None]:
    """Run the set-up screens, and return the new game's `Setup`, or None if the players went back to the home menu."""
    while (yield from outcome_of(Join(context, party))) and party.people:
        if not party.can_play():
            yield Robots(context, party)
        if party.can_play() and (yield from ask_once_to_even_out(context, len(party.people))):
            answer = yield from _ask_who_starts(context, party)
            if answer != "back":
                return party.starting_with(game, answer) if isinstance(answer, int) else None
        elif not context.settings.menu_is_wired():
            return None  # With no menu button, joining would only lead here again.
    return None


def ask_once_to_even_out(context: Context, people: int) -> Flow[bool]:
    """Ask the first time that several people play. Return False if they went back instead of answering."""
    settings = context.settings
    if people < 2 or EVEN.key in settings.data:
        return True
    answer = yield from outcome_of(Even(context))
    if answer:
        settings.data[EVEN.key] = answer == "even_on"
        settings.unsaved = True
    return bool(answer)


def _ask_who_starts(context: Context, party: Party) -> Flow[int | str]:
    """Return the starting player's button, "back" or "home". Head starts and robots are set on the way."""
    while party.can_play():
        answer: int | str | None = None
        if not has_room_for_extras(context, party):
            answer = yield from outcome_of(Extras(context, party))
        if answer is None:
            answer = yield from outcome_of(Starter(context, party))
        if answer == "head_starts":
            yield HeadStarts(context, party)
        elif answer == "robots":
            yield Robots(context, party)
        else:
            return answer
    return "back"
