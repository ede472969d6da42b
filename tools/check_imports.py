"""Fails if the installed `zvonek_tools` imports a package that is not among its declared dependencies.

check_package.py runs this in each clean environment. It reads the source, so it also finds an import inside a function,
and one that works only because another dependency happens to install that package.
"""

import ast
import re
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

_RUN_ON_MICROPYTHON = {"data", "micropython"}  # The files in these folders import MicroPython's modules.


def _declared_modules() -> set[str]:
    """The top-level modules of the required distributions. The extras do not count."""
    required = [re.split(r"[^\w.-]", line)[0] for line in metadata.requires("zvonek") or [] if "extra ==" not in line]
    return {file.parts[0].partition(".")[0] for name in required for file in metadata.files(name) or []}


def _imports(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def main() -> None:
    allowed = {"zvonek", "zvonek_tools", *sys.stdlib_module_names, *_declared_modules()}
    sources = [
        file
        for file in metadata.files("zvonek") or []
        if file.parts[0] == "zvonek_tools" and file.suffix == ".py" and _RUN_ON_MICROPYTHON.isdisjoint(file.parts)
    ]
    if not sources:
        sys.exit("Found no source to check. Run this where zvonek is installed from a wheel.")
    faults = [
        f"{file} imports {module}, which is not a declared dependency."
        for file in sources
        for module in _imports(Path(file.locate()))
        if module.partition(".")[0] not in allowed
    ]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
