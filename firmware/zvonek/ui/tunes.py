"""Tunes, as pairs of a MIDI note (0 is a rest) and a length in units of 10 ms. They are high, where a piezo is loud.

The verdicts' tunes end before the game is saved, because flash access would stretch a note.
"""

CLICK = b"\x60\x02"
CHOSEN = b"\x5b\x06\x60\x0a"
CARD = b"\x4f\x01"  # Every card sounds the same, so that the sound gives no answer away.
BELL = b"\x64\x04\x6b\x05\x64\x03\x6b\x18"
BUZZ = b"\x40\x0e\x00\x03\x3d\x1c"
KEPT = b"\x58\x06\x5b\x06\x5d\x0c"
WIN = b"\x54\x0e\x58\x0e\x5b\x0e\x5d\x1c\x5b\x0e\x58\x0e\x5b\x0e\x62\x1c\x5f\x0e\x5d\x0e\x5f\x0e\x60\x3c"
