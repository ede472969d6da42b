"""Which board and deck a device has. An update keeps both, unless it is told to change them."""

from dataclasses import dataclass
from pathlib import Path

from zvonek_tools import boards
from zvonek_tools.boards import Board
from zvonek_tools.boards.fingerprints import stock_board
from zvonek_tools.build import deck_fault
from zvonek_tools.build.decks import Deck
from zvonek_tools.device.files import ask
from zvonek_tools.device.link import Link
from zvonek_tools.device.sync import BOARD, DECKS, PACKAGE, SIGNATURE, VERSION
from zvonek_tools.errors import ZvonekError

_DEVICES_HALF = Path(__file__).parent / "micropython" / "identify.py"
_NAME_A_BOARD = "Nothing was changed. Name the board with --board: your own file, or one that `zvonek boards` lists."


def script() -> str:
    return _DEVICES_HALF.read_text("utf-8") + f"identify{(SIGNATURE.decode(), BOARD, DECKS, VERSION)!r}\n"


@dataclass(frozen=True)
class Identity:
    """What a device was flashed with. `board` and `decks` are the build's JSON, and are empty on a new device."""

    may_have_games: bool = False
    board: str = ""
    decks: str = ""
    version: str = ""  # The first releases did not store one.

    @classmethod
    def of(cls, link: Link) -> "Identity":
        [answer] = ask(link, script())
        return cls(*answer)

    def files(self) -> dict[str, bytes | None]:
        """The files to restore after an erase, so that the device keeps its board and deck."""
        known = {path: text.encode() for path, text in ((BOARD, self.board), (DECKS, self.decks)) if text}
        return {PACKAGE: None, **known} if known else {}


@dataclass(frozen=True)
class Wishes:
    """The board and deck that the command line asks for. Whatever it leaves out stays as the device has it."""

    board: Board | None
    deck: Deck | None
    drops_deck: bool

    def for_device(self, found: Identity) -> tuple[Board, Deck | None]:
        """The board and deck to build. Raises ZvonekError if one that the device should keep cannot be rebuilt."""
        board = self.board or _board_of(found)
        deck = self.deck or (_deck_of(found) if found.decks and not self.drops_deck else None)
        if fault := deck_fault(board, deck):
            raise ZvonekError(fault if self.deck else f"{fault} Nothing was changed. --no-deck removes that deck.")
        return board, deck


def _board_of(found: Identity) -> Board:
    if found.board:
        if board := stock_board(found.board.encode()):
            return board
        raise ZvonekError(
            f"The device was flashed with a board file of your own, or by a newer Zvonek. {_NAME_A_BOARD}"
        )
    if found.may_have_games:
        raise ZvonekError(f"The device's files are damaged, and no longer say which board it is. {_NAME_A_BOARD}")
    return boards.load(boards.DEFAULT)


def _deck_of(found: Identity) -> Deck:
    try:
        return Deck.from_json(found.decks, "the device's own deck")
    except ValueError as error:
        raise ZvonekError(
            "The device's own deck is damaged, or is from a newer Zvonek. Nothing was changed. "
            "Give its file with --deck, or remove it with --no-deck."
        ) from error
