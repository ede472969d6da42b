"""The record of a fish game."""

from typing import Annotated, ClassVar

from zvonek.engine.journal import PRESS
from zvonek.rules.fish import KINDS
from zvonek_tools.records import fields
from zvonek_tools.records.record import GameRecord

Kind = Annotated[str, fields.one_of(KINDS)]


class Record(GameRecord):
    SEATS_KEY: ClassVar = "catches"

    pile: fields.Cards[Kind]
    catches: fields.EachSeat[fields.Cards[Kind]]

    @staticmethod
    def move_from_journal(kind: int, subject: int, depth: int) -> str:
        return f"press {subject + 1}" if kind == PRESS else "flip"
