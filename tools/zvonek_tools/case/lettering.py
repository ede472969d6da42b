"""Nunito's letters as flat shapes, to engrave."""

from functools import cache
from typing import Any

import numpy as np
from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from manifold3d import CrossSection

from zvonek_tools.build.lettering import FONT_FILE
from zvonek_tools.case.shapes import merged
from zvonek_tools.case.sizes import Pair

_CAPITAL_HEIGHT = 705  # in the font's units


class _Polygons(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any) -> None:
        super().__init__(glyphs)
        self.contours: list[list[Pair]] = []

    def _moveTo(self, point: Pair) -> None:
        self.contours.append([point])

    def _lineTo(self, point: Pair) -> None:
        self.contours[-1].append(point)

    def _qCurveToOne(self, control: Pair, end: Pair) -> None:
        points = np.array([self.contours[-1][-1], control, end])
        for t in (1 / 3, 2 / 3, 1):
            x, y = np.array([(1 - t) ** 2, 2 * t * (1 - t), t**2]) @ points
            self.contours[-1].append((x, y))


@cache
def _glyphs() -> tuple[Any, dict[int, str]]:
    font = TTFont(FONT_FILE)
    return font.getGlyphSet(location={"wght": 800}), font.getBestCmap()


def text(words: str, height: float) -> CrossSection:
    """The outline of the words, centred on the origin, with capitals of the given height."""
    glyphs, names = _glyphs()
    letters, x = [], 0
    for character in words:
        glyph, pen = glyphs[names[ord(character)]], _Polygons(glyphs)
        glyph.draw(pen)
        letters.append(CrossSection.non_zero(pen.contours).translate((x, 0)))
        x += glyph.width
    scale = height / _CAPITAL_HEIGHT
    return merged(letters).translate((-x / 2, -_CAPITAL_HEIGHT / 2)).scale((scale, scale))
