"""The games, in the order of the menu. docs/extending.md says how to add one."""

from zvonek.games.bell.spec import BELL
from zvonek.games.cottage.spec import COTTAGE
from zvonek.spec import GameSpec

GAMES = (BELL, COTTAGE)


def named(name: str) -> GameSpec:
    for spec in GAMES:
        if spec.name == name:
            return spec
    raise ValueError("there is no game named %s" % name)
