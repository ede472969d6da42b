"""What the tools know of each game, one folder a game: its record format, retelling and scripted players."""

from zvonek.catalogue import GAMES

NAMES = tuple(spec.name for spec in GAMES)
