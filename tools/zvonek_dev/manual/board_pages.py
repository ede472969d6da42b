"""The manual's pages that come from the board files."""

from collections.abc import Sequence

from zvonek_tools import boards, paths
from zvonek_tools.boards import diagram, notes
from zvonek_tools.web import board_blocks
from zvonek_tools.web.guide_steps import page_name
from zvonek_tools.words import LANGUAGES, Language

_INTRODUCTION = """\
<!-- Generated from boards/*.toml by zvonek_dev.manual.board_pages. -->
# Boards

On the site, "Another board" shows any of these in each step of [building one](building.md), with its shopping list,
case and wiring. In a terminal, `zvonek boards NAME` prints its parts and wires, and other commands take it as `--board
NAME`. [Board files](board-files.md) tells how to describe another board.

- A small display is hard to read: with six players, a fruit is under 5 mm wide on a 1.3-inch one.
- For fewer players, shorten the list `seats` in a copy of the board file. The case then spreads the buttons out, and
  the ladybird's other spots are only decoration.
- A 30-pin DevKit lacks GPIO 0, which the menu button needs. Set `menu` to a free pin, and go by the board's labels,
  since the pictures show 38 pins.
- To use the nose as a `cyd`'s menu button, put `menu = 35` and `pulled_up = [35]` in its board file, and add a 10 kOhm
  resistor from GPIO 35 to 3V3.
- For [buttons that light up](board-files.md), buy translucent ones, and tape a WS2812 LED to the side of each, below
  the nut.
"""


def pages() -> dict[str, str]:
    """Each generated file's text, by its path from the project's root."""
    everything = [boards.load(name) for name in boards.names()]
    advice = "\n".join(each.en for each in notes.advice(everything[0])) + "\n"
    sections = [_section(board, everything[:index]) for index, board in enumerate(everything)]
    return {
        "docs/boards.md": "\n".join([_INTRODUCTION, advice, *sections]),
        **{f"docs/wiring/{board.name}.svg": diagram.sheet(board) for board in everything},
        **{f"docs/{path}": text for language in LANGUAGES for path, text in _guide(everything[0], language).items()},
    }


def _guide(board: boards.Board, language: Language) -> dict[str, str]:
    """The building guide with this board's parts and wires filled in, and the pictures of those."""
    name = page_name("building", language, ".md")
    blocks = {"parts": board_blocks.parts(board, language), "wires": board_blocks.wires(board, language)}
    guide = board_blocks.filled((paths.DOCS / name).read_text("utf-8"), blocks.get)
    return {name: guide, **board_blocks.wiring_pictures(board, language)}


def _section(board: boards.Board, earlier: Sequence[boards.Board]) -> str:
    title = f"{board.title}; {board.display.width}x{board.display.height}."
    text = "\n".join([title, *_notes(board, earlier)])
    return f"## {board.name}\n\n{text}\n\n![Wiring of {board.name}](wiring/{board.name}.svg)\n"


def _notes(board: boards.Board, earlier: Sequence[boards.Board]) -> list[str]:
    """The board's notes. Those that repeat all the notes of an earlier board are replaced by a link to that board."""
    own = notes.notes(board)
    like = [other for other in earlier if set(notes.notes(other)) <= set(own)]
    if not like:
        return [note.en for note in own]
    other = max(like, key=lambda each: len(notes.notes(each)))
    rest = (note.en for note in own if note not in notes.notes(other))
    return [f"The notes of [{other.name}](#{other.name}) apply.", *rest]
