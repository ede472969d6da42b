"""Runs the firmware on a full flash: files can be opened, but every write fails."""

from zvonek_tools.virtual.micropython.flash import File

_ENOSPC = 28


def _refuse(file: File, data: object) -> int:
    raise OSError(_ENOSPC)


setattr(File, "write", _refuse)  # noqa: B010 (the type checker refuses to assign a method)
with open("main.py") as _main:
    _code = compile(_main.read(), "main.py", "exec")  # As on the chip, the source then takes no heap while it runs.
exec(_code)
