"""Turns the drawings in firmware/art and in each game's art/ into sprites. All of them share one set of names."""

from functools import lru_cache
from pathlib import Path

import numpy as np
from PIL import Image

from zvonek.draw.sprites import SLICE_ROWS
from zvonek.engine.setup import BOT_LEVELS, robot_faces
from zvonek_tools import paths
from zvonek_tools.build import sprites, svg
from zvonek_tools.errors import ZvonekError
from zvonek_tools.userfile import read_text

MONO_POSTER = 30  # This is the size of a poster's picture on the OLED.

_MOST_INKS = 15  # With transparency that makes 16 values, which take four bits a pixel.
_MONO_TAG = 9  # A drawing of this size loses its last row, so that a seat's tag fits one 8-row page of the OLED.
_DARK = 64  # A colour with less brightness than this, such as the outlines' brown, stays unlit on the OLED.
_MOST_BYTES = 1_000_000
_HUE_STEPS = (0, 140, 200, 55, 100, 230)  # Robots of one level have their hues turned by this much, out of 256.

# This maps the face of each further robot of a level to the first one's face, and to its own number among them, from 0.
LOOKALIKES = {
    face: (faces[0], number)
    for faces in map(robot_faces, range(1, BOT_LEVELS))
    for number, face in enumerate(faces)
    if number
}


def cut(pixels: sprites.Pixels) -> list[sprites.Pixels]:
    """Cut a picture into the slices that `Canvas.paint_from_flash` reads."""
    return [pixels[top : top + SLICE_ROWS] for top in range(0, len(pixels), SLICE_ROWS)]


def _quantise(image: Image.Image, sliced: bool) -> list[bytes]:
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
    indices = nearest[where].reshape(image.height, -1)
    return [sprites.picture(part, inks) for part in (cut(indices) if sliced else [indices])]


@lru_cache(maxsize=1024)
def _render(path: Path, source: str, size: int) -> Image.Image:
    try:
        return svg.render(source, size)
    except ValueError as error:
        raise ZvonekError(f"cannot draw {path}: {error}") from None


@lru_cache(maxsize=1024)
def _colour(path: Path, source: str, size: int, sliced: bool, hue_step: int) -> list[bytes]:
    image = _render(path, source, size)
    if hue_step:
        image = _hue_turned(image, hue_step)
    return _quantise(_squared(image, size) if sliced else image, sliced)


def _hue_turned(image: Image.Image, step: int) -> Image.Image:
    """Recolour a picture, apart from its dark outlines."""
    hue, saturation, value = image.convert("RGB").convert("HSV").split()
    turned = Image.merge("HSV", (hue.point(lambda old: (old + step) % 256), saturation, value)).convert("RGBA")
    turned.putalpha(image.getchannel("A"))
    return Image.composite(turned, image, value.point(lambda brightness: 255 * (brightness > _DARK)))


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
    original, number = LOOKALIKES.get(name, (name, 0))
    return _colour(*_source(original), size, False, _HUE_STEPS[number])[0]


def colour_slices(name: str, size: int) -> list[bytes]:
    """Centre the picture on a square, and cut that into slices."""
    original, number = LOOKALIKES.get(name, (name, 0))
    return _colour(*_source(original), size, True, _HUE_STEPS[number])


def with_pips(lit: sprites.Pixels, count: int) -> sprites.Pixels:
    """Mirror a robot's one-bit face, and put a row of pips under it, which tell it from others of its level."""
    marked = lit[:, ::-1].copy()
    size = 1 + len(lit) // 16
    marked[-size - 1 :] = 0
    for pip in range(count):
        marked[-size:, 2 * size * pip : 2 * size * pip + size] = 1
    return marked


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
