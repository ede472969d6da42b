"""The kinds of value in a record, for pydantic. They forgive letter case and stray spaces, and nothing else."""

import json
from collections.abc import Collection
from difflib import get_close_matches
from typing import Annotated, Any, TypeVar

from pydantic import Field, PlainValidator, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from zvonek.rules.common import MAX_PLAYERS, MIN_PLAYERS
from zvonek_tools.errors import ZvonekError
from zvonek_tools.records.jsonfile import RepeatingObject

MAX_CARDS = 50_000  # This limits one list, because turning a card takes longer the more cards lie under it.
_MAX_SHOWN = 60

T = TypeVar("T")


def shown(value: object) -> str:
    """Format a user's value for an error message: short, and on one line."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if isinstance(value, str) and len(value) > _MAX_SHOWN:
        value = value[:_MAX_SHOWN] + "..."
    return json.dumps(value, ensure_ascii=False, default=repr)


def folded(value: object) -> str:
    return "".join(value.split()).lower() if isinstance(value, str) else ""


def hint(word: str, choices: Collection[str]) -> str:
    close = get_close_matches(word[:_MAX_SHOWN], choices, n=1)
    return f'did you mean "{close[0]}"?' if close else f"the choices are {', '.join(choices) or 'none'}"


def mapping(place: str, value: object) -> dict[str, Any]:
    """Check that the value is a JSON object, and return it with its keys in lower case and without spaces."""
    if not isinstance(value, dict):
        raise ZvonekError(f"{place} must be an object, {{...}}, not {shown(value)}")
    if isinstance(value, RepeatingObject):
        raise _given_twice(value.repeated, place)
    result = {}
    for key, item in value.items():
        if (name := folded(str(key))) in result:
            raise _given_twice(name, place)
        result[name] = item
    return result


def _given_twice(key: str, place: str) -> ZvonekError:
    return ZvonekError(f"{shown(key)} is given twice in {place}; keep one")


def one_of(choices: Collection[str]) -> PlainValidator:
    def match(value: object) -> str:
        if (word := folded(value)) not in choices:
            raise ValueError(f"cannot be {shown(value)}; {hint(word, choices)}")
        return word

    return PlainValidator(match)


def among(values: Collection[object]) -> PlainValidator:
    def match(value: object) -> object:
        for known in values:
            if type(known) is type(value) and known in (value, folded(value)):
                return known
        raise ValueError(f"cannot be {shown(value)}; the choices are {', '.join(map(shown, values))}")

    return PlainValidator(match)


def must_be(what: str) -> WrapValidator:
    """Replace any error from the preceding annotations with the message "must be `what`"."""

    def check(value: object, validate: ValidatorFunctionWrapHandler) -> Any:
        try:
            return validate(value)
        except ValidationError:
            raise ValueError(f"must be {what}, not {shown(value)}") from None

    return WrapValidator(check)


Flag = Annotated[bool, must_be("true or false")]
Cards = Annotated[list[T], Field(max_length=MAX_CARDS, fail_fast=True)]
EachSeat = Annotated[list[T], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS, fail_fast=True)]
