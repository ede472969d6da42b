"""The fish game's entry in the catalogue."""

from zvonek.spec import GameSpec

FISH = GameSpec("fish", ())
