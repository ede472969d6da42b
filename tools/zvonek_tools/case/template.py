"""A full-size drilling template and the wiring, on A4, for those who use a household box instead of a printed case."""

import io
import unicodedata
from dataclasses import replace
from functools import cache

import resvg_py
from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont
from manifold3d import CrossSection
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

from zvonek_tools.boards import Board, diagram, wiring
from zvonek_tools.build.lettering import FONT_FILE
from zvonek_tools.case import top
from zvonek_tools.case.layout import CHEEK, NOSE, Layout
from zvonek_tools.case.shapes import circle, rectangle
from zvonek_tools.case.sizes import Pair
from zvonek_tools.seats import CSS_COLOURS

SCREEN_CENTRE = (88, 137)  # on the page, in millimetres from the bottom left
RULER = 100

_FONT, _INK, _FAINT, _LEFT = "Nunito", "#222222", "#777777", 15
_STEPS = {
    "en": (
        "Print at 100%, not to fit the page, and check both rulers.",
        "Tape this on the outside of a lid of at least 200 × 170 mm, on a box at least {depth} mm deep.",
        "Prick the crosses, and cut or drill along the solid lines. Make a hole in the box's side for USB.",
        "Nothing here has been built yet. Hold your parts against the paper before you cut.",
    ),
    "cs": (
        "Tiskněte ve skutečné velikosti (100 %) a přeměřte obě pravítka.",
        "Přilepte šablonu zvenku na víko aspoň 200 × 170 mm. Krabice musí být hluboká aspoň {depth} mm.",
        "Propíchněte křížky a řežte nebo vrtejte po plných čarách. Do boku krabice udělejte otvor pro USB.",
        "Podle šablony zatím nikdo nestavěl. Než začnete řezat, přiložte k ní své díly.",
    ),
}


def template(layout: Layout) -> bytes:
    file = io.BytesIO()
    _register_font()
    title = "".join(letter for letter in _title(layout.board) if letter not in missing_letters(layout.board))
    layout = replace(layout, board=layout.board.model_copy(update={"title": " ".join(title.split())}))
    sheet = Canvas(file, pagesize=A4, invariant=True)
    sheet.setTitle("Zvonek")
    sheet.setViewerPreference("PrintScaling", "None")
    for heading, draw in (("Drilling template / Vrtací šablona", _drilling), ("Wiring / Zapojení", _wiring)):
        sheet.scale(mm, mm)
        sheet.setLineWidth(0.25)
        _write(sheet, (_LEFT, 279), f"Zvonek: {heading}", 6)
        draw(sheet, layout)
        sheet.showPage()
    sheet.save()
    return file.getvalue()


def missing_letters(board: Board) -> str:
    """The letters of the title that the font lacks. They are left out, because they would print as empty boxes."""
    return "".join(dict.fromkeys(letter for letter in _title(board) if ord(letter) not in _known_letters()))


def _title(board: Board) -> str:
    return unicodedata.normalize("NFC", board.title)  # macOS gives file names with decomposed accents.


@cache
def _known_letters() -> frozenset[int]:
    return frozenset(TTFont(FONT_FILE).getBestCmap())


@cache
def _register_font() -> None:
    """Register Nunito at one fixed weight, because a PDF cannot hold a variable font.

    Subsetting it first is quicker.
    """
    font, file = TTFont(FONT_FILE, recalcTimestamp=False), io.BytesIO()
    subsetter = subset.Subsetter(
        subset.Options(drop_tables=["GSUB", "GPOS", "GDEF", "HVAR", "STAT"], notdef_outline=True)
    )
    subsetter.populate(unicodes=_known_letters())
    subsetter.subset(font)
    instantiateVariableFont(font, {"wght": 600}).save(file)
    file.seek(0)
    pdfmetrics.registerFont(ttfonts.TTFont(_FONT, file))


def _write(sheet: Canvas, at: Pair, text: str, size: float = 3.4, centred: bool = False, colour: str = _INK) -> None:
    sheet.setFont(_FONT, size)
    sheet.setFillColor(colour)
    (sheet.drawCentredString if centred else sheet.drawString)(*at, text)


def _trace(sheet: Canvas, shape: CrossSection) -> None:
    for contour in shape.to_polygons():
        path = sheet.beginPath()
        path.moveTo(*contour[0])
        for point in contour[1:]:
            path.lineTo(*point)
        path.close()
        sheet.drawPath(path)


def _hole(sheet: Canvas, at: Pair, diameter: float) -> None:
    x, y = at
    arm = min(3, diameter)
    sheet.circle(x, y, diameter / 2)
    sheet.lines([(x - arm, y, x + arm, y), (x, y - arm, x, y + arm)])


def _ruler(sheet: Canvas, start: Pair, angle: float) -> None:
    sheet.saveState()
    sheet.translate(*start)
    sheet.rotate(angle)
    sheet.setLineWidth(0.15)
    sheet.line(0, 0, RULER, 0)
    for mark in range(RULER + 1):
        sheet.line(mark, 0, mark, 4 if mark % 10 == 0 else 3 if mark % 5 == 0 else 1.8)
        if mark % 10 == 0:
            _write(sheet, (mark, 5), f"{mark} mm" if mark == RULER else str(mark), 2.8, centred=True)
    sheet.restoreState()


def _drilling(sheet: Canvas, layout: Layout) -> None:
    _write(sheet, (_LEFT, 272), layout.board.title, colour=_FAINT)
    for first, steps in zip((264, 242), _STEPS.values(), strict=True):
        for line, step in enumerate(steps):
            _write(sheet, (_LEFT, first - 4.7 * line), step.format(depth=layout.height))
    _ruler(sheet, (55, 25), 0)
    _ruler(sheet, (_LEFT + 3, 25), 90)
    sheet.translate(*SCREEN_CENTRE)
    for seat in layout.seats:
        x, y = seat.centre
        sheet.setFillColor(CSS_COLOURS[seat.index])
        sheet.circle(x, y, layout.button.hole / 2, stroke=0, fill=1)
        _hole(sheet, seat.centre, layout.button.hole)
        _write(sheet, (x, y + 4), str(seat.index + 1), 7, centred=True)
        _write(sheet, (x, y - 7), f"Ø{layout.button.hole:g}", centred=True)
    if layout.menu:
        _hole(sheet, NOSE, layout.menu.hole)
        _write(sheet, (NOSE[0], -13), f"menu Ø{layout.menu.hole:g}", centred=True)
    if layout.piezo:
        _trace(sheet, top.sound_holes() ^ circle(20, CHEEK))
        _write(sheet, (CHEEK[0], CHEEK[1] + 7), "piezo Ø2", centred=True)
    _write(sheet, (0, -1), "screen / displej", 3, centred=True)
    if panel := layout.panel:
        _write(sheet, (0, -4.6), f"4 × Ø{panel.hole:g}", 3, centred=True)
        sheet.rotate(layout.turn)
        _trace(sheet, top.window(panel))
        for centre in panel.hole_centres:
            _hole(sheet, centre, panel.hole)
        beneath = rectangle(panel.panel, panel.centre)
    else:
        assert layout.device
        _trace(sheet, top.slots(layout.device))
        beneath = rectangle(layout.device.size)
    sheet.setDash(1, 1)
    sheet.setStrokeColor(_FAINT)
    _trace(sheet, beneath)


def _wiring(sheet: Canvas, layout: Layout) -> None:
    picture = resvg_py.svg_to_bytes(
        svg_string=diagram.draw(layout.board),
        width=1500,
        dpi=96,
        font_files=[str(FONT_FILE)],
        sans_serif_family=_FONT,
        skip_system_fonts=True,
    )
    sheet.drawImage(ImageReader(io.BytesIO(bytes(picture))), _LEFT, 115, 180, 158, preserveAspectRatio=True, anchor="n")
    rows = wiring.wires(layout.board)
    per_column = (len(rows) + 1) // 2
    for index, (pin, part, terminal) in enumerate(rows):
        x, y = _LEFT + 92 * (index // per_column), 106 - min(6, 90 / per_column) * (index % per_column)
        sheet.rect(x, y - 0.3, 3, 3)
        _write(sheet, (x + 5, y), pin, 3.2)
        _write(sheet, (x + 20, y), f"{part}: {terminal}", 3.2)
