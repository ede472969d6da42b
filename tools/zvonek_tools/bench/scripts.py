"""Turns the files in micropython/ into runnable scripts, for a real device or in place of main.py on a virtual one."""

from pathlib import Path

_FOLDER = Path(__file__).parent / "micropython"
# This mounts the firmware's archive. It shares the script's first line, so that tracebacks keep the file's line
# numbers.
_MOUNT = 'import main; main.mount(open("zvonek/firmware.bin", "rb")); '


def text(name: str) -> str:
    return (_FOLDER / f"{name}.py").read_text(encoding="utf-8")


def program(name: str, call: str) -> str:
    return f"{_MOUNT}{text(name)}{call}\n"


def entry(folder: Path, name: str, call: str) -> Path:
    """Write the script to a file, and return its path for the `entry` argument of a Handheld."""
    path = folder / f"{name}.py"
    path.write_text(program(name, call), encoding="utf-8")
    return path
