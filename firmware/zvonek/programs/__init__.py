"""The programs, of which one runs at a time, in a fresh interpreter.

Each has a `flow(context, ...)`, which shows its scenes in their order and returns a request for the next program.
"""

from typing import Any


def load(name: str) -> Any:
    """Import a program by name, so that the others take no heap while it runs."""
    return __import__("zvonek.programs." + name, None, None, ("flow",))
