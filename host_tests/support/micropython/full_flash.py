"""Runs the firmware on a flash that has no room: files open, and then refuse every byte."""

from zvonek_tools.virtual.micropython.flash import File

_ENOSPC = 28


def _refuse(file: File, data: object) -> int:
    raise OSError(_ENOSPC)


setattr(File, "write", _refuse)  # noqa: B010 (the type checker refuses to assign a method)
with open("main.py") as _main:
    exec(_main.read())
