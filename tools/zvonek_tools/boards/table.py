"""A TOML file that a person typed, read key by key. Every complaint names the file, the key and the cure."""

import json
import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from zvonek_tools.errors import ZvonekError
from zvonek_tools.userfile import read_text

MAX_BYTES = 64 * 1024
MAX_LINE = 1000  # characters; tomllib's time grows with the square of a dotted key's length
MAX_NESTING = 20
MAX_TEXT = 100

_STRING_COMMENT_OR_BRACKET = re.compile(r""""(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*|[][{}]""")
_NEEDS_NO_QUOTES = re.compile(r"[\d.]+|0x\w+|true|false", re.IGNORECASE)

T = TypeVar("T")


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path, MAX_BYTES).replace("\N{NO-BREAK SPACE}", " ")  # as pasted from a web page
    lines = text.split("\n")
    _check_limits(path, lines)
    try:
        return tomllib.loads(text)
    except RecursionError:  # brackets that multi-line strings hid from the count
        raise ZvonekError(f"{path}: brackets are nested more than {MAX_NESTING} deep. Use plain lists.") from None
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = lines[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
        raise ZvonekError(
            f"{path}: this is not valid TOML: {error}\n    {line.strip()[:MAX_TEXT]}\n"
            'Write each key once, like dc = 21, diagonal = 1.3, invert = true, driver = "st7789" or seats = [4, 13].'
        ) from None


def _check_limits(path: Path, lines: Sequence[str]) -> None:
    depth = 0
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise ZvonekError(f"{path}: line {number} is longer than {MAX_LINE} characters. Shorten or split it.")
        for token in _STRING_COMMENT_OR_BRACKET.findall(line):
            depth += (token in ("[", "{")) - (token in ("]", "}"))
            if depth > MAX_NESTING:
                raise ZvonekError(f"{path}: line {number} nests more than {MAX_NESTING} deep. Use plain lists.")


def shown(value: object) -> str:
    """A value much as the file has it, cut short."""
    text = json.dumps(value, ensure_ascii=False, default=str) if not isinstance(value, dict) else "a table"
    return text if len(text) <= 40 else text[:37] + "..."


def either(choices: Iterable[object]) -> str:
    *most, last = map(str, choices)
    return f"{', '.join(most)} or {last}" if most else last


def _folded(value: object) -> object:
    """Letter case, spaces and hyphens make no difference to a name. Nor does 1.0 to 1, but true is not 1."""
    if isinstance(value, str):
        return re.sub(r"[\s_-]", "", value).lower()
    return [value] if isinstance(value, bool) else (value,)


class Table:
    """One [section]. A getter with no default demands its key."""

    def __init__(self, path: Path, name: str, values: Mapping[str, Any]) -> None:
        self._path = path
        self._prefix = f"{name}." if name else ""
        self._values: dict[str, Any] = {}
        for spelling, value in values.items():
            key = spelling.strip().lower()
            if key in self._values:
                self.fail(key, "is given twice, in different spellings. Keep one.")
            self._values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def fail(self, key: str, complaint: str) -> NoReturn:
        raise ZvonekError(f"{self._path}: {self._prefix}{key[:MAX_TEXT]} {complaint}")

    def refuse(self, key: str, cure: str) -> NoReturn:
        self._refuse(key, self._values.get(key), cure)

    def _refuse(self, key: str, value: object, cure: str) -> NoReturn:
        if isinstance(value, str) and _NEEDS_NO_QUOTES.fullmatch(value.strip()):
            cure += " Numbers, true and false take no quotes."
        self.fail(key, f"is missing. {cure}" if value is None else f"cannot be {shown(value)}. {cure}")

    def allow_only(self, keys: Sequence[str], hints: Mapping[str, str]) -> None:
        """Refuse any other key. `hints` has the cure for keys that people are likely to try."""
        for key in self._values:
            if key not in keys:
                # Short keys resemble each other, so among equals prefer one that the table still lacks.
                close = get_close_matches(key, [k for k in keys if k not in self], cutoff=0.5)
                close = close or get_close_matches(key, keys)
                guess = f"Did you mean {close[0]}?" if close else f"The keys here are: {', '.join(keys)}."
                self.fail(key, f"is not a known key. {hints.get(key, guess)}")

    def table(self, key: str) -> "Table":
        if not isinstance(self._values.get(key), dict):
            self.refuse(key, f"Write a [{key}] line, with its keys below it.")
        return Table(self._path, key, self._values[key])

    def text(self, key: str, default: str) -> str:
        value = self._values.get(key, default)
        if key in self and not (isinstance(value, str) and 0 < len(value.strip()) <= MAX_TEXT):
            self.refuse(key, f"Write 1 to {MAX_TEXT} characters in quotes.")
        return " ".join(value.split())

    def choice(self, key: str, choices: Sequence[T], default: T | None = None, cure: str = "") -> T:
        return self._match(key, self._values.get(key, default), choices, cure)

    def choices(self, key: str, choices: Sequence[T]) -> tuple[T, ...]:
        if not isinstance(self._values[key], list):
            self.refuse(key, f"Write a list, like {shown(choices[:2])}.")
        return tuple(self._match(key, value, choices) for value in self._values[key])

    def _match(self, key: str, value: object, choices: Sequence[T], cure: str = "") -> T:
        matches = [choice for choice in choices if _folded(choice) == _folded(value)]
        if not matches:
            self._refuse(key, value, cure or f"Write {either(map(shown, choices))}.")
        return matches[0]

    def flag(self, key: str) -> bool:
        return self.choice(key, (True, False), default=False)

    def number(self, key: str, low: float, high: float, unit: str) -> float:
        value: Any = self._values.get(key)
        if type(value) not in (int, float) or not low <= value <= high:
            self.refuse(key, f"Write {unit} as a number from {low} to {high}.")
        return float(value)

    def pin(self, key: str) -> int:
        value = self._values.get(key)
        if type(value) is not int:
            self.refuse(key, f"Write the GPIO number alone, like {key} = 21.")
        return value

    def optional_pin(self, key: str) -> int | None:
        value = self._values.get(key)
        if value is not None and (type(value) is not int or value < 0):
            self.refuse(key, "Write the GPIO number alone, or delete the line if there is no such pin.")
        return value

    def integers(self, key: str, example: str, default: Sequence[int] | None = None) -> tuple[int, ...]:
        values = self._values.get(key, default)
        if not isinstance(values, list | tuple) or any(type(value) is not int for value in values):
            self.refuse(key, f"Write a list of whole numbers, like {key} = {example}.")
        return tuple(values)
