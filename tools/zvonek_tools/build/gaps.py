"""What the sources lack for a panel or a language, and how the build made do without it.

A gap never stops a build: the commands print it, and a test fails while anything that is shipped has one.
"""

from collections.abc import Iterable
from dataclasses import dataclass

_MOST_NAMES = 4  # A longer list is cut short, so that a gap stays one line.


@dataclass(frozen=True)
class Gap:
    message: str
    names: tuple[str, ...]  # The texts, pictures or layout keys that the message speaks of.
    panel: str = ""  # This is empty for a gap that every panel has.


def lines(gaps: Iterable[Gap]) -> list[str]:
    """Return a line for each gap. Panels that have the same gap share a line."""
    panels: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for gap in dict.fromkeys(gaps):
        panels.setdefault((gap.message, gap.names), []).append(gap.panel)
    return [f"{_heading(where)}: {message}: {_listed(names)}" for (message, names), where in panels.items()]


def _heading(panels: list[str]) -> str:
    return f"Note for {', '.join(panels)}" if any(panels) else "Note"


def _listed(names: tuple[str, ...]) -> str:
    more = len(names) - _MOST_NAMES
    return ", ".join(names[:_MOST_NAMES]) + (f" and {more} more" if more > 0 else "")
