"""Zazvoň a vyhraj! (Ring and Win), and the tunes that its game and its lesson share."""

# These tunes are written as in `zvonek.ui.tunes`.
OUT_TUNE = b"\x4f\x0c\x4c\x0c\x48\x14"
NO_CARDS_TUNE = b"\x4c\x10\x48\x18"
LAST_ROUND_TUNE = b"\x54\x08\x00\x03\x54\x08\x00\x03\x5b\x1c"
