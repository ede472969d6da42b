"""The record of a bell game."""

from typing import Annotated, ClassVar

from pydantic import Field, PlainValidator
from typing_extensions import TypedDict

from zvonek.engine.journal import PRESS
from zvonek.rules import bell
from zvonek_tools.records import fields
from zvonek_tools.records.record import GameRecord


def read_card(value: object) -> str:
    word = fields.folded(value)
    try:
        return bell.canonical(word.upper() if word.isascii() and word not in bell.ANIMALS else word)
    except ValueError:
        raise ValueError(
            f"cannot be {fields.shown(value)}; a card is {', '.join(bell.ANIMALS)}, "
            f"or 1 to {bell.MAX_FRUITS} of the letters B (banana), P (plum), S (strawberry) and L (lemon)"
        ) from None


Card = Annotated[str, PlainValidator(read_card)]


class Options(TypedDict, total=False):
    ending: Annotated[str, fields.one_of(bell.ENDINGS)]
    strikes: fields.Flag
    lone_animal: fields.Flag
    rounds: Annotated[
        int, Field(ge=0, le=bell.MAX_ROUNDS), fields.must_be(f"a whole number from 0 to {bell.MAX_ROUNDS}")
    ]


class Record(GameRecord):
    SEATS_KEY: ClassVar = "stacks"

    stacks: fields.EachSeat[fields.Cards[Card]]
    options: Options = Field(default_factory=Options)

    @staticmethod
    def move_from_journal(kind: int, subject: int, depth: int) -> str:
        return f"ring {subject + 1}" if kind == PRESS else "flip"
