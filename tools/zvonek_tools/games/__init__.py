"""One folder for each game, with its record format, retelling and scripted players.

These are plug-ins: they build on the other packages, which load them by the game's name and never import them.
"""
