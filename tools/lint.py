"""Checks the style of all code, the types of the source, the import contracts and the GitHub workflows.

A failure stops no later check.
"""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path

from zvonek_tools.virtual.interpreter import find_actionlint

ROOT = Path(__file__).resolve().parents[1]
STUBS_PACKAGE = "micropython-esp32-stubs==1.29.0.post1"
STUBS = Path(sys.prefix) / "esp32-stubs"  # In site-packages, the stubs would hide CPython's modules.


def passes(*command: str | Path, **environment: str) -> bool:
    print("$", *command, flush=True)
    return subprocess.run(command, cwd=ROOT, env=os.environ | environment).returncode == 0


def tool(name: str) -> Path:
    return Path(sysconfig.get_path("scripts")) / name


def device_types() -> bool:
    if not STUBS.exists() and not passes(sys.executable, "-m", "pip", "install", "-q", "-t", STUBS, STUBS_PACKAGE):
        return False
    virtual = sorted(path.relative_to(ROOT) for path in ROOT.glob("tools/zvonek_tools/*/micropython"))
    search = os.pathsep.join([str(STUBS), "firmware", "tools"])
    options = ["--config-file", "tools/mypy-device.ini", "--custom-typeshed-dir", str(STUBS)]
    return passes(tool("mypy"), *options, "firmware", *virtual, MYPYPATH=search)


def page_style_and_types() -> bool:
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])  # npm's scripts need node on the PATH.
    npm = (tool("npm"), "--prefix", "tools/zvonek_tools/web")
    return passes(*npm, "ci", "--no-audit", "--no-fund", PATH=path) and passes(*npm, "run", "check", PATH=path)


def main() -> int:
    results = [
        passes(tool("ruff"), "check"),
        passes(tool("ruff"), "format", "--check"),
        passes(tool("mypy")),
        passes(tool("mypy"), *sorted(path.relative_to(ROOT) for path in ROOT.glob("tools/*.py"))),
        device_types(),
        passes(tool("lint-imports"), "--no-logo"),
        passes(tool("lint-imports"), "--no-logo", "tools/import_contracts.toml"),
        page_style_and_types(),
        passes(find_actionlint()),
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
