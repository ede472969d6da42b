"""The games' names, which are also the names of their folders under `zvonek_tools.games`."""

from zvonek.catalogue import GAMES

NAMES = tuple(spec.name for spec in GAMES)
