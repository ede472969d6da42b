"""The files that `zvonek case` writes, and what their user should be told."""

import io
import struct

import numpy as np
from manifold3d import Manifold

from zvonek_tools.boards.model import Board
from zvonek_tools.case import pictures
from zvonek_tools.case.assembly import assemble
from zvonek_tools.case.layout import lay_out
from zvonek_tools.case.template import missing_letters, template

UNTRIED = {
    "en": "Nothing here has been printed or wired yet, and no part was measured. Print the test piece first.",
    "cs": "Nic z toho zatím nikdo nevytiskl ani nezapojil a díly nejsou přeměřené. Nejdřív vytiskněte zkušební díl.",
}

_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("unused", "<u2")])


def case_files(board: Board) -> dict[str, bytes]:
    """The case's files, by name. Raises ZvonekError if the board's parts do not fit."""
    case = assemble(board)
    picture = io.BytesIO()
    pictures.overview(case).save(picture, "PNG")
    return {
        **{f"{name}.stl": stl(solid) for name, solid in case.printable.items()},
        "case.png": picture.getvalue(),
        "template.pdf": template(case.layout),
    }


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


def notes(board: Board) -> list[str]:
    """Notes on how this board's case differs from the one in the building guide."""
    layout, found = lay_out(board), []
    if letters := missing_letters(board):
        found.append(f"The template's font lacks {' '.join(letters)}, so the title is printed without.")
    if layout.device:
        return [
            *found,
            "This board has its own screen and buttons, so it gets a tray: tape it on top, and lead the other "
            "buttons' wires through the slots. The tray has no battery bay, and does not cover the board.",
        ]
    if layout.panel and layout.panel.guessed:
        found.append("This display's dimensions are a guess. Measure it, and give panel and holes under [case].")
    if not layout.module:
        found.append("The USB socket is under the lid, so lead the cable in at the tail before you close the case.")
    for seat in sorted(set(range(len(board.buttons.seats))) - {seat.index for seat in layout.seats}):
        found.append(f"Button {seat + 1} is built in, so the case hides it. Move that seat to a free pin.")
    if not layout.menu:
        found.append("No menu button can be wired, so the nose is only drawn. For one, set menu to a free pin.")
    return found
