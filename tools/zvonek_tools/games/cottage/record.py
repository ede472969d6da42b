"""The record of a cottage game."""

from typing import Annotated, ClassVar

from pydantic import Field
from typing_extensions import TypedDict

from zvonek.engine.journal import PRESS
from zvonek.games.cottage.play import FLIP, MISS, PLACE, SILENCE, STOP
from zvonek.rules.cottage import KINDS
from zvonek_tools.records import fields
from zvonek_tools.records.record import GameRecord

Kind = Annotated[str, fields.one_of(KINDS)]


class Options(TypedDict, total=False):
    rescue: fields.Flag
    dove_moves: fields.Flag


class Record(GameRecord):
    SEATS_KEY: ClassVar = "hands"

    pile: fields.Cards[Kind]
    hands: fields.EachSeat[fields.Cards[Kind]]
    dove: Kind
    options: Options = Field(default_factory=Options)

    @staticmethod
    def move_from_journal(kind: int, subject: int, depth: int) -> str:
        if kind == PRESS:
            return f"grab {subject + 1} at {depth}" if depth else f"grab {subject + 1}"
        if kind == PLACE:
            return f"dove {KINDS[subject]}"
        return {FLIP: "flip", STOP: "stop", MISS: "miss", SILENCE: ""}[kind]
