"""Runs one MicroPython script on a connected device."""

from zvonek_tools.device import ports
from zvonek_tools.device.link import Link


def run_script(source: str, port: str | None = None, *, seconds: float = 60) -> str:
    """Run `source` in a fresh interpreter, restart the device, and return what the script printed.

    The flashed `zvonek` package can be imported. An exception on the device, or a script that takes well over
    `seconds`, is a ZvonekError.
    """
    with Link(port or ports.find()) as link:
        return link.run(source, seconds)
