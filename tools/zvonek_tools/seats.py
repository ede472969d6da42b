"""The names and colours that the host tools use for the buttons and their places."""

from zvonek.draw.palette import SEATS

COLOUR_NAMES = ("red", "blue", "yellow", "green", "white", "purple")
CSS_COLOURS = tuple(f"#{colour:06x}" for colour in SEATS)
PLACE_NAMES = ("top-left", "top", "top-right", "bottom-right", "bottom", "bottom-left")
CZECH_COLOUR_NAMES = ("červené", "modré", "žluté", "zelené", "bílé", "fialové")  # These agree with "tlačítko".
CZECH_PLACE_NAMES = ("vlevo nahoře", "nahoře", "vpravo nahoře", "vpravo dole", "dole", "vlevo dole")
