"""The bell game."""
