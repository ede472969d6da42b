"""The firmware's modules as .mpy files."""

import ast
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mpy_cross

from zvonek_tools import paths
from zvonek_tools.errors import ZvonekError

_DRIVERS = {"st7789": {"spi_panel"}, "ili9341": {"spi_panel"}, "ssd1306": set()}


def _unused(driver: str, mono: bool) -> set[str]:
    drivers = set(_DRIVERS).union(*_DRIVERS.values()) - {driver} - _DRIVERS[driver]
    return {f"hw/{name}.py" for name in drivers | {"panel"}} | {f"draw/{'colour' if mono else 'mono'}_canvas.py"}


def _is_for_the_type_checker(node: ast.stmt) -> bool:
    subject = node.test if isinstance(node, ast.If) else node.targets[0] if isinstance(node, ast.Assign) else None
    return isinstance(subject, ast.Name) and subject.id == "TYPE_CHECKING"


def _without_type_checking(source: str) -> str:
    """Blank the `if TYPE_CHECKING:` blocks, whose bytecode would take heap. Line numbers stay true."""
    lines = source.split("\n")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.stmt) and _is_for_the_type_checker(node) and not getattr(node, "orelse", None):
            blanks = [""] * ((node.end_lineno or node.lineno) - node.lineno)
            lines[node.lineno - 1 : node.end_lineno] = [" " * node.col_offset + "pass", *blanks]
    return "\n".join(lines)


def compile_source(source: str, name: str) -> bytes:
    """`name` is what a traceback on the device calls the file."""
    try:
        source = _without_type_checking(source)
    except SyntaxError as error:
        raise ZvonekError(f"{name}, line {error.lineno}: {error.msg}") from None
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "in.py").write_text(source, encoding="utf-8")
        process = mpy_cross.run("-s", name, "-o", "out.mpy", "in.py", cwd=scratch, stderr=subprocess.PIPE)
        _, complaint = process.communicate()
        if process.returncode:
            raise ZvonekError(f"MicroPython cannot compile {name}:\n{complaint.decode(errors='replace')}")
        return Path(scratch, "out.mpy").read_bytes()


def modules(driver: str, mono: bool) -> dict[str, bytes]:
    found = {path.relative_to(paths.PACKAGE).as_posix() for path in paths.PACKAGE.rglob("*.py")}
    names = sorted(found - _unused(driver, mono))
    with ThreadPoolExecutor(4) as pool:
        compiled = pool.map(lambda name: compile_source((paths.PACKAGE / name).read_text("utf-8"), name), names)
        return {f"zvonek/{name.removesuffix('.py')}.mpy": code for name, code in zip(names, compiled, strict=True)}
