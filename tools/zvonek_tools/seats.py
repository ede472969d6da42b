"""What the host tools call each button."""

from zvonek.draw.palette import SEATS

COLOUR_NAMES = ("red", "blue", "yellow", "green", "white", "purple")
CSS_COLOURS = tuple(f"#{colour:06x}" for colour in SEATS)
PLACE_NAMES = ("top-left", "top", "top-right", "bottom-right", "bottom", "bottom-left")
