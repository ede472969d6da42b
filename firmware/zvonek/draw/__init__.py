"""Sprites, text and changed regions, on framebuf."""

# Flags that a 0xRRGGBB colour may carry.
DARK = 1 << 24  # text on it is light
LIT = 1 << 25  # on the one-bit panel it is filled, and what lies on it is inverted
OUTLINED = 1 << 26  # on the one-bit panel it is a frame; with neither flag it is black
