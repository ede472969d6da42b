"""The files that `zvonek case` writes, and what their user should be told."""

import io
import struct

import numpy as np
from manifold3d import Manifold

from zvonek_tools.boards.model import Board
from zvonek_tools.case import pictures
from zvonek_tools.case.assembly import Assembly, assemble
from zvonek_tools.case.layout import lay_out
from zvonek_tools.case.outlines import Outline
from zvonek_tools.case.template import missing_letters, template
from zvonek_tools.words import Words

_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("unused", "<u2")])

_TRAY = Words(
    "This board has its own screen and buttons, so it gets a tray: tape it on top, and lead the other buttons' wires "
    "through the slots. The tray has no battery bay, and does not cover the board.",
    "Tato deska má vlastní displej i tlačítka, a tak jí beruška slouží jako podstavec: přilepte ji navrch a vodiče "
    "dalších tlačítek protáhněte štěrbinami. Podstavec desku nezakrývá a nemá prostor na baterie.",
)
_GUESSED_DISPLAY = Words(
    "This display's dimensions are a guess. Measure it, and give panel and holes under [case].",
    "Rozměry tohoto displeje jsou jen odhad. Změřte ho a v souboru desky doplňte pod [case] panel a holes.",
)
_HIDDEN_USB = Words(
    "The USB socket is under the lid, so lead the cable in at the tail before you close the case.",
    "Konektor USB zůstane pod víkem, proto kabel protáhněte zadečkem dovnitř, než krabičku zavřete.",
)
_DRAWN_NOSE = Words(
    "No menu button can be wired, so the nose is only drawn. For one, set menu to a free pin in the board file.",
    "Tlačítko menu nejde zapojit, a tak je nos jen nakreslený. Přidat se dá jen ve vlastním souboru desky.",
)


def case_files(board: Board, outline: Outline, name: str = "") -> dict[str, bytes]:
    """The case's files, by name. Raises ZvonekError if the board's parts do not fit."""
    case = assemble(board, outline, name)
    picture = io.BytesIO()
    pictures.overview(case).save(picture, "PNG")
    return {**stl_files(case), "case.png": picture.getvalue(), "template.pdf": template(case.layout)}


def stl_files(case: Assembly) -> dict[str, bytes]:
    return {f"{name}.stl": stl(solid) for name, solid in case.printable.items()}


def stl(solid: Manifold) -> bytes:
    """The solid as a binary STL file.

    Slivers are removed first: STL stores no connectivity, so vertices that round to one point would tear the mesh.
    """
    mesh = solid.as_original().simplify(0.005).to_mesh64()
    corners = mesh.vert_properties[:, :3][mesh.tri_verts]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    facets = np.zeros(len(corners), _FACET)
    facets["corners"] = corners
    facets["normal"] = normals / np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-12)
    return struct.pack("<80sI", b"Zvonek, in millimetres", len(facets)) + facets.tobytes()


def notes(board: Board) -> list[Words]:
    """Notes on how this board's case differs from the one in the building guide."""
    layout, found = lay_out(board), []
    if letters := " ".join(missing_letters(board)):
        found.append(
            Words(
                f"The template's font lacks {letters}, so the title is printed without.",
                f"Písmo šablony nemá znaky {letters}, a tak v názvu chybějí.",
            )
        )
    if layout.device:
        return [*found, _TRAY]
    if layout.panel and layout.panel.guessed:
        found.append(_GUESSED_DISPLAY)
    if not layout.module:
        found.append(_HIDDEN_USB)
    for seat in sorted(set(range(len(board.buttons.seats))) - {seat.index for seat in layout.seats}):
        found.append(
            Words(
                f"Button {seat + 1} is built in, so the case hides it. Move that seat to a free pin.",
                f"Tlačítko {seat + 1} je přímo na desce a krabička ho zakryje. Přesuňte ho na volný pin.",
            )
        )
    if not layout.menu:
        found.append(_DRAWN_NOSE)
    return found
