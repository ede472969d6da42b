"""Where things go on each size of panel, and so which games it holds and which pictures it needs at which sizes."""

import re
import tomllib
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import product
from pathlib import Path
from typing import Any

from zvonek.engine.setup import BOT_LEVELS, PEOPLE, robot_faces
from zvonek_tools import paths
from zvonek_tools.build.gaps import Gap
from zvonek_tools.errors import ZvonekError
from zvonek_tools.userfile import read_text

REFERENCE = "320x240"  # This is the ladybird's panel, the only one that a new game or text has to fit.

FACES = (*PEOPLE, *(face for level in range(1, BOT_LEVELS) for face in robot_faces(level)))

_LARGE = "large:"  # In a pictures.toml, this goes before a slot that `assets.large` fills.
_MOST_BYTES = 100_000

Sections = dict[str, Any]


@dataclass(frozen=True)
class Layout:
    name: str
    corner: int
    text_boxes: dict[str, list[int]]
    sections: dict[str, dict[str, Any]]
    games: tuple[str, ...]  # The games that have a whole layout for this panel, in the catalogue's order.
    gaps: tuple[Gap, ...]  # Each of the other games has one, which says what it lacks.

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.name.split("x")
        return int(width), int(height)

    @property
    def mono(self) -> bool:
        return self.name == "128x64"

    def text_box(self, key: str) -> list[int] | None:
        """Return a text's font size, width and height: its own, or else its section's. An empty list hides it."""
        section, name, *_ = key.split(".")
        return self.text_boxes.get(f"{section}.{name}", self.text_boxes.get(section))

    def pictures(self, more: dict[str, list[str]]) -> set[tuple[str, int, bool]]:
        """Return each picture's name and size, and whether it is sliced. `more` is read like a pictures.toml."""
        slots = {f"{section}.{key}": value for section, keys in self.sections.items() for key, value in keys.items()}
        folders = [paths.ART, *(paths.GAME_FOLDERS[game] / "art" for game in self.games)]
        lists = [more, *(_toml(path) for folder in folders for path in folder.glob("pictures.toml"))]
        wanted: set[tuple[str, int, bool]] = set()
        for patterns, names in (pair for listed in lists for pair in listed.items()):
            if not isinstance(names, list):
                raise ZvonekError(f'pictures.toml: write {patterns} like "tag.mark" = ["tick"], with all the quotes')
            pictures = [picture for name in names for picture in (FACES if name == "faces" else [name])]
            for pattern in patterns.split("|"):
                matches = [slot for slot in slots if fnmatchcase(slot, pattern.removeprefix(_LARGE))]
                sizes = [self._size_of(slot, slots[slot]) for slot in matches]
                if not sizes:
                    raise ZvonekError(f"pictures.toml names the slot {pattern}, which the {self.name} layout lacks")
                # A panel leaves a slot empty by giving it the size 0.
                wanted.update(product(pictures, filter(None, sizes), [pattern.startswith(_LARGE)]))
        return wanted

    def _size_of(self, slot: str, value: object) -> int:
        match value:
            case int(size) | [_, _, int(size), *_]:
                return size
        raise ZvonekError(f"{slot} in the {self.name} layout holds a picture, so it must be a size or a rectangle")


def every() -> list[Layout]:
    return [_read(path.stem) for path in sorted((paths.ART / "layouts").glob("*.toml"))]


def load(width: int, height: int) -> Layout:
    return _read(f"{width}x{height}")


def _read(name: str) -> Layout:
    """Join the panel's own file with each game's sections for that panel."""
    shared = paths.ART / "layouts" / f"{name}.toml"
    merged = _toml(shared)
    if lacking := _lacking(merged, _toml(shared.with_stem(REFERENCE))):
        raise ZvonekError(f"{shared} lacks {', '.join(lacking)}, which {REFERENCE}.toml has")
    games, gaps = [], []
    for game, folder in paths.GAME_FOLDERS.items():
        path = folder / "layouts.toml"
        panels = _toml(path) if path.exists() else {}
        if REFERENCE not in panels:
            raise ZvonekError(f"{path} needs a section for the ladybird's panel, such as [{REFERENCE}.{game}]")
        sections = panels.get(name, {})
        if lacking := _lacking(sections, panels[REFERENCE]):
            gaps.append(Gap(f"the game {game} is left out, since its layouts.toml lacks", lacking, name))
            continue
        merged["text"] |= sections.pop("text", {})
        if taken := sections.keys() & merged.keys():
            raise ZvonekError(f"{path}: the section {min(taken)} is in another layout file too; rename it")
        merged |= sections
        games.append(game)
    if not games:
        raise ZvonekError(f"no game has a whole layout for the {name} panel")
    return Layout(name, merged.pop("corner"), merged.pop("text"), merged, tuple(games), tuple(gaps))


def _lacking(found: Sections, reference: Sections) -> tuple[str, ...]:
    """Name the sections and keys that only the reference has. The device would crash on reading one of them."""
    lacking = []
    for section, keys in reference.items():
        if section not in found:
            lacking.append(f"[{section}]")
        elif isinstance(keys, dict):
            present = set(map(_family, found[section]))
            lacking += [f"{section}.{key}" for key in keys if _family(key) not in present]
    return tuple(lacking)


def _family(key: str) -> str:
    """Panels may differ in their numbered keys, such as fruit_2, and in boxes for one text, such as "note.lesson"."""
    return re.sub(r"_\d+$|\..*", "", key)


def _toml(path: Path) -> Sections:
    try:
        return tomllib.loads(read_text(path, _MOST_BYTES))
    except tomllib.TOMLDecodeError as error:
        raise ZvonekError(f"{path}: {error}") from None
