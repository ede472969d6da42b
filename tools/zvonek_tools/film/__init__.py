"""Scripted players at the virtual handheld, and a camera on them."""
