"""Plays out records, and says in every error which record it concerns."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from zvonek_tools.errors import ZvonekError
from zvonek_tools.game_list import NAMES
from zvonek_tools.records import fields, formats
from zvonek_tools.records.jsonfile import values_in
from zvonek_tools.records.retelling import GameRetelling


def read_records(path: str | Path) -> list[dict[str, Any]]:
    """The file's records, with their keys in lower case. `final_state` checks what they hold."""
    return [record for _, record in _placed_records(path)]


def final_state(record: dict[str, Any]) -> dict[str, Any]:
    """The state after the record's last move, as `zvonek replay --json` prints it. Raises ZvonekError."""
    retelling = _lay_out(fields.mapping("the record", record))
    deque(retelling.play(), maxlen=0)
    return retelling.state()


def final_states(path: str | Path) -> Iterator[dict[str, Any]]:
    for place, record in _placed_records(path):
        with _blaming(place):
            yield final_state(record)


def story(path: str | Path) -> Iterator[str]:
    """Retell the file's games line by line, up to the first error."""
    for number, (place, record) in enumerate(_placed_records(path), 1):
        with _blaming(place):
            retelling = _lay_out(record)
            if number > 1:
                yield ""
            title = _title(record)
            yield f"Record {number}: {title}" if title else f"Record {number}"
            yield from retelling.play()


def _placed_records(path: str | Path) -> Iterator[tuple[str, dict[str, Any]]]:
    for number, (line, value) in enumerate(values_in(path), 1):
        with _blaming(f"{path}, record {number}, line {line}"):
            if isinstance(value, list):
                raise ZvonekError("a record is an object, {...}, not a list; write several records one a line")
            record = fields.mapping("the record", value)
        title = _title(record)
        named = f" ({fields.shown(title)})" if title else ""
        yield f"{path}, record {number}{named}, line {line}", record


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except ZvonekError as error:
        raise ZvonekError(f"{place}: {error}") from error


def _title(record: dict[str, Any]) -> str:
    name = record.get("name")
    return " ".join(name.split()) if isinstance(name, str) else ""


def _lay_out(record: dict[str, Any]) -> GameRetelling[Any, Any]:
    if "game" not in record:
        known = dict.fromkeys(key for name in NAMES for key in formats.record_format(name).model_fields)
        for key in record:
            if key not in known:
                raise ZvonekError(f"unknown key {fields.shown(key)}; {fields.hint(key, known)}")
        raise ZvonekError(f'the key "game" is missing; it is one of {", ".join(NAMES)}')
    game = fields.folded(record["game"])
    if game not in NAMES:
        raise ZvonekError(f'"game" cannot be {fields.shown(record["game"])}; {fields.hint(game, NAMES)}')
    return formats.retelling(game)(formats.record_format(game).checked(record))
