"""The chip's ROM bootloader, through esptool in a child process that is ended if it falls silent."""

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path

from zvonek_tools.device.console import Report, progress, say
from zvonek_tools.device.image import Image
from zvonek_tools.device.patience import Patience
from zvonek_tools.errors import ZvonekError

# These are the longest times, in seconds, for which esptool may print nothing.
PROBE_TIME = 60.0
WRITE_TIME = 180.0  # Erasing may take two minutes.

CONNECT_ATTEMPTS = 25  # The attempts take about half a minute, which gives the user time to find the BOOT button.

# A board with no capacitor on EN enters its bootloader only with BOOT held, and esptool resets it at each connection.
HOLD_BOOT = "Calling the chip. If this lasts more than five seconds, hold the board's BOOT button until it answers."
RELEASE_BOOT = "The chip answers. You can let go of BOOT."
_BOOT_BUTTON = "hold the board's BOOT button each time that it says so"


@dataclass(frozen=True)
class Chip:
    name: str
    flash_megabytes: int | None


def probe(port: str) -> Chip:
    """Ask the bootloader for the chip's type and flash size. This changes nothing on the chip."""
    _, output = _esptool(["--port", port, "flash-id"], PROBE_TIME)
    names = re.findall(r"^(?:Detecting chip type\.\.\.|Connected to) (ESP[\w-]+)", output, re.MULTILINE)
    if not names:
        raise ZvonekError(
            f"Neither MicroPython nor an ESP32's bootloader answers on {port}. Check that this is the board's port, "
            f"or try another cable. Then run the command again, and {_BOOT_BUTTON}."
        )
    size = re.search(r"Detected flash size: (\d+)MB", output)
    return Chip(names[-1].lower().replace("-", ""), int(size[1]) if size else None)


def erase_and_write(port: str, image: Image) -> None:
    """esptool checks the chip's type once more before it erases, and the flash's MD5 after it has written."""
    with tempfile.TemporaryDirectory(prefix="zvonek-") as folder:
        file = Path(folder) / "micropython.bin"
        file.write_bytes(image.content)
        job = ["write-flash", "--erase-all", hex(image.address), str(file)]
        for baud in ("460800", "115200"):  # A long cable or a cheap USB bridge can fail at the higher speed.
            with progress("Installing MicroPython") as report:
                done, output = _esptool(
                    ["--port", port, "--chip", image.chip, "--baud", baud, *job], WRITE_TIME, report
                )
            if done:
                return
            say(f"esptool failed at {baud} baud.")
    last_lines = "\n".join(output.strip().splitlines()[-3:])
    raise ZvonekError(
        f"MicroPython could not be installed:\n{last_lines}\n"
        f"The board is not harmed. Check the cable, run the command again, and {_BOOT_BUTTON}."
    )


def _esptool(arguments: list[str], seconds: float, report: Report | None = None) -> tuple[bool, str]:
    with (
        subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", "esptool", "--connect-attempts", str(CONNECT_ATTEMPTS), *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"NO_COLOR": "1", "TERM": "dumb", "COLUMNS": "200", "PYTHONIOENCODING": "utf-8"},
        ) as child,
        ThreadPoolExecutor(1) as reader,
    ):
        assert child.stdout
        try:
            # esptool prints its first line before it opens the port, so the time limit starts only after that line.
            output = line = child.stdout.readline()
            say(HOLD_BOOT)
            while line:
                next_line, patience = reader.submit(child.stdout.readline), Patience(seconds)
                while not wait([next_line], timeout=0.05).done:
                    if patience.ran_out():
                        child.kill()
                output += (line := next_line.result())
                if line.startswith("Connected to "):
                    say(RELEASE_BOOT)
                if report and (percent := re.search(r"([\d.]+) ?%", line)):
                    report(float(percent[1]) / 100)
            return child.wait() == 0, output
        finally:
            child.kill()
