"""The grown-ups' screens: a list of options, and a page on which each one is set."""
