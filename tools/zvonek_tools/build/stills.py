"""The two pictures that go to the panel as they are, with no drawing code: see `Panel.show_file`."""

import struct

import numpy as np
from PIL import Image

from zvonek_tools.build import drawings, language_files, lettering, texts
from zvonek_tools.build.layouts import Layout

_FLAT_COLOURS = 8  # With so few colours, the picture deflates to a few kilobytes.


def splash(layout: Layout) -> bytes:
    """This picture shows while the firmware loads."""
    return _encoded(splash_screen(layout), layout.mono)


def splash_screen(layout: Layout) -> Image.Image:
    return _screen(layout, "ladybird_waves", 3 / 4, ["Zvonek"])


def reflash(layout: Layout) -> bytes:
    """This picture asks for another flash. The settings cannot be read then, so it speaks two languages."""
    languages = (texts.languages()[0], language_files.REFERENCE)
    words = [texts.shown(language, layout)["note.reflash"] for language in languages]
    return _encoded(_screen(layout, "oops", 1 / 2, list(dict.fromkeys(words))), layout.mono)


def _screen(layout: Layout, picture: str, share: float, lines: list[str]) -> Image.Image:
    """Put the picture above the lines, at `share` of its size on a poster."""
    if layout.mono:
        drawing = Image.fromarray(drawings.one_bit(drawings.MONO_POSTER)[picture] * np.uint8(255))
    else:
        size = round(layout.sections["poster"]["picture"][2] * share)
        drawing = drawings.rendered(picture, size)
    size, width, height = layout.text_box("note.reflash") or layout.text_boxes["note"]
    parts = [drawing, *(lettering.fitted(line, size, width, height, layout.mono) for line in lines)]
    screen = Image.new("RGB", layout.size)
    y = (screen.height - sum(part.height for part in parts)) // 2
    for part in parts:
        screen.paste(part, ((screen.width - part.width) // 2, y), part)
        y += part.height
    return screen


def _encoded(screen: Image.Image, mono: bool) -> bytes:
    """The screen in the panel's format. Its black margins are not stored."""
    left, top, right, bottom = screen.getbbox() or (0, 0, 1, 1)
    if mono:
        lit = np.asarray(screen.convert("1"))[:, left:right]
        return struct.pack("<4H", left, 0, right - left, screen.height) + np.packbits(lit, 0, "little").tobytes()
    flat = screen.crop((left, top, right, bottom)).quantize(_FLAT_COLOURS, Image.Quantize.MAXCOVERAGE)
    red, green, blue = np.asarray(flat.convert("RGB"), np.uint16).transpose(2, 0, 1)
    pixels = red >> 3 << 11 | green >> 2 << 5 | blue >> 3
    return struct.pack("<4H", left, top, right - left, bottom - top) + bytes(pixels.astype(">u2").tobytes())
