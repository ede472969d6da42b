"""Draws words and numerals in Nunito, or for the OLED in the pixel font, so that the device needs no font."""

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import fontpkg_nunito
import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from zvonek_tools.build import pixel_font, sprites

FONT_FILE = Path(fontpkg_nunito.ROOT) / "files" / "Nunito[wght].ttf"
_SMALLEST = 0.75  # A text that is too long may shrink to this share of its font size.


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
    """Draw the lines centred, and crop them at the sides. The image has `height` spare rows above and below the box."""
    image = Image.new("L", (size * (2 + max(map(len, lines))) * 2, 3 * height))
    draw = ImageDraw.Draw(image)
    step = round(size * 1.2)
    first = height + (height - step * (len(lines) - 1) + round(size * 0.76)) // 2
    for index, line in enumerate(lines):
        draw.text((image.width // 2, first + index * step), line, 255, _font(size), anchor="ms")
    return _trimmed(image)


def _draw_in_pixels(lit: sprites.Pixels, height: int) -> Image.Image:
    """Do as `_draw` does, for the pixel font. Centring ignores the top two rows, which only capitals' accents use."""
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
    """Set the words in the first way that is narrow enough. Raises DoesNotFit if none fits the box."""
    for image in _ways_to_set(words, size, height, mono):
        if image.width <= width:
            break
    _, top, _, bottom = image.getbbox() or (0, height, 0, height)
    if image.width > width:
        raise DoesNotFit(f"is {image.width} px wide, and there is room for {width}")
    if bottom - top > height:
        raise DoesNotFit(f"is {bottom - top} px high, and there is room for {height}")
    first_row = min(top, max(height, bottom - height))  # The text leaves the common baseline only if it must.
    return image.crop((0, first_row, image.width, first_row + height))


@lru_cache(maxsize=1024)
def cut_short(words: str, size: int, width: int, height: int, mono: bool) -> str | None:
    """Return the longest beginning of the words that fits the box with an ellipsis after it, if any does."""
    for length in range(len(words) - 1, 0, -1):
        with suppress(DoesNotFit):
            fitted(cut := words[:length].rstrip() + "…", size, width, height, mono)
            return cut
    return None


def _ways_to_set(words: str, size: int, height: int, mono: bool) -> Iterator[Image.Image]:
    """Yield the words on one line, then on two if the box is tall enough, and then both again in ever smaller type."""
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
    """Return sprites of the ten digits, all of one width, followed by a plus, a small "ms" and a minus."""
    if mono:
        rows = slice(pixel_font.ACCENT_ROWS, pixel_font.BASELINE + 1)
        cells = (np.pad(pixel_font.line(symbol)[rows], ((0, 0), (0, 1))) for symbol in [*"0123456789+", "ms", "-"])
        return [sprites.one_bit(cell) for cell in cells]
    height = round(size * 0.76) + 2
    drawn = []
    for symbol, scale in [*((digit, 1.0) for digit in "0123456789+"), ("ms", 0.72), ("−", 1.0)]:
        font = _font(round(size * scale))
        image = Image.new("L", (round(font.getlength("0" if symbol.isdigit() else symbol)), height))
        ImageDraw.Draw(image).text((image.width / 2, height - 1), symbol, 255, font, anchor="ms")
        drawn.append(_sprite(image, mono))
    return drawn
