"""Sprites, text and changed regions, on framebuf."""
