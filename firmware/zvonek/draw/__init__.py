"""Draws sprites and text with framebuf, and sends only the changed regions to the panel."""

# Flags that a 0xRRGGBB colour may carry.
DARK = 1 << 24  # The colour is dark, so text on it is drawn light.
LIT = 1 << 25  # The one-bit panel fills the area, and inverts whatever lies on it.
OUTLINED = 1 << 26  # The one-bit panel draws only the area's outline. With neither flag, the area is black.
