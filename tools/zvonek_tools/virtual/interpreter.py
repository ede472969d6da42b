"""Finds MicroPython's unix port, Node.js and actionlint, or installs conda-forge's builds into the user's cache."""

import asyncio
import functools
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import platformdirs

from zvonek_tools.errors import ZvonekError

OLDEST = (1, 26)
VARIABLE = "ZVONEK_MICROPYTHON"

_WANTED = "MicroPython {}.{} or later".format(*OLDEST)
_PROBE = "import sys, deflate, ffi, framebuf; print(sys.implementation.name, *sys.implementation.version[:2])"
_OLDEST_NODE = 18


class _Program(NamedTuple):
    command: str
    package: str
    wanted: str
    is_usable: Callable[[Path], bool]


def find() -> Path:
    """The interpreter named by ZVONEK_MICROPYTHON, else the one on PATH, else our own copy."""
    if named := os.environ.get(VARIABLE):
        if not _is_usable(Path(named).absolute()):
            raise ZvonekError(
                f"{VARIABLE} names {named}, which is not the unix port of {_WANTED}. Correct or unset it."
            )
        return Path(named).absolute()
    package = "micropython >={}.{},<2".format(*OLDEST)
    return _on_path_or_cached(_Program("micropython", package, f"the unix port of {_WANTED}", _is_usable))


def find_node() -> Path:
    """Find or install Node.js, which runs MicroPython's 32-bit WebAssembly build for the benchmark."""
    wanted = f"Node.js {_OLDEST_NODE} or later"
    return _on_path_or_cached(_Program("node", f"nodejs >={_OLDEST_NODE}", wanted, _is_usable_node))


def find_actionlint() -> Path:
    """Find or install actionlint, which checks the project's GitHub workflows."""
    return _on_path_or_cached(_Program("actionlint", "actionlint >=1.7", "actionlint", Path.is_file))


def _is_usable_node(program: Path) -> bool:
    try:
        answer = subprocess.run([program, "--version"], capture_output=True, timeout=30, check=True)
        return int(answer.stdout[1:].split(b".")[0]) >= _OLDEST_NODE
    except (OSError, ValueError, subprocess.SubprocessError):
        return False


@functools.cache
def _is_usable(program: Path) -> bool:
    try:
        answer = subprocess.run([program, "-c", _PROBE], capture_output=True, timeout=30, check=True)
        name, major, minor = answer.stdout.split()
        return name == b"micropython" and (int(major), int(minor)) >= OLDEST
    except (OSError, ValueError, subprocess.SubprocessError):
        return False


def _on_path_or_cached(wanted: _Program) -> Path:
    on_path = shutil.which(wanted.command)
    if on_path and wanted.is_usable(Path(on_path).absolute()):
        return Path(on_path).absolute()
    cache = platformdirs.user_cache_path("zvonek") / wanted.command
    for marker in sorted(cache.glob("*/complete")):
        if wanted.is_usable(program := marker.parent / "bin" / wanted.command):
            return program
    if sys.platform == "win32":
        raise ZvonekError(
            "This command needs MicroPython's unix port, which does not run on Windows. "
            "Run it in WSL; `zvonek play`, `build` and `flash` work without it."
        )
    # Each process installs into a folder of its own, and marks it as complete last. So processes that run at the same
    # time never use a half-finished installation.
    prefix = None
    try:
        cache.mkdir(parents=True, exist_ok=True)
        prefix = Path(tempfile.mkdtemp(prefix="env-", dir=cache))
        print(f"Installing {wanted.command} from conda-forge into {cache} (once)", file=sys.stderr)
        asyncio.run(_install(wanted.package, prefix, cache / "packages"))
        if not wanted.is_usable(program := prefix / "bin" / wanted.command):
            raise ZvonekError("the installed program does not start")
        (prefix / "complete").touch()
    except Exception as error:  # rattler's exceptions have no common base class.
        if prefix:
            shutil.rmtree(prefix, ignore_errors=True)
        raise ZvonekError(
            f"Could not install {wanted.command} from conda-forge: {error}\n"
            f"Check the network, or install {wanted.wanted} and put it on PATH."
        ) from error
    return program


async def _install(package: str, prefix: Path, packages: Path) -> None:
    import rattler  # This is imported here because it is slow to load, and only an installation needs it.

    messages = await rattler.solve(
        ["conda-forge"],
        [package],
        gateway=rattler.Gateway(cache_dir=packages),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(messages, prefix, cache_dir=packages, show_progress=False)
