"""The OLED's font, from firmware/art/mono/font.txt. An outline font loses its accents at this size."""

import unicodedata
from functools import cache

import numpy as np

from zvonek_tools import paths
from zvonek_tools.build.sprites import Pixels
from zvonek_tools.errors import ZvonekError

ACCENT_ROWS = 3  # These rows lie above a capital letter.
BASELINE = ACCENT_ROWS + 7
_ROWS = BASELINE + 2
_SPACE = 2  # A space is this wide, not counting the dark column that precedes every letter.


@cache
def _drawn() -> dict[str, Pixels]:
    path = paths.ART / "mono" / "font.txt"
    glyphs = {" ": np.zeros((_ROWS - ACCENT_ROWS, _SPACE), np.uint8)}
    for block in path.read_text("utf-8").split("\n= ")[1:]:
        names, *rows = (line.split() for line in block.splitlines() if line and not line.startswith(";"))
        if any(len(row) != len(names) for row in rows):
            raise ZvonekError(f"{path}: each row under = {' '.join(names)} must have {len(names)} parts")
        for name, *dots in zip(names, *rows, strict=True):
            character = chr(int(name[2:], 16)) if name.startswith("U+") else name
            height = _height_of(character)
            if len(dots) != height or len({len(row) for row in dots}) != 1 or set("".join(dots)) - set("#."):
                raise ZvonekError(f"{path}: {name} must be {height} equal rows of # and .")
            glyphs[character] = np.array([[dot == "#" for dot in row] for row in dots], np.uint8)
    return glyphs


def _stands_above(mark: str) -> bool:
    return unicodedata.combining(mark) == 230  # This is Unicode's combining class "above".


def _height_of(character: str) -> int:
    if not unicodedata.combining(character[0]):
        return _ROWS - ACCENT_ROWS
    return ACCENT_ROWS if _stands_above(character) else _ROWS - BASELINE


@cache
def _glyph(character: str) -> Pixels | None:
    drawn = _drawn()
    base, *marks = list(character if character in drawn else unicodedata.normalize("NFD", character))
    if unicodedata.combining(base) or len(marks) > 1 or any(part not in drawn for part in (base, *marks)):
        return None
    above = bool(marks) and _stands_above(marks[0])
    letter = np.pad(drawn["ı" if above and base == "i" else base], ((ACCENT_ROWS, 0), (0, 0)))
    if not marks:
        return letter
    accent = drawn[marks[0]]
    height, width = accent.shape
    spare = max(0, width - letter.shape[1])
    letter = np.pad(letter, ((0, 0), (spare // 2, spare - spare // 2)))
    top = int(letter.any(axis=1).argmax()) - height if above else BASELINE
    left = (letter.shape[1] - width + 1) // 2
    letter[top : top + height, left : left + width] |= accent
    return letter


def has(character: str) -> bool:
    return _glyph(character) is not None


def line(words: str) -> Pixels:
    """Return the words' pixels, with a dark column before each letter. The font must have every letter."""
    return np.hstack([np.pad(glyph, ((0, 0), (1, 0))) for glyph in map(_glyph, words) if glyph is not None])


def closed_up(words: str) -> Pixels:
    """Return a narrower `line`: the dark column between two letters is dropped unless they would then touch."""
    lit = line(words)
    kept = [lit[:, 0]]
    for x in range(1, lit.shape[1]):
        lone_gap = not lit[:, x].any() and x + 1 < lit.shape[1] and not (kept[-1] & lit[:, x + 1]).any()
        if not lone_gap or not kept[-1].any():
            kept.append(lit[:, x])
    return np.stack(kept, axis=1)
