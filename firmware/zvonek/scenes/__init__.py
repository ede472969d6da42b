"""Whole screens that belong to no game. No scene knows another: the flows in `zvonek.programs` put them in order."""
