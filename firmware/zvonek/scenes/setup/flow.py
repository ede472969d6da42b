"""Which set-up screen follows which. It is written like `zvonek.scenes.flow`."""

from typing import Any, Generator

from zvonek.context import Context
from zvonek.engine.setup import Setup
from zvonek.scene import Scene
from zvonek.scenes.setup.party import Party, last_party


def set_up(context: Context, game: str) -> Generator[Scene, Any, Setup | None]:
    """`game` may be "again". None means that the players went back."""
    setup = last_party(context) if game == "again" else (yield from _ask_who_plays(context, game))
    if setup:
        _complete(context, setup)
    return setup


def _ask_who_plays(context: Context, game: str) -> Generator[Scene, Any, Setup | None]:
    while True:
        party = Party(context, game)
        if not (yield _join(context, party)):
            return None
        if not party.can_play() and not (yield _opponent(context, party)):
            return None
        while party.can_play():
            choice = yield _starter(context, party)  # the button that starts, "players", or going back
            if choice != "players":
                return party.starting_with(choice) if isinstance(choice, int) else None
            yield _players(context, party)


def _complete(context: Context, setup: Setup) -> None:
    """Give a party the options as they stand, and remember it for next time."""
    from zvonek.catalogue import named
    from zvonek.ratings import recall
    from zvonek.spec import EVEN

    settings = context.settings
    setup.learnt = recall(settings.data, setup)
    if setup.party() != settings.data.get("party"):
        settings.data["party"] = setup.party()
        settings.unsaved = True  # a write takes 60 ms, which the game's calm first second can spare
    setup.even = bool(EVEN.value(settings))
    for option in named(setup.game).options:
        setup.choose(option.key, option.value(settings), option.for_rules)


def _join(context: Context, party: Party) -> Scene:
    from zvonek.scenes.setup.join import Join

    return Join(context, party)


def _opponent(context: Context, party: Party) -> Scene:
    from zvonek.scenes.setup.opponent import Opponent

    return Opponent(context, party)


def _starter(context: Context, party: Party) -> Scene:
    from zvonek.scenes.setup.starter import Starter

    return Starter(context, party)


def _players(context: Context, party: Party) -> Scene:
    from zvonek.scenes.setup.players import Players

    return Players(context, party)
