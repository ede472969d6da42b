"""The game's own tunes, written as in `zvonek.ui.tunes`."""

OUT_TUNE = b"\x4f\x0c\x4c\x0c\x48\x14"
