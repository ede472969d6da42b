"""What the user sees and is asked while a device is being worked on."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from zvonek_tools.errors import ZvonekError
from zvonek_tools.terminal import printable

Report = Callable[[float], None]
"""A progress callback, which takes the completed share of a job, from 0 to 1."""


def say(text: str) -> None:
    """Print to stderr, so that messages do not mix with the output of `bench --json`."""
    print(printable(text), file=sys.stderr, flush=True)


@contextmanager
def progress(title: str) -> Iterator[Report]:
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    with Progress(*columns, console=Console(stderr=True)) as bar:
        task = bar.add_task(printable(title), total=1)
        yield lambda share: bar.update(task, completed=share)


def confirm_erasing(warning: str, *, agreed: bool) -> None:
    """Return only if the user says yes, now or beforehand on the command line."""
    say(warning)
    if agreed:
        return
    print("Erase the chip and install MicroPython? [y/N] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not answer.endswith("\n"):
        say("")
    if answer.strip().lower() not in ("y", "yes", "a", "ano"):
        raise ZvonekError("Nothing was erased. To install MicroPython, answer yes or add --yes.")
