"""The firmware's modules as .mpy files: the source as written, compiled by mpy-cross."""

import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import mpy_cross

from zvonek_tools import paths
from zvonek_tools.errors import ZvonekError

_PANELS = "zvonek/hw/panels"
# Each driver, and what it imports.
_DRIVERS = {name: {"spi_panel", "backlight"} for name in ("st7735", "st7789", "ili9341")}
_DRIVERS |= {name: {"oled"} for name in ("ssd1306", "sh1106")}
_SOLD_AS = {"ili9341": {"st7789"}}  # A stored cure for a wrong picture may switch to one of these drivers.


def modules(driver: str) -> dict[str, bytes]:
    """All but the other panels' drivers."""
    sources = {path.relative_to(paths.PACKAGE.parent).as_posix(): path for path in paths.PACKAGE.rglob("*.py")}
    sources["typing.py"] = paths.LIB / "typing.py"
    wanted = {driver} | _DRIVERS[driver] | _SOLD_AS.get(driver, set())
    unused = {f"{_PANELS}/{name}.py" for name in set(_DRIVERS).union(*_DRIVERS.values()) - wanted}
    names = sorted(set(sources) - unused)
    with ThreadPoolExecutor(4) as pool:
        compiled = pool.map(_compile, names, [sources[name].read_text("utf-8") for name in names])
        return {name.removesuffix(".py") + ".mpy": code for name, code in zip(names, compiled, strict=True)}


def panel_modules(driver: str) -> list[str]:
    """Those that it takes to show a picture."""
    names = sorted({"__init__", "panel", driver} | _DRIVERS[driver])
    return ["typing.mpy", "zvonek/__init__.mpy", "zvonek/hw/__init__.mpy", *(f"{_PANELS}/{name}.mpy" for name in names)]


@lru_cache(maxsize=256)
def _compile(name: str, source: str) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "in.py").write_text(source, encoding="utf-8")
        # A traceback names the module in place of the file: the device holds that string anyway.
        module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        process = mpy_cross.run("-s", module, "-o", "out.mpy", "in.py", cwd=scratch, stderr=subprocess.PIPE)
        _, complaint = process.communicate()
        if process.returncode:
            raise ZvonekError(f"MicroPython cannot compile {name}:\n{complaint.decode(errors='replace')}")
        return Path(scratch, "out.mpy").read_bytes()
