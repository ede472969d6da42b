"""The parts of the building guide that depend on the board, as Markdown.

In the guide's file each lies between the comments `<!-- NAME -->` and `<!-- end -->`. There it is the ladybird's, and
on the site it is every board's.
"""

import re
from collections.abc import Callable
from urllib.parse import quote

from zvonek_tools import boards
from zvonek_tools.boards import Board, diagram, notes, wiring_steps
from zvonek_tools.case import files, shopping
from zvonek_tools.words import Language, Words

_CROWNS_TO_THE_EURO = 25
_OTHER_BOARD = Words(
    "The pictures of the case show the ladybird with its 2.8-inch display.",
    "Na obrázcích krabičky je beruška s displejem 2,8″.",
)


def filled(guide: str, block: Callable[[str], str | None]) -> str:
    """Replace each block with what `block` returns for its name, unless that is None."""

    def replacement(found: re.Match[str]) -> str:
        text = block(found[1])
        return found[0] if text is None else f"<!-- {found[1]} -->\n{text}<!-- end -->"

    return re.sub(r"<!-- (\w+) -->\n.*?<!-- end -->", replacement, guide, flags=re.DOTALL)


def parts(board: Board, language: Language) -> str:
    items = shopping.electronics(board) + shopping.for_the_case(board)
    total = _price(sum(item.euros for item in items))
    heading = Words(
        f"They come to **about {total.en}**. Each price is an estimate for the whole line, without postage.",
        f"Dohromady stojí **asi {total.cs}**. Ceny jsou odhadnuté za celou položku a bez poštovného.",
    )
    search = Words("Search for", "Hledejte")[language]
    lines = (
        f"- **{item.count}×** {_plain(item.name[language])}.\\\n"
        f"  {search} *{_plain(item.search[language])}* · {_price(item.euros)[language]}\n"
        for item in items
    )
    return f"{heading[language]}\n\n{''.join(lines)}"


def case_notes(board: Board, language: Language) -> str:
    """How this board's case differs from the one in the guide's words and pictures."""
    differs = [] if board == boards.load(boards.DEFAULT) else [_OTHER_BOARD]
    words = " ".join(_plain(note[language]) for note in (*differs, *files.notes(board)))
    return words and f"> {words}\n"


def wires(board: Board, language: Language) -> str:
    plan = wiring_steps.plan(board)
    text = []
    for number, (path, step) in enumerate(zip(_picture_paths(board, plan, language), plan.steps, strict=True), 1):
        title = f"{number}/{len(plan.steps)}: {step.title[language]}"
        lines = "".join(f"- {_plain(plan.describe(wire)[language])}\n" for wire in step.wires)
        text.append(f"**{title}**\n\n![{title}]({quote(path)})\n\n{lines}")
    text.append(f"**{Words('Good to know', 'Dobré vědět')[language]}**\n")
    text.append("".join(f"- {_plain(note[language])}\n" for note in (*notes.notes(board), *notes.advice(board))))
    return "\n".join(text)


def wiring_pictures(board: Board, language: Language) -> dict[str, str]:
    """The pictures that `wires` shows, by their paths from the manual's folder."""
    plan = wiring_steps.plan(board)
    paths = _picture_paths(board, plan, language)
    return {path: diagram.picture(plan, step, language) for path, step in zip(paths, plan.steps, strict=True)}


def _picture_paths(board: Board, plan: wiring_steps.Plan, language: Language) -> list[str]:
    return [f"wiring/{board.name}-{language}-{number + 1}.svg" for number in range(len(plan.steps))]


def _price(euros: int) -> Words:
    return Words(f"{euros} €", f"{euros * _CROWNS_TO_THE_EURO:,} Kč".replace(",", " "))


def _plain(text: str) -> str:
    """Escape a text, which may come from an owner's board file, so that it is neither Markdown nor HTML."""
    return re.sub(r"([\\`*_\[\]<>&#~|])", r"\\\1", text)
