"""Scripted players for the virtual handheld, and a camera that films its screen."""
