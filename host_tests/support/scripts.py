"""Runs a few lines of MicroPython on the virtual board, in place of the firmware."""

from textwrap import dedent

from zvonek_tools import boards
from zvonek_tools.virtual.handheld import Handheld

_IMPORTS = "import esp32, framebuf, gc, machine, os, time\nfrom machine import I2C, PWM, SPI, Pin\n"


def power_on(folder, script, board="devkit-st7789", step="pass", **options):
    """Return a `Handheld` that runs `script` once, and then the statement `step` every 2 ms."""
    source = f"{_IMPORTS}{dedent(script)}\nwhile True:\n    {step}\n    time.sleep_ms(2)\n"
    (folder / "main.py").write_text(source, encoding="utf-8")
    return Handheld(folder, boards.load(board), **{"areas": False} | options)
