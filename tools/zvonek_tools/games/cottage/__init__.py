"""The cottage game."""
