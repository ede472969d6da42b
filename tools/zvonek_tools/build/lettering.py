"""Draws words and numerals in Nunito, or for the OLED in the pixel font, so that the device needs no font."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

import fontpkg_nunito
import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from zvonek_tools.build import pixel_font, sprites

FONT_FILE = Path(fontpkg_nunito.ROOT) / "files" / "Nunito[wght].ttf"
_SMALLEST = 0.75  # of its size, for a text that is too long


class DoesNotFit(ValueError):
    pass


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    with FONT_FILE.open("rb") as file:
        font = ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([800])
    return font


@cache
def _characters() -> frozenset[int]:
    return frozenset(TTFont(FONT_FILE).getBestCmap())


def missing_glyphs(text: str, mono: bool) -> list[str]:
    return [each for each in text if not (pixel_font.has(each) if mono else ord(each) in _characters())]


def _draw(lines: list[str], size: int, height: int) -> Image.Image:
    """The lines centred, cropped to their ink at the sides, on a canvas with `height` to spare above and below."""
    image = Image.new("L", (size * (2 + max(map(len, lines))) * 2, 3 * height))
    draw = ImageDraw.Draw(image)
    step = round(size * 1.2)
    first = height + (height - step * (len(lines) - 1) + round(size * 0.76)) // 2
    for index, line in enumerate(lines):
        draw.text((image.width // 2, first + index * step), line, 255, _font(size), anchor="ms")
    return _trimmed(image)


def _draw_in_pixels(lit: sprites.Pixels, height: int) -> Image.Image:
    """Like `_draw`. It centres the rows that most texts use: all but the two of a capital's accent."""
    line = Image.fromarray(lit * np.uint8(255))
    image = Image.new("L", (line.width, 3 * height))
    image.paste(line, (0, height + (height - line.height - 2) // 2))
    return _trimmed(image)


def _trimmed(image: Image.Image) -> Image.Image:
    left, _, right, _ = image.getbbox() or (0, 0, 1, 0)
    return image.crop((left, 0, right, image.height))


def _sprite(image: Image.Image, mono: bool) -> bytes:
    pixels = np.asarray(image)
    return sprites.one_bit((pixels > 127).astype(np.uint8)) if mono else sprites.mask(pixels)


@lru_cache(maxsize=4096)
def text(words: str, size: int, width: int, height: int, mono: bool) -> bytes:
    return _sprite(fitted(words, size, width, height, mono), mono)


def fitted(words: str, size: int, width: int, height: int, mono: bool) -> Image.Image:
    """The first way of setting the words that is narrow enough."""
    for image in _ways_to_set(words, size, height, mono):
        if image.width <= width:
            break
    _, top, _, bottom = image.getbbox() or (0, height, 0, height)
    if image.width > width:
        raise DoesNotFit(f"is {image.width} px wide, and there is room for {width}")
    if bottom - top > height:
        raise DoesNotFit(f"is {bottom - top} px high, and there is room for {height}")
    first_row = min(top, max(height, bottom - height))  # nudged off the common baseline only to fit
    return image.crop((0, first_row, image.width, first_row + height))


def _ways_to_set(words: str, size: int, height: int, mono: bool) -> Iterator[Image.Image]:
    """One line; the two most even lines, where the box is tall enough; then both again, ever smaller."""
    if mono:
        yield _draw_in_pixels(pixel_font.line(words), height)
        yield _draw_in_pixels(pixel_font.closed_up(words), height)
        return
    breaks = [[words[:at], words[at + 1 :]] for at, character in enumerate(words) if character == " "]
    for smaller in range(size, math.ceil(size * _SMALLEST) - 1, -1):
        yield _draw([words], smaller, height)
        if breaks and height >= 2.4 * smaller:
            yield min((_draw(lines, smaller, height) for lines in breaks), key=lambda image: image.width)


def numerals(size: int, mono: bool) -> list[bytes]:
    """The ten digits, all of one width, then a plus and a small "ms"."""
    if mono:
        rows = slice(pixel_font.ACCENT_ROWS, pixel_font.BASELINE + 1)
        cells = (np.pad(pixel_font.line(symbol)[rows], ((0, 0), (0, 1))) for symbol in [*"0123456789+", "ms"])
        return [sprites.one_bit(cell) for cell in cells]
    height = round(size * 0.76) + 2
    drawn = []
    for symbol, scale in [*((digit, 1.0) for digit in "0123456789+"), ("ms", 0.72)]:
        font = _font(round(size * scale))
        image = Image.new("L", (round(font.getlength("0" if symbol.isdigit() else symbol)), height))
        ImageDraw.Draw(image).text((image.width / 2, height - 1), symbol, 255, font, anchor="ms")
        drawn.append(_sprite(image, mono))
    return drawn
