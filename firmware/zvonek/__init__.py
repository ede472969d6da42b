"""The firmware of the Zvonek handheld. `zvonek.rules` is also a library for CPython."""
