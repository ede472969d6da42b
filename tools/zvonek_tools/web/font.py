"""Nunito, cut down to the letters that the page uses."""

import io
from functools import cache
from pathlib import Path

import fontpkg_nunito
from fontTools import subset
from fontTools.ttLib import TTFont

from zvonek_tools.build.lettering import FONT_FILE


@cache
def woff(letters: frozenset[str]) -> bytes:
    font = TTFont(FONT_FILE, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False))
    subsetter.populate(unicodes=map(ord, letters))
    subsetter.subset(font)
    font.flavor = "woff"
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def licence() -> bytes:
    return Path(fontpkg_nunito.ROOT, "LICENSE").read_bytes()
