"""Splits a file into its JSON values, whether it has one a line or they are pretty-printed."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from zvonek_tools.errors import ZvonekError
from zvonek_tools.userfile import read_text

MAX_BYTES = 32_000_000
MAX_NESTING = 100
_MAX_DIGITS = 18
_NOT_SPACE = re.compile(r"\S")


class RepeatingObject(dict[str, Any]):
    """A JSON object with a duplicate key. The caller decides whether that is an error, since `notes` may hold one."""

    repeated: str


def values_in(path: str | Path) -> Iterator[tuple[int, Any]]:
    """Each top-level value, with the line on which it starts."""
    text = read_text(path, MAX_BYTES)
    decoder = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer)
    line, start, end, count = 1, 0, 0, 0
    while found := _NOT_SPACE.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        count += 1
        try:
            value, end = decoder.raw_decode(text, start)
            too_deep = _nesting(value) > MAX_NESTING
        except RecursionError:
            too_deep = True
        except json.JSONDecodeError as error:
            place = f"{path}, record {count}, line {error.lineno}, column {error.colno}"
            raise ZvonekError(f"{place}: this is not JSON: {_syntax_fault(error)}") from error
        if too_deep:
            raise ZvonekError(f"{path}, record {count}, line {line}: nested deeper than {MAX_NESTING} levels")
        yield line, value
    if not count:
        raise ZvonekError(f"{path} is empty: it holds no game record")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    plain = dict(pairs)
    if len(plain) == len(pairs):
        return plain
    repeating = RepeatingObject(plain)
    repeating.repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
    return repeating


def _integer(digits: str) -> int | float:
    # int() takes quadratic time and refuses thousands of digits. No field accepts a float, so a huge number is still
    # refused.
    return int(digits) if len(digits) <= _MAX_DIGITS else float(digits)


def _nesting(value: object) -> int:
    depth, level = 0, [value]
    while containers := [item for item in level if isinstance(item, list | dict)]:
        depth += 1
        level = [item for each in containers for item in (each.values() if isinstance(each, dict) else each)]
    return depth


def _syntax_fault(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip()
    if not rest:
        return "the file ends in the middle of the record"
    if rest[0] in "'‘’“”„":
        return 'text needs straight double quotes, like "flip"'
    if "trailing comma" in error.msg or (before.endswith(",") and rest[0] in "]}"):
        return "remove the comma before the closing bracket"
    if rest.startswith(("//", "/*", "#")):
        return 'JSON has no comments; put remarks under "notes"'
    if rest.startswith("```"):
        return "remove the Markdown fence round the record"
    return error.msg.removesuffix(" at").removesuffix(" starting").lower()
