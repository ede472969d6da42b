"""The firmware's modules as .mpy files."""

import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import mpy_cross

from zvonek_tools import paths
from zvonek_tools.build.shrink import shrink
from zvonek_tools.errors import ZvonekError

_DRIVERS = {"st7789": {"spi_panel"}, "ili9341": {"spi_panel"}, "ssd1306": set()}  # and what each imports


def _unused(driver: str, mono: bool) -> set[str]:
    drivers = set(_DRIVERS).union(*_DRIVERS.values()) - {driver} - _DRIVERS[driver]
    canvas = "colour_canvas" if mono else "mono_canvas"
    return {f"zvonek.hw.{name}" for name in drivers | {"panel"}} | {f"zvonek.draw.{canvas}"}


@lru_cache(maxsize=1)  # the page builds six boards from the same sources
def _shrunk(sources: tuple[tuple[str, str], ...]) -> dict[str, str]:
    return shrink(dict(sources))


@lru_cache(maxsize=256)
def _compile(module: str, source: str) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "in.py").write_text(source, encoding="utf-8")
        # A traceback names the module in place of the file: the device holds that string anyway.
        name = module.removesuffix(".__init__")
        process = mpy_cross.run("-s", name, "-o", "out.mpy", "in.py", cwd=scratch, stderr=subprocess.PIPE)
        _, complaint = process.communicate()
        if process.returncode:
            raise ZvonekError(f"MicroPython cannot compile {module}:\n{complaint.decode(errors='replace')}")
        return Path(scratch, "out.mpy").read_bytes()


def modules(driver: str, mono: bool) -> dict[str, bytes]:
    sources = {
        ".".join(path.relative_to(paths.PACKAGE.parent).with_suffix("").parts): path.read_text("utf-8")
        for path in paths.PACKAGE.rglob("*.py")
    }
    try:
        sources = _shrunk(tuple(sorted(sources.items())))
    except SyntaxError as error:
        raise ZvonekError(f"{error.filename}, line {error.lineno}: {error.msg}") from None
    names = sorted(set(sources) - _unused(driver, mono))
    with ThreadPoolExecutor(4) as pool:
        compiled = pool.map(_compile, names, [sources[name] for name in names])
        return {f"{name.replace('.', '/')}.mpy": code for name, code in zip(names, compiled, strict=True)}
