"""`zvonek case`, and the paper template."""

import io
import re

import numpy as np
import pytest
import trimesh
from PIL import Image
from pypdf import PdfReader
from reportlab.pdfbase import pdfmetrics

from support.board_files import board_file, board_text, changed_board
from zvonek_tools import boards, output
from zvonek_tools.boards import wiring_steps
from zvonek_tools.case.files import notes
from zvonek_tools.case.layout import lay_out
from zvonek_tools.case.template import template
from zvonek_tools.cli import main

MM = 72 / 25.4


def pages(board):
    return PdfReader(io.BytesIO(template(lay_out(board)))).pages


def paths(page):
    """Each drawn path's points, in millimetres on the paper."""
    found = []

    def visit(operator, numbers, matrix, _):
        if operator == b"m":
            found.append([])
        if operator in (b"m", b"l", b"c"):
            found[-1].append(np.array([*map(float, numbers[-2:]), 1]) @ np.reshape(matrix, (3, 2)) / MM)

    page.extract_text(visitor_operand_before=visit)
    return [np.array(points) for points in found]


def test_it_writes_the_files_and_says_that_none_was_tried(tmp_path, capsys):
    out = tmp_path / "nová složka"
    assert main(["case", "--out", str(out)]) == 0
    names = {"top.stl", "bottom.stl", "battery-door.stl", "test-piece.stl", "case.png", "template.pdf"}
    assert {path.name for path in out.iterdir()} == {*names, output.LIST}
    said = capsys.readouterr().out
    assert all(name in said for name in names)
    assert "the case for devkit-ili9341" in said
    assert "Nothing here has been printed or wired" in said
    assert len(Image.open(out / "case.png").getcolors(1 << 20)) > 1000


def test_a_small_bed_gets_a_smaller_case(tmp_path, capsys):
    assert main(["case", "--out", str(tmp_path), "--bed", "180"]) == 0
    assert "needs a bed of 180 mm" in capsys.readouterr().out
    assert trimesh.load_mesh(tmp_path / "bottom.stl").extents.max() < 175


def test_a_case_that_cannot_be_made_writes_nothing(tmp_path, capsys):
    path = board_file(tmp_path, board_text() + "[case]\nesp32 = [110, 28]")
    assert main(["case", "--board", str(path), "--out", str(tmp_path / "out")]) == 1
    assert "Check esp32 under [case]" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_the_template_is_full_size_on_a4():
    page = pages(boards.load(boards.DEFAULT))[0]
    assert (page.mediabox.width / MM, page.mediabox.height / MM) == pytest.approx((210, 297), abs=0.01)
    drawn = paths(page)
    assert np.vstack(drawn).min() > 10
    assert np.vstack(drawn)[:, 0].max() < 200
    middles = {}
    for points in drawn:
        size = tuple(np.ptp(points, axis=0).round(1).tolist())
        middles.setdefault(size, []).append((points.min(axis=0) + points.max(axis=0)) / 2)
    assert {(100, 0), (0, 100)} <= set(middles)  # These are the template's two 100 mm rulers.
    (window,) = middles[45.2, 59.6]
    buttons = {tuple((middle - window).round(1).tolist()) for middle in middles[30.5, 30.5]}
    assert buttons == {(45, 50), (62, 0), (45, -50), (-45, -50), (-62, 0), (-45, 50)}
    assert np.ptp(middles[3.2, 3.2], axis=0) == pytest.approx((44, 76.08), abs=0.01)
    assert (182, 209) in middles  # This is the ladybird's outline, to colour in.


@pytest.mark.parametrize("name", [boards.DEFAULT, "m5stack-basic"])
def test_the_template_has_both_languages_and_every_wire(name):
    board = boards.load(name)
    drilling, *wires = pages(board)
    assert "přeměřte obě pravítka" in drilling.extract_text()
    assert "Nothing here has been built yet" in drilling.extract_text()
    plan = wiring_steps.plan(board)
    assert sum(len(page.images) for page in wires) == 2 * len(plan.steps)
    listed = re.sub(r"\s", "", "".join(page.extract_text() for page in wires))
    described = [plan.describe(wire) for step in plan.steps for wire in step.wires]
    assert all(re.sub(r"\s", "", text) in listed for words in described for text in (words.cs, words.en))


def test_a_title_stays_text_and_the_same_board_gives_the_same_bytes(tmp_path):
    board = changed_board(tmp_path, title=r'"Žofčin (stůl) \\ <b> ) Tj"')
    assert r"Žofčin (stůl) \ <b> ) Tj" in pages(board)[0].extract_text()
    assert template(lay_out(board)) == template(lay_out(board))


def test_a_title_prints_each_letter_that_the_font_has_and_the_others_are_named(tmp_path):
    board = changed_board(tmp_path, title='"„Ľubin“ – Müllerovi u\N{COMBINING RING ABOVE} 🐞"')
    assert "„Ľubin“ – Müllerovi ů\n" in pages(board)[0].extract_text()
    glyphs = pdfmetrics.getFont("Nunito").face.charToGlyph
    assert all(glyphs.get(ord(letter)) for letter in "„“–üĽ")
    assert [note.en for note in notes(board)] == ["The template's font lacks 🐞, so the title is printed without."]
