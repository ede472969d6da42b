"""What the tools know of each game, one folder a game: its record format, retelling and scripted players."""

NAMES = ("bell", "cottage")
