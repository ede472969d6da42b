"""Turns the drawings in firmware/art and in each game's art/ into sprites. All of them share one set of names."""

from functools import lru_cache
from pathlib import Path

import numpy as np
from PIL import Image

from zvonek_tools import paths
from zvonek_tools.build import sprites, svg
from zvonek_tools.errors import ZvonekError
from zvonek_tools.userfile import read_text

MONO_POSTER = 30  # This is the size of a menu's picture on the OLED.

_MOST_INKS = 15  # With transparency that makes 16 values, which take four bits a pixel.
_MONO_TAG = 9  # A drawing of this size loses its last row, so that a seat's tag fits one 8-row page of the OLED.
_DARK = 64  # A colour with less brightness than this, such as the outlines' brown, stays unlit on the OLED.
_MOST_BYTES = 1_000_000


def _quantise(image: Image.Image, slices: int) -> list[bytes]:
    """Build the palette by adding the colour with the largest total error, again and again.

    That keeps flat fills exact. The arithmetic is in integers, so that every computer gets the same sprite.
    """
    words = np.asarray(image.convert("RGBa")).view("<u4").ravel()
    unique, where, counts = np.unique(words, return_inverse=True, return_counts=True)
    colours = unique.view(np.uint8).reshape(-1, 4).astype(np.int64)
    error = (colours**2).sum(axis=1)
    nearest = np.zeros(len(colours), np.uint8)
    inks: list[tuple[int, int, int, int]] = []
    while len(inks) < _MOST_INKS and error.any():
        red, green, blue, alpha = colour = colours[np.argmax(error * counts)]
        inks.append((int(red * 255 // alpha), int(green * 255 // alpha), int(blue * 255 // alpha), int(alpha)))
        distance = ((colours - colour) ** 2).sum(axis=1)
        nearest[distance < error] = len(inks)
        error = np.minimum(error, distance)
    return [sprites.picture(part, inks) for part in np.vsplit(nearest[where].reshape(image.height, -1), slices)]


@lru_cache(maxsize=1024)
def _render(path: Path, source: str, size: int) -> Image.Image:
    try:
        return svg.render(source, size)
    except ValueError as error:
        raise ZvonekError(f"cannot draw {path}: {error}") from None


@lru_cache(maxsize=1024)
def _colour(path: Path, source: str, size: int, slices: int | None) -> list[bytes]:
    image = _render(path, source, size)
    return _quantise(_squared(image, size), slices) if slices else _quantise(image, 1)


def _squared(image: Image.Image, size: int) -> Image.Image:
    square = Image.new("RGBA", (size, size))
    square.paste(image, ((size - image.width) // 2, (size - image.height) // 2))
    return square


def colour_files() -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in (path for folder in paths.ART_FOLDERS for path in sorted(folder.glob("colour/*.svg"))):
        if files.setdefault(path.stem, path) != path:
            raise ZvonekError(f"{path} has the same name as {files[path.stem]}; change it")
    return files


def _source(name: str) -> tuple[Path, str]:
    if not (path := colour_files().get(name)):
        raise ZvonekError(f"there is no picture art/colour/{name}.svg")
    return path, svg.read(path)


def rendered(name: str, size: int) -> Image.Image:
    return _render(*_source(name), size)


def colour(name: str, size: int) -> bytes:
    return _colour(*_source(name), size, None)[0]


def colour_slices(name: str, size: int, slices: int) -> list[bytes]:
    """Centre the picture on a square, and cut that into sprites of equal height, from the top down."""
    return _colour(*_source(name), size, slices)


def thresholded(name: str, size: int) -> sprites.Pixels:
    """Make a one-bit drawing from the colour one. Its bright parts are lit, or its whole shape if it is all dark."""
    picture = rendered(name, size - 1 if size == _MONO_TAG else size)
    brightness, alpha = np.asarray(picture.convert("LA")).transpose(2, 0, 1)
    shape = alpha > 127
    bright = shape & (brightness >= _DARK)
    return np.asarray(bright if bright.any() else shape, np.uint8)


def one_bit(size: int) -> dict[str, sprites.Pixels]:
    """Return the drawings in every mono/SIZE.txt, by name."""
    files = (path for folder in paths.ART_FOLDERS for path in folder.glob(f"mono/{size}.txt"))
    return {name: lit for path in files for name, lit in _one_bit(path, read_text(path, _MOST_BYTES), size).items()}


@lru_cache(maxsize=64)
def _one_bit(path: Path, text: str, size: int) -> dict[str, sprites.Pixels]:
    """In the file, each drawing is a line `= name`, followed by rows of `#` for lit and `.` for dark."""
    drawn = {}
    for block in f"\n{text}".split("\n= ")[1:]:
        name, *rows = (line for line in block.splitlines() if line and not line.startswith(";"))
        if len(rows) != size or len({len(row) for row in rows}) != 1 or set("".join(rows)) - set("#."):
            raise ZvonekError(f"{path}: {name} must be {size} equal rows of # and .")
        if size == _MONO_TAG:
            rows.pop()
        drawn[name] = np.array([[dot == "#" for dot in row] for row in rows], np.uint8)
    return drawn


def reduced(lit: sprites.Pixels, size: int) -> sprites.Pixels:
    """Scale a square drawing down. A pixel must be well covered to stay lit, so that thin dark lines survive."""
    side = len(lit)
    covered = lit.repeat(size, 0).repeat(size, 1).reshape(size, side, size, side).sum(axis=(1, 3))
    return np.asarray(covered * 100 >= side * side * 55, np.uint8)
