"""Which set-up screen follows which. It is written like `zvonek.flow`."""

from typing import Generator

from zvonek.context import Context
from zvonek.engine.setup import Setup
from zvonek.scene import Scene
from zvonek.scenes.setup.party import Party


def set_up(context: Context, game: str) -> Generator[Scene, None, Setup | None]:
    """None means that the players went back."""
    while True:
        party = Party(context, game)
        if not (yield from _join(context, party)) or not (party.can_play() or (yield from _opponent(context, party))):
            return None
        while party.can_play():
            choice = yield from _starter(context, party)
            if choice != "players":
                return party.starting_with(choice) if isinstance(choice, int) else None
            yield from _players(context, party)


def _join(context: Context, party: Party) -> Generator[Scene, None, bool]:
    from zvonek.scenes.setup.join import Join

    yield (scene := Join(context, party))
    return not scene.cancelled


def _opponent(context: Context, party: Party) -> Generator[Scene, None, bool]:
    from zvonek.scenes.setup.opponent import Opponent

    yield (scene := Opponent(context, party))
    return not scene.cancelled


def _starter(context: Context, party: Party) -> Generator[Scene, None, int | str]:
    """The button that starts, "players" or "back"."""
    from zvonek.scenes.setup.starter import Starter

    yield (scene := Starter(context, party))
    return "back" if scene.cancelled else scene.entry


def _players(context: Context, party: Party) -> Generator[Scene, None, None]:
    from zvonek.scenes.setup.players import Players

    yield Players(context, party)
