"""Which set-up screen follows which. It is written like `zvonek.flow`."""

from typing import Any, Generator

from zvonek.context import Context
from zvonek.engine.setup import Setup
from zvonek.scene import Scene
from zvonek.scenes.setup.party import Party, complete, last_party


def set_up(context: Context, game: str) -> Generator[Scene, Any, Setup | None]:
    """`game` may be "again". None means that the players went back."""
    setup = last_party(context) if game == "again" else (yield from _ask_who_plays(context, game))
    if setup:
        complete(context, setup)
    return setup


def _ask_who_plays(context: Context, game: str) -> Generator[Scene, Any, Setup | None]:
    while True:
        party = Party(context, game)
        if not (yield from _join(context, party)) or not (party.can_play() or (yield from _opponent(context, party))):
            return None
        while party.can_play():
            choice = yield from _starter(context, party)
            if choice != "players":
                return party.starting_with(choice) if isinstance(choice, int) else None
            yield from _players(context, party)


def _join(context: Context, party: Party) -> Generator[Scene, Any, bool]:
    from zvonek.scenes.setup.join import Join

    return bool((yield Join(context, party)))


def _opponent(context: Context, party: Party) -> Generator[Scene, Any, bool]:
    from zvonek.scenes.setup.opponent import Opponent

    return bool((yield Opponent(context, party)))


def _starter(context: Context, party: Party) -> Generator[Scene, Any, int | str]:
    """The button that starts, "players" or "back"."""
    from zvonek.scenes.setup.starter import Starter

    choice: int | str | None = yield Starter(context, party)
    return "back" if choice is None else choice


def _players(context: Context, party: Party) -> Generator[Scene, Any, None]:
    from zvonek.scenes.setup.players import Players

    yield Players(context, party)
