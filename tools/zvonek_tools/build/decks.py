"""An owner's own deck. A game takes one if its folder under `zvonek_tools.games` has a deck.py."""

import argparse
import importlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Protocol, cast

from pydantic import Field

from zvonek_tools.build.layouts import Layout
from zvonek_tools.errors import ZvonekError
from zvonek_tools.game_list import NAMES
from zvonek_tools.tomlfile import OneOf, Section, either, shown

MOST_CARDS = 99  # The screen has two digits for a seat's number of cards.

_MODULE = "zvonek_tools.games.{}.deck"
_GAMES = Path(__file__).parents[1] / "games"
_TAKERS = tuple(name for name in NAMES if (_GAMES / name / "deck.py").exists())

Cards = dict[str, int]  # The number of cards with each face.


class GameDeck(Protocol):
    """A game's deck.py. Each function raises ValueError with its complaint."""

    def face(self, spelling: str) -> str:
        """Return the canonical spelling of a face."""

    def check(self, cards: Cards) -> None:
        """Check that a game can be played with these cards."""

    def check_panel(self, cards: Cards, layout: Layout) -> None:
        """Check that the cards are legible on this panel."""


@dataclass(frozen=True)
class Deck:
    source: str  # Messages name the deck by this, such as its file's path.
    game: str
    cards: Cards

    @classmethod
    def from_json(cls, text: str, source: str) -> "Deck":
        """Read what `to_json` wrote. Raises ValueError if that is damaged."""
        match json.loads(text):
            case dict(decks) if len(decks) == 1:
                [(game, cards)] = decks.items()
                if game in _TAKERS and isinstance(cards, dict):
                    return cls(source, game, _counted(_of(game), cards))
        raise ValueError("it is not the cards of one game")

    def to_json(self) -> bytes:
        return json.dumps({self.game: self.cards}).encode()

    def fault_on(self, layout: Layout) -> str | None:
        if self.game not in layout.games:
            return f"{self.source}: the game {self.game} has no whole layout for the {layout.name} panel."
        try:
            _of(self.game).check_panel(self.cards, layout)
        except ValueError as error:
            return f"{self.source}: {error}"
        return None


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--deck", metavar="FILE", type=Path, help="your own cards, as docs/decks.md describes")


def chosen(path: Path | None) -> Deck | None:
    if path is None:
        return None
    file = _DeckFile.read(path, 'game = "bell" or BPS = 10')
    try:
        cards = _counted(_of(file.game), file.cards)
    except ValueError as error:
        raise ZvonekError(f"{path}: {error}") from None
    return Deck(str(path), file.game, cards)


class _DeckFile(Section):
    game: Annotated[str, OneOf(_TAKERS, f"Write game = {either(map(shown, _TAKERS))}: no other game takes a deck.")]
    cards: Annotated[dict[str, Any], Field(description="Write a [cards] line, and below it face = how many.")]

    @classmethod
    def hint(cls, key: str) -> str:
        return "A deck has a game line, then a [cards] line, and the faces below that."


def _of(game: str) -> GameDeck:
    return cast(GameDeck, importlib.import_module(_MODULE.format(game)))


def _counted(game: GameDeck, typed: dict[str, Any]) -> Cards:
    spellings: dict[str, str] = {}
    for spelling, count in typed.items():
        first = spellings.setdefault(game.face(spelling), spelling)
        if first != spelling:
            raise ValueError(f"{shown(first)} and {shown(spelling)} are the same face. Add them up on one line.")
        if type(count) is not int or not 0 <= count <= MOST_CARDS:
            raise ValueError(
                f"the count of {shown(spelling)} cannot be {shown(count)}. "
                f"Write a whole number from 0 to {MOST_CARDS}, with no quotes."
            )
    cards = {face: typed[spelling] for face, spelling in sorted(spellings.items()) if typed[spelling]}
    if (total := sum(cards.values())) > MOST_CARDS:
        raise ValueError(f"the deck has {total} cards, and there is room for {MOST_CARDS}. Leave some out.")
    game.check(cards)
    return cards
