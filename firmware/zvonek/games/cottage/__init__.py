"""Perníková chaloupka (The Gingerbread Cottage)."""
