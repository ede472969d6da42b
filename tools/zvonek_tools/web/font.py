"""Nunito, cut down to the letters that the page uses."""

import io
from functools import cache
from pathlib import Path

import fontpkg_nunito
from fontTools import subset
from fontTools.ttLib import TTFont

_PACKAGE = Path(fontpkg_nunito.ROOT)


@cache
def woff(letters: frozenset[str]) -> bytes:
    font = TTFont(_PACKAGE / "files" / "Nunito[wght].ttf", recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False))
    subsetter.populate(unicodes=map(ord, letters))
    subsetter.subset(font)
    font.flavor = "woff"
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def licence() -> bytes:
    return (_PACKAGE / "LICENSE").read_bytes()
