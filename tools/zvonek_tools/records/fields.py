"""Checked readers for a record's values. They forgive letter case and stray spaces, and nothing else."""

import json
from collections.abc import Callable, Collection
from difflib import get_close_matches
from typing import Any

from zvonek_tools.errors import ZvonekError
from zvonek_tools.records.jsonfile import RepeatingObject

MAX_CARDS = 50_000  # in one list; turning a card takes longer the more lie under it
_MAX_SHOWN = 60


def shown(value: object) -> str:
    """A user's value as it may stand in a message: short, and on one line."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if isinstance(value, str) and len(value) > _MAX_SHOWN:
        value = value[:_MAX_SHOWN] + "..."
    return json.dumps(value, ensure_ascii=False, default=repr)


def folded(text: str) -> str:
    return "".join(text.split()).lower()


def hint(word: str, choices: Collection[str]) -> str:
    close = get_close_matches(word[:_MAX_SHOWN], choices, n=1)
    return f'did you mean "{close[0]}"?' if close else f"the choices are {', '.join(choices)}"


def mapping(place: str, value: object) -> dict[str, Any]:
    """The object, with its keys folded."""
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


def refuse_unknown(noun: str, given: Collection[str], known: Collection[str]) -> None:
    for key in given:
        if key not in known:
            raise ZvonekError(f"unknown {noun} {shown(key)}; {hint(key, known)}")


def choice(place: str, value: object, choices: Collection[str]) -> str:
    word = folded(value) if isinstance(value, str) else ""
    if word not in choices:
        raise ZvonekError(f"{place} cannot be {shown(value)}; {hint(word, choices)}")
    return word


def whole(place: str, value: object, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise ZvonekError(f"{place} must be a whole number from {low} to {high}, not {shown(value)}")
    return value


def flag(place: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise ZvonekError(f"{place} must be true or false, not {shown(value)}")
    return value


def items(place: str, value: object) -> list[Any]:
    if not isinstance(value, list):
        raise ZvonekError(f"{place} must be a list, [...], not {shown(value)}")
    return value


def cards(place: str, value: object, read_card: Callable[[str, object], str]) -> list[str]:
    listed = items(place, value)
    if len(listed) > MAX_CARDS:
        raise ZvonekError(f"{place} has {len(listed):,} cards; the limit is {MAX_CARDS:,}")
    return [read_card(f"card {number} of {place}", card) for number, card in enumerate(listed, 1)]
