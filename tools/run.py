"""Sets the project up in .venv, then runs something. It needs only Python 3.11 or later.

python3 tools/run.py play        or any other `zvonek` command, with its arguments
python3 tools/run.py test        the quick tests; further arguments go to pytest
python3 tools/run.py slow        the other tests of each change, which need Chromium and git
python3 tools/run.py lint        style, types and layers
python3 tools/run.py package     installs the package in clean environments and tries it
python3 tools/run.py long        the longest tests, the long benchmark and mutation testing
python3 tools/run.py regenerate  rewrites the manual's pictures and the boards' page, and the screens' hashes
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# There is one worker more than there are cores, since many tests wait for a port or a browser.
WORKERS = min((os.cpu_count() or 1) + 1, 8)
PYTEST = ["-m", "pytest", "-n", str(WORKERS), "--dist", "worksteal"]
# Each task has the extras that it needs, and the arguments of each Python process that it runs.
TASKS = {
    "test": ("test", [[*PYTEST, "--timeout", "300", "-m", "not slow and not long"]]),
    "slow": ("test", [[*PYTEST, "--timeout", "300", "-m", "slow and not long"]]),
    "lint": ("test,lint", [["tools/lint.py"]]),
    "package": ("test", [["tools/check_package.py"]]),
    "long": (
        "test,long",
        [
            [*PYTEST, "--timeout", "900", "-m", "long"],
            ["-m", "zvonek_tools", "bench", "--long"],
            ["-m", "zvonek_dev.startup"],
            ["tools/mutate.py"],
        ],
    ),
    "regenerate": ("test", [["tools/regenerate.py"]]),
}


def set_up(extras: str) -> None:
    """Install the project into .venv, unless its dependencies and its folder are the same as last time."""
    needs = [ROOT / "pyproject.toml", ROOT / "tools/zvonek_tools/web/package-lock.json"]
    digest = hashlib.sha256(b"".join([bytes(ROOT), *(path.read_bytes() for path in needs)])).hexdigest()[:16]
    stamps = [VENV / f"installed-{digest}-{extra}" for extra in {"", *extras.split(",")}]
    if PYTHON.exists() and all(stamp.exists() for stamp in stamps):
        return
    print("Setting up .venv; this takes a minute or two.", file=sys.stderr)
    if not any(VENV.glob("installed-*")) or not PYTHON.exists():
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError, SystemExit):
            sys.exit(f"Cannot make {VENV}. On Debian or Ubuntu, run `sudo apt install python3-venv` and try again.")
    wanted = f".[{extras}]" if extras else "."
    # The newest release of a library may have no wheel for this computer, as `cryptography` has none for an Intel Mac.
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--no-compile", "--prefer-binary", "--editable", wanted]
    make_source_paths_relative()  # An earlier set-up may have left paths that stop this Python from starting.
    failed = subprocess.run(install, cwd=ROOT, stdout=sys.stderr).returncode
    make_source_paths_relative()
    if failed:
        sys.exit("The installation failed; pip's message is above. It needs the internet the first time.")
    for stamp in stamps:
        stamp.touch()


def make_source_paths_relative() -> None:
    """Rewrite the editable install's .pth file with relative paths, which are ASCII wherever the checkout is.

    The file is written in UTF-8, but Python 3.11 on Windows reads it in the locale's encoding.
    """
    for listing in VENV.glob("[Ll]ib/**/site-packages/*zvonek.pth"):
        folders = [os.path.relpath(ROOT / name, listing.parent) for name in ("firmware", "tools")]
        listing.write_text("\n".join(folders) + "\n", encoding="ascii")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python meets first)
        sys.exit("Zvonek needs Python 3.11 or later.")
    if not arguments or arguments[0] in ("-h", "--help"):
        print(__doc__)
        return 0
    if arguments[0] not in TASKS:
        set_up("")
        return subprocess.run([str(PYTHON), "-m", "zvonek_tools", *arguments]).returncode
    extras, steps = TASKS[arguments[0]]
    if len(steps) > 1 and arguments[1:]:
        sys.exit(f"`{arguments[0]}` takes no arguments.")
    set_up(extras)
    statuses = [subprocess.run([str(PYTHON), *step, *arguments[1:]], cwd=ROOT).returncode for step in steps]
    return next(filter(None, statuses), 0)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
