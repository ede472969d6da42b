"""The manual's pages that come from the board files."""

from collections.abc import Iterable, Sequence

from zvonek_tools import boards
from zvonek_tools.boards import diagram, wiring
from zvonek_tools.case import shopping

_INTRODUCTION = """\
<!-- Generated from boards/*.toml by zvonek_tools.boards.manual. Change those, not this page. -->
# Boards

The parts and wires of each board. [Building one](building.md) has the steps, and
[Board files](board-files.md) tells how to describe a board that is not here.
A button that you leave out is never pressed, so wire as many as you have players.
"""


def pages() -> dict[str, str]:
    """Each generated file's text, by its path from the project's root."""
    everything = [boards.load(name) for name in boards.names()]
    overview = _table(
        ("Board", "What it is", "Picture"),
        ((f"[`{b.name}`](#{b.name})", b.title, f"{b.display.width}x{b.display.height}") for b in everything),
    )
    advice = "\n".join(wiring.advice(everything[0])) + "\n"
    return {
        "docs/boards.md": "\n".join([_INTRODUCTION, advice, overview, *map(_section, everything)]),
        **{f"docs/wiring/{board.name}.svg": diagram.draw(board) for board in everything},
    }


def _section(board: boards.Board) -> str:
    return "\n".join(
        [
            f"## {board.name}\n",
            "\n".join([f"{board.title}.", *wiring.notes(board)]) + "\n",
            _table(("How many", "Part"), ((item.count, item.name) for item in shopping.electronics(board))),
            f"![The wiring of {board.name}, as in the table below](wiring/{board.name}.svg)\n",
            _table(("From the board's", "To", "At"), wiring.wires(board)),
        ]
    )


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in [header, ["---"] * len(header), *rows])
