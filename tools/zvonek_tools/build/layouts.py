"""Where things go on each size of panel, and so which pictures it needs at which sizes."""

import tomllib
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import product
from pathlib import Path
from typing import Any

from zvonek_tools import paths
from zvonek_tools.errors import ZvonekError

_SLICED = "poster.picture"


@dataclass(frozen=True)
class Layout:
    name: str
    corner: int
    text_boxes: dict[str, list[int]]
    tables: dict[str, dict[str, Any]]

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.name.split("x")
        return int(width), int(height)

    @property
    def mono(self) -> bool:
        return self.name == "128x64"

    def text_box(self, key: str) -> list[int] | None:
        """The font size, width and height for a text: its own, or else its section's. Empty if it is never shown."""
        section, name, *_ = key.split(".")
        return self.text_boxes.get(f"{section}.{name}", self.text_boxes.get(section))

    def pictures(self, more: dict[str, list[str]]) -> set[tuple[str, int, bool]]:
        """Each picture's name and size, and whether it is sliced. `more` adds to what the pictures.toml files say."""
        slots = {f"{table}.{key}": value for table, keys in self.tables.items() for key, value in keys.items()}
        lists = [more, *(_toml(path) for folder in paths.ART_FOLDERS for path in folder.glob("pictures.toml"))]
        wanted: set[tuple[str, int, bool]] = set()
        for patterns, names in (pair for listed in lists for pair in listed.items()):
            for pattern in patterns.split("|"):
                values = [value for slot, value in slots.items() if fnmatchcase(slot, pattern)]
                if not values:
                    raise ZvonekError(f"pictures.toml names the slot {pattern}, which the {self.name} layout lacks")
                sizes = [value if isinstance(value, int) else value[2] for value in values]
                wanted.update(
                    product(names, filter(None, sizes), [pattern == _SLICED])
                )  # a slot of no size stays empty
        return wanted


def every() -> list[Layout]:
    return [_read(path.stem) for path in sorted((paths.ART / "layouts").glob("*.toml"))]


def load(width: int, height: int) -> Layout:
    return _read(f"{width}x{height}")


def _read(name: str) -> Layout:
    """The panel's own file, and its sections of each game's."""
    tables = _toml(paths.ART / "layouts" / f"{name}.toml")
    for path in (path for folder in paths.GAME_FOLDERS.values() for path in folder.glob("layouts.toml")):
        if not (sections := _toml(path).get(name)):
            raise ZvonekError(f"{path} has no section for the {name} panel")
        tables["text"] |= sections.pop("text", {})
        if taken := sections.keys() & tables.keys():
            raise ZvonekError(f"{path}: the section {min(taken)} is in another layout file too; rename it")
        tables |= sections
    return Layout(name, tables.pop("corner"), tables.pop("text"), tables)


def _toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise ZvonekError(f"{path}: {error}") from None
