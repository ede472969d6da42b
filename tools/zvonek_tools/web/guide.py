"""The building guide as a page for each step. A page holds the blocks of every board, and its script shows one."""

import html
from collections.abc import Sequence
from functools import partial

from zvonek_tools.boards import Board
from zvonek_tools.web import board_blocks, downloads, manual, markdown
from zvonek_tools.web.guide_steps import OWN_PAGES, STEPS, page_name, sections
from zvonek_tools.web.parts import OnDemand, extra
from zvonek_tools.words import LANGUAGES, Language

_BLOCKS = {
    "parts": board_blocks.parts,
    "notes": board_blocks.case_notes,
    "wires": board_blocks.wires,
    "case": downloads.case_links,
    "pdf": downloads.pdf_link,
}


def parts(choice: Sequence[Board]) -> OnDemand:
    found: OnDemand = {}
    for language in LANGUAGES:
        for step in (step for step in STEPS if step not in OWN_PAGES):
            found[f"manual/{page_name(step, language, '.html')}"] = partial(_page, step, language, choice)
        for board in choice:
            pictures = board_blocks.wiring_pictures(board, language)
            found |= {f"manual/{path}": picture.encode for path, picture in pictures.items()}
    return found


def _page(step: str, language: Language, choice: Sequence[Board]) -> bytes:
    def for_every_board(name: str) -> str:
        return "".join(
            f'\n<div class="{name}-block" data-board="{html.escape(board.name)}" hidden>\n\n'
            f"{_BLOCKS[name](board, language)}\n</div>\n"
            for board in choice
        )

    text = sections(language)[step]
    [other_language] = set(LANGUAGES) - {language}
    page = extra("guide.html").format(
        language=language,
        step=step,
        head=manual.head(text, "guide.js"),
        translation=page_name(step, other_language, ".html"),
        body=markdown.html_of(board_blocks.filled(text, for_every_board), page_name("building", language, ".md")),
    )
    return page.encode()
