"""Catch a Fish."""
