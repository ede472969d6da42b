"""The game's own tunes, written as in `zvonek.ui.tunes`."""

OUT_TUNE = b"\x4f\x0c\x4c\x0c\x48\x14"
LAST_ROUND_TUNE = b"\x54\x08\x00\x03\x54\x08\x00\x03\x5b\x1c"
