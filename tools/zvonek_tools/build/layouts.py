"""Where things go on each size of panel, and so which pictures it needs at which sizes."""

import tomllib
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import product
from typing import Any

from zvonek_tools import paths
from zvonek_tools.errors import ZvonekError


@dataclass(frozen=True)
class Layout:
    name: str
    corner: int
    text_boxes: dict[str, list[int]]
    tables: dict[str, dict[str, Any]]

    @property
    def mono(self) -> bool:
        return self.name == "128x64"

    def text_box(self, key: str) -> list[int] | None:
        """The font size, width and height for a text: its own, or else its section's."""
        section, name, *_ = key.split(".")
        return self.text_boxes.get(f"{section}.{name}", self.text_boxes.get(section))

    def pictures(self) -> dict[tuple[str, int], set[str]]:
        """Each picture's name and size, and the slots that want it so."""
        slots = {f"{table}.{key}": value for table, keys in self.tables.items() for key, value in keys.items()}
        wanted: dict[tuple[str, int], set[str]] = {}
        for patterns, names in tomllib.loads((paths.ART / "pictures.toml").read_text("utf-8")).items():
            for pattern in patterns.split("|"):
                values = [value for slot, value in slots.items() if fnmatchcase(slot, pattern)]
                if not values:
                    raise ZvonekError(f"pictures.toml names the slot {pattern}, which the {self.name} layout lacks")
                for name, value in product(names, values):
                    wanted.setdefault((name, value if isinstance(value, int) else value[2]), set()).add(pattern)
        return wanted


def _read(name: str) -> Layout:
    try:
        tables = tomllib.loads((paths.ART / "layouts" / f"{name}.toml").read_text("utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise ZvonekError(f"layouts/{name}.toml: {error}") from None
    return Layout(name, tables.pop("corner"), tables.pop("text"), tables)


def every() -> list[Layout]:
    return [_read(path.stem) for path in sorted((paths.ART / "layouts").glob("*.toml"))]


def load(width: int, height: int) -> Layout:
    return _read(f"{width}x{height}")
