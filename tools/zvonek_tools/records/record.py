"""The keys that every game's record has, and the error messages for an invalid record."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator
from pydantic_core import ErrorDetails
from typing_extensions import TypedDict

from zvonek.rules.common import MAX_PLAYERS, MIN_PLAYERS
from zvonek_tools.errors import ZvonekError
from zvonek_tools.records import fields


class NoOptions(TypedDict):
    pass


class GameRecord(BaseModel):
    """A game's `record.py` subclasses this as `Record`, with its starting position and its options."""

    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)

    SEATS_KEY: ClassVar[str]  # the key that has a list of cards for each seat

    game: str
    moves: list[Any]  # Each move is checked as it is played, so that the retelling gets as far as the bad one.
    first: Annotated[int, fields.must_be("a whole number, the seat that starts")] = 1
    options: NoOptions = Field(default_factory=NoOptions)
    name: Any = None
    expect: Any = None
    notes: Any = None

    @classmethod
    def checked(cls, record: dict[str, Any]) -> Self:
        try:
            return cls.model_validate(record)
        except ValidationError as error:
            # A misspelt key also causes a "missing" error, but the misspelling is the more useful one to report.
            first = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
            raise ZvonekError(cls._explained(first)) from None

    @staticmethod
    def move_from_journal(kind: int, subject: int, depth: int) -> str:
        """How a record writes this entry of the device's journal."""
        raise NotImplementedError

    @property
    def players(self) -> int:
        return len(getattr(self, self.SEATS_KEY))

    @field_validator("options", mode="before")
    @classmethod
    def _fold_keys(cls, options: object) -> dict[str, Any]:
        return fields.mapping('"options"', options)

    @model_validator(mode="after")
    def _first_is_a_seat(self) -> Self:
        if not 1 <= self.first <= self.players:
            raise ZvonekError(f'"first" must be a whole number from 1 to {self.players}, not {self.first}')
        return self

    @classmethod
    def _explained(cls, error: ErrorDetails) -> str:
        place, value = cls._place(error["loc"]), error["input"]
        match error["type"], error["loc"]:
            case "extra_forbidden", ["options", str(key)]:
                options = cls.model_fields["options"].annotation.__annotations__
                return f"unknown option {fields.shown(key)}; {fields.hint(key, options)}"
            case "extra_forbidden", [str(key)]:
                return f"unknown key {fields.shown(key)}; {fields.hint(key, cls.model_fields)}"
            case "missing", _:
                return f"the key {place} is missing"
            case "list_type", _:
                return f"{place} must be a list, [...], not {fields.shown(value)}"
            case "too_short" | "too_long", [cls.SEATS_KEY]:
                return f"{place} needs a list for each of {MIN_PLAYERS} to {MAX_PLAYERS} players; it has {len(value)}"
            case "too_long", _:
                return f"{place} has {len(value):,} cards; the limit is {fields.MAX_CARDS:,}"
            case "value_error", _:
                return f"{place} {error['ctx']['error']}"
        return f"{place}: {error['msg']}"

    @classmethod
    def _place(cls, path: tuple[int | str, ...]) -> str:
        match path:
            case ["options", option]:
                return f'the option "{option}"'
            case [cls.SEATS_KEY, int(seat)]:
                return f"{cls.SEATS_KEY.removesuffix('s')} {seat + 1}"
            case [key, int(card)]:
                return f"card {card + 1} of the {key}"
            case [*cards, int(card)]:
                return f"card {card + 1} of {cls._place(tuple(cards))}"
        return f'"{path[0]}"'
