"""Perníková chaloupka (The Gingerbread Cottage), and the times and tunes that its game and its lesson share."""

# With rescue, every card shows for this long before anything else happens, so that a safe one behaves like a guarded
# one (referee rule 5). Then the dove gives its hint, the next card is turned, or Mařenka begins to climb down.
HINT_MS = 1500
CLIMB_MS = 4000
SETTLE_MS = 5000  # The dove stays where it is once its player has not pressed for this long.
LOOKING_MS = 500  # A press this soon after a card is no answer to it, and so turns no other.

# These tunes are written as in `zvonek.ui.tunes`.
COO_TUNE = b"\x4a\x08\x4d\x0e\x4a\x08\x00\x05\x4a\x08\x4d\x12"
RESCUE_TUNE = b"\x4a\x06\x4d\x0c\x4a\x06\x00\x04\x54\x07\x58\x07\x5b\x07\x60\x0e"
WITCH_TUNE = b"\x5e\x05\x00\x03\x5d\x05\x00\x03\x5c\x05\x00\x03\x5b\x05\x00\x03\x55\x08\x4f\x16"
STAND_IN_TUNE = b"\x54\x06\x00\x04\x54\x06\x00\x04\x4f\x0c"
