"""SVG files as Inkscape saves them are drawn whole, or refused by name."""

import io

import numpy as np
import pytest

from zvonek.draw.sprites import read_sprite
from zvonek_tools import paths
from zvonek_tools.build import drawings
from zvonek_tools.errors import ZvonekError

INKSCAPE = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape (http://www.inkscape.org/) -->

<svg
   {page}
   version="1.1"
   id="svg5"
   inkscape:version="1.3.2 (091e20e, 2023-11-25)"
   sodipodi:docname="míč.svg"
   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
   xmlns:xlink="http://www.w3.org/1999/xlink"
   xmlns="http://www.w3.org/2000/svg"
   xmlns:svg="http://www.w3.org/2000/svg">
  <sodipodi:namedview id="namedview7" pagecolor="#ffffff" inkscape:document-units="mm" />
  <defs id="defs2" />
  <title id="title1">A ball</title>
  <g inkscape:label="Vrstva 1" inkscape:groupmode="layer" id="layer1" transform="translate(-50,-70)">
    {body}
  </g>
</svg>
"""
BALL = '<circle style="fill:#ff6600;stroke:#000000;stroke-width:4" id="path1" cx="70" cy="90" r="18" />'
SQUARE = 'width="40mm" height="40mm" viewBox="0 0 40 40"'


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Saves the picture `ball`."""
    monkeypatch.setattr(paths, "ART_FOLDERS", [tmp_path])
    (tmp_path / "colour").mkdir()

    def write(page=SQUARE, body=BALL, **how):
        (tmp_path / "colour/ball.svg").write_text(INKSCAPE.format(page=page, body=body), **{"encoding": "utf-8"} | how)

    return write


def pixels():
    return np.asarray(drawings.rendered("ball", 112).convert("RGBa"), int)


@pytest.mark.parametrize("size", ["40mm", "10.583333mm", "3mm", "4cm", "1.5in", "113.4pt", "9pc", "151px", "100%"])
def test_the_pages_unit_makes_no_difference(save, size):
    save('viewBox="0 0 40 40"')
    plain = pixels()
    save(f'width="{size}" height="{size}" viewBox="0 0 40 40"')
    assert np.abs(pixels() - plain).mean() < 0.5
    assert pixels()[56, 56].tolist() == [255, 102, 0, 255]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_notepad_has_saved_is_drawn(save, encoding):
    save()
    plain = drawings.colour("ball", 56)
    save(encoding=encoding, newline="\r\n")
    assert drawings.colour("ball", 56) == plain


@pytest.mark.parametrize(("width", "height"), [(210, 297), (297, 210), (41, 40)])
def test_an_oblong_page_fills_the_slices_of_a_large_picture(save, width, height):
    save(f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"')
    slices = [read_sprite(io.BytesIO(each)) for each in drawings.colour_slices("ball", 112)]
    assert [(each.width, each.height) for each in slices] == [(112, 14)] * 8


@pytest.mark.parametrize(
    ("more", "complaint"),
    [
        ('<text x="55" y="95">Míč</text>', "has the words 'Míč' in a <text>.*Object to Path"),
        ('<text xml:space="preserve"><tspan sodipodi:role="line">A</tspan><tspan>B</tspan></text>', "words 'A B'"),
        ("<svg:text>7</svg:text>", "has the words '7'"),
        ("<flowRoot><flowRegion><rect /></flowRegion><flowPara>Go</flowPara></flowRoot>", "'Go' in a <flowRoot>"),
        ('<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Go</p></foreignObject>', "'Go' in a <foreignObject>"),
        ('<image xlink:href="photo.png" width="9" height="9" />', "links to the image 'photo.png'.*Embed"),
        ('<meshgradient id="mesh" />', "has a mesh gradient"),
        ("<g>", "is not an SVG file: mismatched tag: line 21"),
    ],
)
def test_what_would_be_dropped_is_refused(save, more, complaint):
    save(body=BALL + more)
    with pytest.raises(ZvonekError, match=f"ball.svg.*{complaint}"):
        drawings.colour("ball", 56)


@pytest.mark.parametrize(
    "more",
    [
        '<text x="55" y="95"><tspan sodipodi:role="line" /></text>',
        "<flowRoot><flowRegion><rect width='99' height='99' /></flowRegion><flowPara /></flowRoot>",
    ],
)
def test_the_empty_box_that_a_click_with_the_text_tool_leaves_is_harmless(save, more):
    save()
    plain = drawings.colour("ball", 56)
    save(body=BALL + more)
    assert drawings.colour("ball", 56) == plain


def test_a_drawing_that_lies_beside_its_page_is_refused(save):
    save(body=BALL.replace('cx="70"', 'cx="700"'))
    with pytest.raises(ZvonekError, match=r"ball\.svg: nothing is visible on its page"):
        drawings.colour("ball", 56)


@pytest.mark.parametrize(("fill", "rim_is_lit"), [("#ff6600", 0), ("#000000", 1)])
def test_the_oled_lights_the_bright_parts_or_else_the_whole_shape(save, fill, rim_is_lit):
    save(body=BALL.replace("#ff6600", fill))
    lit = drawings.thresholded("ball", 30)
    assert (lit.shape, lit[15, 15], lit[15, 1], lit[0, 0]) == ((30, 30), 1, rim_is_lit, 0)
    assert drawings.thresholded("ball", 9).shape == (8, 8)
