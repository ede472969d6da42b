"""Views of an assembled case."""

from PIL import Image, ImageColor

from zvonek_tools.case.assembly import Assembly
from zvonek_tools.case.components import Piece
from zvonek_tools.case.render import render

_PORTRAIT = (-52, 36)  # At this turn and tilt, the ladybird looks at the viewer.


def _pieces(case: Assembly) -> list[Piece]:
    return [piece for part in case.parts for piece in (*part.pieces, *part.paint)]


def portrait(case: Assembly, size: tuple[int, int]) -> Image.Image:
    return render(_pieces(case), size, *_PORTRAIT)


def section(case: Assembly, size: tuple[int, int]) -> Image.Image:
    """A cross-section of the case, cut from head to tail."""
    halves = [(solid.trim_by_plane((0, 1, 0), 0.01), colour) for solid, colour in _pieces(case)]
    cuts = [(solid.trim_by_plane((0, -1, 0), -0.1), colour) for solid, colour in halves]
    behind = [(solid.translate((0, 0.2, 0)), _faded(colour)) for solid, colour in halves]
    return render(cuts + behind, size, 0, 90)


def _faded(colour: str) -> str:
    return "#" + bytes((channel + 2 * 255) // 3 for channel in ImageColor.getrgb(colour)).hex()


def overview(case: Assembly) -> Image.Image:
    """The portrait, and beside it the views from above, from below and in section."""
    sheet = Image.new("RGB", (1280, 600), "white")
    sheet.paste(portrait(case, (600, 600)))
    sheet.paste(render(_pieces(case), (340, 340), 0, 0), (600, 10))
    sheet.paste(render(_pieces(case), (340, 340), 180, 180), (940, 10))
    sheet.paste(section(case, (680, 240)), (600, 355))
    return sheet
