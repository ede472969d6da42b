"""The files that a builder downloads: the case in each size, and the PDF. Each is named after its board."""

import html
import io
import zipfile
from collections.abc import Sequence
from functools import partial
from urllib.parse import quote

from zvonek_tools.boards import Board
from zvonek_tools.case.assembly import assemble
from zvonek_tools.case.files import stl_files
from zvonek_tools.case.layout import lay_out
from zvonek_tools.case.outlines import BY_BED, Outline
from zvonek_tools.case.template import template
from zvonek_tools.web.parts import OnDemand
from zvonek_tools.words import LANGUAGES, Language, Words


def parts(choice: Sequence[Board]) -> OnDemand:
    """An owner's board may fit no case, so a site may go without any of these."""
    return {
        **{_case_path(board, size): partial(_case, board, size) for board in choice for size in BY_BED.values()},
        **{_pdf_path(board, language): partial(_pdf, board, language) for board in choice for language in LANGUAGES},
    }


def case_links(board: Board, language: Language) -> str:
    """The buttons that download the case, as HTML for a page in the manual's folder."""
    return "".join(
        _link(
            _case_path(board, size),
            Words(f"The case for a bed of {size.bed} mm", f"Krabička pro podložku {size.bed} mm")[language],
        )
        for size in BY_BED.values()
    )


def pdf_link(board: Board, language: Language) -> str:
    return _link(_pdf_path(board, language), Words("Template and wiring (PDF)", "Šablona a zapojení (PDF)")[language])


def _link(path: str, words: str) -> str:
    name = html.escape(path.partition("/")[2])
    return f'<a class="action plain" download href="../{quote(path)}">{words}<small>{name}</small></a>\n'


def _case_path(board: Board, outline: Outline) -> str:
    return f"cases/zvonek-{board.name}-{outline.bed}mm.zip"


def _pdf_path(board: Board, language: Language) -> str:
    return f"cases/zvonek-{board.name}-{language}.pdf"


def _case(board: Board, outline: Outline) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in stl_files(assemble(board, outline)).items():
            # The entries have a fixed date, so that two exports are identical.
            archive.writestr(zipfile.ZipInfo(f"{board.name}-{outline.bed}mm-{name}"), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _pdf(board: Board, language: Language) -> bytes:
    return template(lay_out(board), [language])
