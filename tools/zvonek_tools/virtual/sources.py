"""Lists the virtual board's source files that must be copied into MicroPython's WebAssembly build."""

from pathlib import Path

from zvonek_tools import paths

_HERE = Path(__file__).resolve().parent


def browser_sources() -> dict[str, Path]:
    """Map each file's path in the WebAssembly build, relative to a folder on `sys.path`, to its path here."""
    files = [_HERE.parent / "__init__.py", _HERE / "__init__.py", _HERE / "costs.py", _HERE / "protocol.py"]
    files += [*_HERE.glob("panels/*.py"), *_HERE.glob("micropython/*.py")]
    files = [file for file in sorted(files) if file.stem not in ("headless", "loader", "meter", "survivors")]
    sources = {file.relative_to(_HERE.parents[1]).as_posix(): file for file in files}
    return {**sources, "typing.py": paths.LIB / "typing.py"}
