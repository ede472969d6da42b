"""Makes whole programs of the files in micropython/, which run in place of main.py or on a device."""

from pathlib import Path

_FOLDER = Path(__file__).parent / "micropython"
# On the script's first line, so that a traceback has the file's own line numbers.
_MOUNT = 'import main; main.mount(open("zvonek/firmware.bin", "rb")); '


def text(name: str) -> str:
    return (_FOLDER / f"{name}.py").read_text(encoding="utf-8")


def program(name: str, call: str) -> str:
    return f"{_MOUNT}{text(name)}{call}\n"


def entry(folder: Path, name: str, call: str) -> Path:
    """The program as a file, for a Handheld."""
    path = folder / f"{name}.py"
    path.write_text(program(name, call), encoding="utf-8")
    return path
