"""A PDF on A4: a full-size ladybird to colour and drill, for a household box in place of a case, and the wiring."""

import io
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

import resvg_py
from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont
from manifold3d import CrossSection
from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas

from zvonek_tools.boards import Board, diagram, wiring_steps
from zvonek_tools.boards.czech import translated
from zvonek_tools.build.lettering import FONT_FILE
from zvonek_tools.case import shell, top
from zvonek_tools.case.layout import Layout
from zvonek_tools.case.shapes import circle, grown, merged, rectangle
from zvonek_tools.case.sizes import Pair
from zvonek_tools.seats import CSS_COLOURS
from zvonek_tools.words import LANGUAGES, Language, Words

RULER = 100

# These are millimetres on the page, from its bottom left.
_SCREEN_CENTRE = (105, 129)
_LEFT = 20
_STEP_TOPS = (269, 138)
_PICTURE = (80, 126)  # This is the room for a step's picture.

_FONT, _INK, _FAINT = "Nunito", "#222222", "#777777"
_TEMPLATE, _WIRING = Words("Template", "Šablona"), Words("Wiring", "Zapojení")
_STEPS = (
    Words(
        "Print at 100%, not to fit the page, and check both rulers. Colour the ladybird.",
        "Tiskněte ve skutečné velikosti (100 %) a přeměřte obě pravítka. Berušku vybarvěte.",
    ),
    Words(
        "Glue her on a lid of at least 210 × 190 mm, on a box at least {depth} mm deep.",
        "Nalepte ji na víko aspoň 210 × 190 mm. Krabice musí být hluboká aspoň {depth} mm.",
    ),
    Words(
        "Prick the crosses, and cut or drill along the thin solid lines. Make a hole in the box's side for USB.",
        "Propíchněte křížky a řežte nebo vrtejte po tenkých plných čarách. Do boku krabice udělejte otvor pro USB.",
    ),
    Words(
        "Nothing here has been built yet. Hold your parts against the paper before you cut.",
        "Podle šablony zatím nikdo nestavěl. Než začnete řezat, přiložte k ní své díly.",
    ),
)


def template(layout: Layout, languages: Sequence[Language] = LANGUAGES) -> bytes:
    """The template's page, and then the pages of the wiring in each of the languages."""
    file = io.BytesIO()
    _register_font()
    rl_config.useA85 = False  # Encoding the pictures as text would double the time that this takes.
    sheet = Canvas(file, pagesize=A4, invariant=True)
    sheet.setTitle("Zvonek")
    sheet.setViewerPreference("PrintScaling", "None")
    with _page(sheet, " / ".join(_TEMPLATE[language] for language in languages), layout.board, languages[0]):
        _instructions(sheet, layout, languages)
        _ladybird(sheet, layout)
    wires = wiring_steps.plan(layout.board)
    for language in languages:
        for first in range(0, len(wires.steps), len(_STEP_TOPS)):
            with _page(sheet, _WIRING[language], layout.board, language):
                for number, y in zip(range(first, len(wires.steps)), _STEP_TOPS, strict=False):
                    _wiring_step(sheet, wires, number, y, language)
    sheet.save()
    return file.getvalue()


@contextmanager
def _page(sheet: Canvas, heading: str, board: Board, language: Language) -> Iterator[None]:
    sheet.scale(mm, mm)
    sheet.setLineWidth(0.25)
    missing = missing_letters(board)
    title = "".join(letter for letter in translated(_title(board))[language] if letter not in missing)
    _write(sheet, (_LEFT, 281), f"Zvonek: {heading}", 6)
    _write(sheet, (_LEFT, 275), " ".join(title.split()), colour=_FAINT)
    yield
    sheet.showPage()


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


def _trace(sheet: Canvas, shape: CrossSection, filled: bool = False) -> None:
    path = sheet.beginPath()
    for contour in shape.to_polygons():
        path.moveTo(*contour[0])
        for point in contour[1:]:
            path.lineTo(*point)
        path.close()
    sheet.setFillColor(_INK)
    sheet.drawPath(path, stroke=not filled, fill=filled)


def _hole(sheet: Canvas, at: Pair, diameter: float, colour: str = "white") -> None:
    x, y = at
    arm = min(3, diameter)
    sheet.setFillColor(colour)
    sheet.circle(x, y, diameter / 2, fill=True)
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


def _instructions(sheet: Canvas, layout: Layout, languages: Sequence[Language]) -> None:
    for at, line in enumerate(step[language] for language in languages for step in _STEPS):
        _write(sheet, (_LEFT, 268 - 4.2 * at), line.format(depth=layout.height), 3.2)
    _ruler(sheet, (95, 226), 0)
    _ruler(sheet, (_LEFT - 3, 178), 90)


def _ladybird(sheet: Canvas, layout: Layout) -> None:
    """Draw the lid at full size, with the face upright. Thick lines are the drawing, and thin ones are to be cut."""
    outline = layout.outline
    sheet.translate(*_SCREEN_CENTRE)
    sheet.rotate(-90)
    body = shell.plan(outline)
    # The middle legs are drawn shorter than the case's, to fit on the paper.
    legs = merged(circle(20, (x, max(-84, min(84, y)))) for x, y in outline.legs) - body
    for line in (body - grown(body, -1.2), legs, top.drawing(layout)):
        _trace(sheet, line, filled=True)
    for seat in layout.seats:
        _hole(sheet, seat.centre, layout.button.hole, CSS_COLOURS[seat.index])
        _label(sheet, seat.centre, 4, str(seat.index + 1), 7)
        _label(sheet, seat.centre, -7, f"Ø{layout.button.hole:g}")
    if layout.menu:
        _hole(sheet, outline.nose, layout.menu.hole)
        _label(sheet, outline.nose, -6, f"Ø{layout.menu.hole:g}", 2.6)
    if layout.piezo:
        _trace(sheet, top.sound_holes(outline.cheek) ^ circle(20, outline.cheek))
        _label(sheet, outline.cheek, -9, "piezo Ø2", 2.6)
    if panel := layout.panel:
        _label(sheet, (0, 0), 0, f"4 × Ø{panel.hole:g}")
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


def _label(sheet: Canvas, at: Pair, above: float, text: str, size: float = 3.4) -> None:
    """Write on the turned ladybird, upright on the page and this far above a point."""
    sheet.saveState()
    sheet.translate(*at)
    sheet.rotate(90)
    _write(sheet, (0, above), text, size, centred=True)
    sheet.restoreState()


def _wiring_step(sheet: Canvas, wires: wiring_steps.Plan, number: int, top_y: float, language: Language) -> None:
    step, x = wires.steps[number], _LEFT + _PICTURE[0] + 5
    picture = resvg_py.svg_to_bytes(
        svg_string=diagram.picture(wires, step, language),
        width=2 * diagram.WIDTH,
        font_files=[str(FONT_FILE)],
        sans_serif_family=_FONT,
        skip_system_fonts=True,
    )
    image = ImageReader(io.BytesIO(bytes(picture)))
    sheet.drawImage(image, _LEFT, top_y - _PICTURE[1], *_PICTURE, preserveAspectRatio=True, anchor="n")
    _write(sheet, (x, top_y - 6), f"{number + 1}. {step.title[language]}", 4.6)
    y = top_y - 16
    for wire in step.wires:
        sheet.rect(x, y - 0.5, 4, 4)
        for line in textwrap.wrap(wires.describe(wire)[language], 44):
            _write(sheet, (x + 6, y), line, 3.8)
            y -= 5
        y -= 3
