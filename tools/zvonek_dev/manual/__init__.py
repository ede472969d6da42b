"""The generators of the manual's pages and pictures, which tools/regenerate.py runs."""
