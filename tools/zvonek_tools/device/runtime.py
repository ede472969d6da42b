"""Finds out which chip a device has and which MicroPython it runs, and whether they are suitable."""

import ast
import re
from dataclasses import dataclass

from zvonek_tools.device.link import Link
from zvonek_tools.errors import ZvonekError

OLDEST = (1, 26)
BYTECODE = 6  # the major version of the .mpy files in a build

PROBE = """\
import binascii, os, sys
try:
    from machine import unique_id
except ImportError:
    unique_id = bytes
python = sys.implementation
print("\\n=>", repr((
    python.name, os.uname().release, getattr(python, "_mpy", 0) & 255, sys.platform, os.uname().machine,
    binascii.hexlify(unique_id()).decode(), os.statvfs("/")[2] > 0,
)))
"""


@dataclass(frozen=True)
class Runtime:
    name: str
    release: str
    bytecode: int
    platform: str
    machine: str
    serial_number: str
    has_files: bool

    @classmethod
    def of(cls, link: Link) -> "Runtime":
        answer = link.run(PROBE).rpartition("=> ")[2].partition("\n")[0]
        try:
            return cls(*ast.literal_eval(answer))
        except (SyntaxError, TypeError, ValueError):
            raise ZvonekError(f"The answer from {link.port} makes no sense. Run the command again.") from None

    @property
    def chip(self) -> str:
        """The chip's name as esptool spells it, parsed from "with ESP32S3", "with ESP32-S3-FN8" and so on."""
        if "esp32" not in (self.platform + self.machine).lower():
            return self.platform
        family = re.search(r"ESP32[- ]?([CHPS][1-9]\d?)", self.machine.rpartition(" with ")[2].upper())
        return "esp32" + (family[1].lower() if family else "")

    @property
    def fault(self) -> str | None:
        """The reason why MicroPython must be reinstalled, or None if it is suitable."""
        if self.name != "micropython":
            return f"The device runs {self.name}, not MicroPython."
        if too_old(self.release):
            return f"The device has MicroPython {self.release}, and the games need {OLDEST[0]}.{OLDEST[1]} or later."
        if self.bytecode != BYTECODE:
            return f"The device's MicroPython {self.release} cannot load the games' bytecode."
        if not self.has_files:
            return "The device's file system is damaged."
        return None


def too_old(release: str) -> bool:
    return tuple(map(int, re.findall(r"\d+", release)[:2])) < OLDEST


def chip_title(chip: str) -> str:
    return re.sub(r"^ESP32(?=.)", "ESP32-", chip.upper())


def check_chip(found: str, wanted: str) -> None:
    if found != wanted:
        raise ZvonekError(
            f"The device's chip is {chip_title(found)}, but the board file is for {chip_title(wanted)}. "
            "Nothing was changed. Choose your board with --board; `zvonek boards` lists them."
        )
