"""The drawings in firmware/art and in each game's art/, as sprites. They share one set of names."""

import io
from functools import lru_cache
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image

from zvonek_tools import paths
from zvonek_tools.build import sprites
from zvonek_tools.errors import ZvonekError

MONO_POSTER = 30  # the size of a menu's picture on the OLED

_MOST_INKS = 15  # and clear: four bits a pixel


def render(svg: str, size: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=size, height=size, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def _quantise(image: Image.Image, slices: int) -> list[bytes]:
    """Keep adding the colour that is worst served. Flat fills stay exact, and integers make it repeatable."""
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
def _colour(svg: str, size: int, slices: int) -> list[bytes]:
    return _quantise(render(svg, size), slices)


def colour_files() -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in (path for folder in paths.ART_FOLDERS for path in sorted(folder.glob("colour/*.svg"))):
        if files.setdefault(path.stem, path) != path:
            raise ZvonekError(f"{path} has the same name as {files[path.stem]}; change it")
    return files


def colour(name: str, size: int, slices: int = 1) -> list[bytes]:
    """In equal slices from the top."""
    if not (path := colour_files().get(name)):
        raise ZvonekError(f"there is no picture art/colour/{name}.svg")
    try:
        return _colour(path.read_text("utf-8"), size, slices)
    except (OSError, ValueError) as error:
        raise ZvonekError(f"cannot draw {path}: {error}") from None


def one_bit(size: int) -> dict[str, sprites.Pixels]:
    """The drawings in every mono/SIZE.txt."""
    files = (path for folder in paths.ART_FOLDERS for path in folder.glob(f"mono/{size}.txt"))
    return {name: lit for path in files for name, lit in _one_bit(path, path.read_text("utf-8"), size).items()}


@lru_cache(maxsize=64)
def _one_bit(path: Path, text: str, size: int) -> dict[str, sprites.Pixels]:
    """`= name` heads rows of `#` and `.`."""
    drawn = {}
    for block in text.split("\n= ")[1:]:
        name, *rows = (line for line in block.splitlines() if line and not line.startswith(";"))
        if len(rows) != size or len({len(row) for row in rows}) != 1 or set("".join(rows)) - set("#."):
            raise ZvonekError(f"{path}: {name} must be {size} equal rows of # and .")
        if size == 9:  # a tag is one page of the OLED
            rows.pop()
        drawn[name] = np.array([[dot == "#" for dot in row] for row in rows], np.uint8)
    return drawn


def reduced(lit: sprites.Pixels, size: int) -> sprites.Pixels:
    """A square drawing at a smaller size. A pixel must be well covered to stay lit, so that dark details stay open."""
    side = len(lit)
    covered = lit.repeat(size, 0).repeat(size, 1).reshape(size, side, size, side).sum(axis=(1, 3))
    return np.asarray(covered * 100 >= side * side * 55, np.uint8)
