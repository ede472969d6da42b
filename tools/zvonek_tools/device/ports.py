"""Finds the handheld's serial port, and explains why one does not open."""

import argparse
import errno
import os
import sys
from pathlib import Path

import serial
from serial.tools import list_ports

from zvonek_tools.errors import ZvonekError

# These vendors make the USB bridges on ESP32 boards. Other ports may be modems or printers, so they are never chosen
# automatically.
_VENDORS = {0x0403: "FTDI", 0x067B: "Prolific", 0x10C4: "Silicon Labs", 0x1A86: "WCH", 0x303A: "Espressif"}


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", metavar="P", help="such as /dev/ttyUSB0 or COM3 (default: the one board plugged in)")


def find() -> str:
    """The port of the only board that is plugged in. No port is opened."""
    usb = sorted((port for port in list_ports.comports() if port.vid is not None), key=lambda port: port.device)
    # If a vendor's driver is installed as well as Apple's, macOS lists one socket under two names.
    boards = list({port.location or port.device: port for port in usb if port.vid in _VENDORS}.values())
    if len(boards) == 1:
        return boards[0].device
    choices = "".join(f"\n  --port {port.device}    {port.description}" for port in boards or usb)
    if boards:
        raise ZvonekError(f"{len(boards)} boards are plugged in. Unplug the others, or choose one:{choices}")
    raise ZvonekError(
        "No board found. Plug it in with a USB cable that carries data: many only charge. Wake it if it sleeps. "
        "Windows and macOS may need the driver for its USB chip (CP210x or CH340)."
        + (f"\nIf it is one of these, name it:{choices}" if usb else "")
    )


def why_closed(port: str) -> str:
    """Explain why a port did not open. It is opened once more, because mpremote does not report the cause."""
    busy = f"{port} is busy. Close the program that has it open (Thonny, mpremote, a serial monitor) and try again."
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (OSError, ValueError) as error:
        code = getattr(error, "errno", None)
        # On Windows, pyserial gives no errno, and reports a port in use as "access denied".
        if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            return busy
        if code in (errno.EACCES, errno.EPERM):
            return f"You have no permission to use {port}. {_how_to_get_permission(port)}"
        if code == errno.ENOENT or "FileNotFoundError" in str(error):
            return f"There is no port {port}. Check the cable, or leave out --port to have the board found."
        return f"{port} does not open as a serial port ({error}). Check the name, or plug the board in again."
    return busy  # The port opens now, so another program had it a moment ago.


def _how_to_get_permission(port: str) -> str:
    if sys.platform == "linux" and os.path.exists(port) and os.stat(port).st_gid != 0:
        try:
            return f"Run `sudo usermod -aG {Path(port).group()} $USER`, then log out and in again."
        except KeyError:  # The port's group has no name.
            pass
    return "Join the group that owns serial ports (on Linux: `sudo usermod -aG dialout $USER`), then log in again."
