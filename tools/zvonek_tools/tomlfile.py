"""Reads a hand-written TOML file and checks it with pydantic. Every error names the file, the key and the remedy."""

import json
import re
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Generic, Self, TypeVar, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    ModelWrapValidatorHandler,
    StrictBool,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import CoreSchema, ErrorDetails, core_schema

from zvonek_tools import tomlsyntax
from zvonek_tools.errors import ZvonekError
from zvonek_tools.userfile import read_text

MAX_BYTES = 64 * 1024
# A line's characters are limited because tomllib's time grows with the square of a dotted key's length.
MAX_LINE = 1000
MAX_NESTING = 20
MAX_TEXT = 100

_STRING_COMMENT_OR_BRACKET = re.compile(r""""(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*|[][{}]""")
_NEEDS_NO_QUOTES = re.compile(r"[\d.]+|0x\w+|true|false", re.IGNORECASE)

T = TypeVar("T")


def read_toml(path: Path, examples: str) -> dict[str, Any]:
    # Text pasted from a web page may have no-break spaces.
    text = read_text(path, MAX_BYTES).replace("\N{NO-BREAK SPACE}", " ")
    lines = text.split("\n")
    _check_limits(path, lines)
    try:
        return tomllib.loads(text)
    except RecursionError:  # Multi-line strings can hide brackets from `_check_limits`.
        raise ZvonekError(f"{path}: brackets are nested more than {MAX_NESTING} deep. Use plain lists.") from None
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = lines[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
        raise ZvonekError(
            f"{path}: this is not valid TOML: {error}\n    {line.strip()[:MAX_TEXT]}\n"
            + tomlsyntax.cure(str(error), line, examples)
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
    """Format a value for an error message, roughly as the file has it, and shortened if it is long."""
    text = json.dumps(value, ensure_ascii=False, default=str) if not isinstance(value, dict) else "a section"
    return text if len(text) <= 40 else text[:37] + "..."


def either(choices: Iterable[object]) -> str:
    *most, last = map(str, choices)
    return f"{', '.join(most)} or {last}" if most else last


def folded(value: object) -> object:
    """A key for comparing values: case, spaces and hyphens are ignored, 1.0 equals 1, and true does not equal 1."""
    if isinstance(value, str):
        return re.sub(r"[\s_-]", "", value).lower()
    return [value] if isinstance(value, bool) else (value,)


@dataclass(frozen=True)
class OneOf(Generic[T]):
    """Annotates a key that takes one of a few values, however it is spelt."""

    choices: tuple[T, ...]
    advice: str = ""  # If this is set, an error shows it instead of the list of choices.

    @property
    def cure(self) -> str:
        return self.advice or f"Write {either(map(shown, self.choices))}."

    def match(self, value: object) -> T:
        for choice in self.choices:
            if folded(choice) == folded(value):
                return choice
        raise ValueError(self.cure)

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self.match, handler(source))


def number(low: float, high: float, what: str) -> Any:
    """Annotates a key that takes a number in a range."""
    return Field(strict=True, ge=low, le=high, description=f"Write {what} as a number from {low} to {high}.")


Flag = Annotated[StrictBool, Field(description="Write true or false.")]


class Fault(ValueError):
    """An error whose whole message comes from a validator. The key's name is put in front of it."""

    def __init__(self, key: str, complaint: str) -> None:
        super().__init__(f"{key[:MAX_TEXT]} {complaint}")
        self.key, self.complaint = key, complaint


class Section(BaseModel):
    """A file or one [section] of it.

    A field's description is the advice shown for a bad or missing value, with {key} for its name. A field's validator
    may raise ValueError with more specific advice; a model's validator raises `Fault`. A field that is itself a section
    needs no description.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @classmethod
    def read(cls, path: Path, examples: str) -> Self:
        """Read and check a file. `examples` are valid lines, which the message for a TOML syntax error quotes."""
        try:
            return cls.model_validate(read_toml(path, examples), context=cls)
        except ValidationError as error:
            raise ZvonekError(f"{path}: {_raised(error.errors()[0])}") from None

    @classmethod
    def hint(cls, key: str) -> str | None:
        """Advice for an unknown key that people are likely to try, or None."""
        return None

    @model_validator(mode="wrap")
    @classmethod
    def _explain_faults(cls, given: Any, validate: ModelWrapValidatorHandler[Self], info: ValidationInfo) -> Self:
        if not isinstance(given, dict):
            return validate(given)
        values: dict[str, Any] = {}
        for spelling, value in given.items():
            if (key := spelling.strip().lower()) in values:
                raise Fault(key, "is given twice, in different spellings. Keep one.")
            values[key] = value
        try:
            return validate(values)
        except ValidationError as error:
            # A misspelt key also causes a "missing" error, but the misspelling is the more useful one to report.
            first = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
            raise cls._explained(first, values, file=info.context or cls) from None

    @classmethod
    def _explained(cls, error: ErrorDetails, values: dict[str, Any], file: type["Section"]) -> Fault:
        key, raised = str(error["loc"][0]), _raised(error)
        if key not in cls.model_fields:
            return Fault(key, f"is not a known key. {cls.hint(key) or file._home(key) or cls._guess(key, values)}")
        if isinstance(raised, Fault):  # The error comes from a nested section.
            return Fault(f"{key}.{raised.key}", raised.complaint)
        cure = str(raised or cls._cure(key))
        if key not in values:
            return Fault(key, f"is missing. {cure}")
        value = error["input"] if raised else values[key]  # A validator may blame one item of a list.
        if isinstance(value, str) and _NEEDS_NO_QUOTES.fullmatch(value.strip()):
            cure += " Numbers, true and false take no quotes."
        return Fault(key, f"cannot be {shown(value)}. {cure}")

    @classmethod
    def _cure(cls, key: str) -> str:
        field = cls.model_fields[key]
        if field.description:
            return field.description.replace("{key}", key)
        choices = (each.cure for each in field.metadata if isinstance(each, OneOf))
        return next(choices, f"Write a [{key}] line, with its keys below it.")

    @classmethod
    def _home(cls, key: str) -> str | None:
        """Advice for a valid key that belongs in another section of this file, or None."""
        if key in cls.model_fields:
            return "It belongs at the top, above the first [section]."
        for heading, field in cls.model_fields.items():
            for kind in (field.annotation, *get_args(field.annotation)):
                if key in getattr(kind, "model_fields", ()):
                    return f"It belongs under [{heading}]."
        return None

    @classmethod
    def _guess(cls, key: str, given: Iterable[str]) -> str:
        keys = list(cls.model_fields)
        # Short keys resemble each other, so prefer a key that the section still lacks.
        close = get_close_matches(key, [each for each in keys if each not in given], cutoff=0.5)
        close = close or get_close_matches(key, keys)
        return f"Did you mean {close[0]}?" if close else f"The keys here are: {', '.join(keys)}."


def _raised(error: ErrorDetails) -> ValueError | None:
    """What one of our validators raised, if the fault is not one that pydantic found by itself."""
    return error.get("ctx", {}).get("error")
