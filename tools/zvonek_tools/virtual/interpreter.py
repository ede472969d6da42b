"""Finds MicroPython's unix port, or installs conda-forge's build into the user's cache."""

import asyncio
import functools
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import platformdirs

from zvonek_tools.errors import ZvonekError

OLDEST = (1, 26)
VARIABLE = "ZVONEK_MICROPYTHON"

_WANTED = "MicroPython {}.{} or later".format(*OLDEST)
_PROBE = "import sys, deflate, ffi, framebuf; print(sys.implementation.name, *sys.implementation.version[:2])"


def find() -> Path:
    """The interpreter named by ZVONEK_MICROPYTHON, else the one on PATH, else our own copy."""
    if named := os.environ.get(VARIABLE):
        if not _is_usable(Path(named).absolute()):
            raise ZvonekError(
                f"{VARIABLE} names {named}, which is not the unix port of {_WANTED}. Correct or unset it."
            )
        return Path(named).absolute()
    on_path = shutil.which("micropython")
    if on_path and _is_usable(Path(on_path).absolute()):
        return Path(on_path).absolute()
    return _cached(platformdirs.user_cache_path("zvonek") / "micropython")


@functools.cache
def _is_usable(program: Path) -> bool:
    try:
        answer = subprocess.run([program, "-c", _PROBE], capture_output=True, timeout=30, check=True)
        name, major, minor = answer.stdout.split()
        return name == b"micropython" and (int(major), int(minor)) >= OLDEST
    except (OSError, ValueError, subprocess.SubprocessError):
        return False


def _cached(cache: Path) -> Path:
    for marker in sorted(cache.glob("*/complete")):
        if _is_usable(program := marker.parent / "bin" / "micropython"):
            return program
    if sys.platform == "win32":
        raise ZvonekError(
            "This command needs MicroPython's unix port, which does not run on Windows. "
            "Run it in WSL; `zvonek play`, `build` and `flash` work without it."
        )
    # Each process installs into a folder of its own and marks it last, so none ever sees half an installation.
    prefix = None
    try:
        cache.mkdir(parents=True, exist_ok=True)
        prefix = Path(tempfile.mkdtemp(prefix="env-", dir=cache))
        print(f"Installing MicroPython from conda-forge into {cache} (once)", file=sys.stderr)
        asyncio.run(_install(prefix, cache / "packages"))
        if not _is_usable(program := prefix / "bin" / "micropython"):
            raise ZvonekError("the installed program does not start")
        (prefix / "complete").touch()
    except Exception as error:  # rattler's errors have no common base
        if prefix:
            shutil.rmtree(prefix, ignore_errors=True)
        raise ZvonekError(
            f"Could not install MicroPython from conda-forge: {error}\n"
            f"Check the network, or install the unix port of {_WANTED} and put it on PATH or in {VARIABLE}."
        ) from error
    return program


async def _install(prefix: Path, packages: Path) -> None:
    import rattler  # slow to load, and needed once

    records = await rattler.solve(
        ["conda-forge"],
        ["micropython >={}.{},<2".format(*OLDEST)],
        gateway=rattler.Gateway(cache_dir=packages),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=packages, show_progress=False)
