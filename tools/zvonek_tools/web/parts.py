"""What a site is made of."""

from collections.abc import Callable
from pathlib import Path

from zvonek_tools import paths
from zvonek_tools.errors import ZvonekError

Site = dict[str, bytes]
"""Files by their path in the site."""

OnDemand = dict[str, Callable[[], bytes]]
"""Functions that make the slow or seldom wanted files, by path. Each raises ZvonekError if its file is unavailable."""


def extra(name: str) -> str:
    """A template, or a script that only some sites have."""
    return (Path(__file__).resolve().parent / "extras" / name).read_text("utf-8")


def library(name: str) -> bytes:
    """A file that the build hook took from an npm package."""
    try:
        return (paths.WASM_RUNTIME / name).read_bytes()
    except FileNotFoundError:
        raise ZvonekError(f"the page's {name} is missing; installing zvonek fetches it: `pip install -e .`") from None
