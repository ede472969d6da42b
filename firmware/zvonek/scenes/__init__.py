"""Whole screens that belong to no game. None knows another: `zvonek.flow` joins them."""
