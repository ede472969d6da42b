"""The manual's pages that come from the board files."""

from collections.abc import Sequence

from zvonek_tools import boards
from zvonek_tools.boards import diagram, wiring

_INTRODUCTION = """\
<!-- Generated from boards/*.toml by zvonek_dev.manual.board_pages. -->
# Boards

`zvonek boards NAME` prints a board's parts, and its wires as a list. [Building one](building.md) has the steps, and
[Board files](board-files.md) tells how to describe another board. Wire only as many buttons as you have players.
"""


def pages() -> dict[str, str]:
    """Each generated file's text, by its path from the project's root."""
    everything = [boards.load(name) for name in boards.names()]
    advice = "\n".join(wiring.advice(everything[0])) + "\n"
    sections = [_section(board, everything[:index]) for index, board in enumerate(everything)]
    return {
        "docs/boards.md": "\n".join([_INTRODUCTION, advice, *sections]),
        **{f"docs/wiring/{board.name}.svg": diagram.draw(board) for board in everything},
    }


def _section(board: boards.Board, earlier: Sequence[boards.Board]) -> str:
    title = f"{board.title}; {board.display.width}x{board.display.height}."
    text = "\n".join([title, *_notes(board, earlier)])
    return f"## {board.name}\n\n{text}\n\n![Wiring of {board.name}](wiring/{board.name}.svg)\n"


def _notes(board: boards.Board, earlier: Sequence[boards.Board]) -> list[str]:
    """The board's notes. Those that repeat all the notes of an earlier board are replaced by a link to that board."""
    notes = wiring.notes(board)
    like = [other for other in earlier if set(wiring.notes(other)) <= set(notes)]
    if not like:
        return notes
    other = max(like, key=lambda each: len(wiring.notes(each)))
    return [f"The notes of [{other.name}](#{other.name}) apply.", *(n for n in notes if n not in wiring.notes(other))]
