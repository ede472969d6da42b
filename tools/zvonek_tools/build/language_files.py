"""Reads and checks the language files, which are in firmware/text and in each game's text/."""

import difflib
import tomllib
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zvonek_tools import paths
from zvonek_tools.errors import ZvonekError
from zvonek_tools.userfile import read_text

REFERENCE = "en"
OTHER = "other"  # This plural form takes every number that [plural] does not list.

_MOST_BYTES = 100_000
_MISSPELT = 0.85  # Two keys that difflib finds this alike are taken for a key and its misspelling.

Plural = dict[str, list[int]]  # The numbers that take each form.


@dataclass(frozen=True)
class Text:
    path: Path
    game: str  # This is empty for a text that belongs to no game.
    words: str | dict[str, str]  # A text that follows a number has words for each plural form.


@dataclass(frozen=True)
class Language:
    plural: Plural
    texts: dict[str, Text]  # The keys have the form "section.name".


def read(folder: Path) -> dict[str, Language]:
    """Return the languages by their codes, English first. That includes any that only a game has a file for."""
    folders = [folder, *(game / "text" for game in paths.GAME_FOLDERS.values())]
    codes = {path.stem for each in folders for path in each.glob("*.toml")}
    ordered = sorted(codes, key=lambda code: (code != REFERENCE, code))
    languages = {code: _language(folder / f"{code}.toml") for code in ordered}
    first = originals(languages)
    for code, language in languages.items():
        _check_spelling(language, languages[REFERENCE])
        for key, text in language.texts.items():
            if text.game and text.game != first[key].game:
                raise _taken(key, text, first[key])
            _check_forms(key, text, first[key], language.plural if (folder / f"{code}.toml").exists() else None)
    return languages


def originals(languages: dict[str, Language]) -> dict[str, Text]:
    """Return every text that any language has, as the first of those languages has it."""
    found: dict[str, Text] = {}
    for language in languages.values():
        for key, text in language.texts.items():
            found.setdefault(key, text)
    return found


def _language(path: Path) -> Language:
    """A game's sections may be in that game's folder, or in the language's main file, which takes precedence."""
    sections = _toml(path) if path.exists() else {}
    plural = sections.pop("plural", {})
    _check_plural(path, plural)
    found: list[tuple[str, Text]] = []
    for game, folder in paths.GAME_FOLDERS.items():
        own = folder / "text" / path.name
        own_sections = _toml(own) if own.exists() else {}
        found += _texts(own, game, own_sections.pop(game, {}))
        if stray := next(iter(own_sections), None):
            raise ZvonekError(f"{own}: a game's sections begin with its name, so [{stray}] must be [{game}.{stray}]")
        found += _texts(path, game, sections.pop(game, {}))
    texts: dict[str, Text] = {}
    for key, text in [*_texts(path, "", sections), *found]:
        if key in texts and texts[key].game != text.game:
            raise _taken(key, text, texts[key])
        texts[key] = text
    return Language(plural, texts)


def _taken(key: str, text: Text, other: Text) -> ZvonekError:
    return ZvonekError(f"{text.path}: {key} is in {other.path} too; all games share one set of names")


def _toml(path: Path) -> dict[str, Any]:
    try:
        return _sections(path, tomllib.loads(read_text(path, _MOST_BYTES)))
    except tomllib.TOMLDecodeError as error:
        raise ZvonekError(f"{path}: {error}") from None


def _sections(path: Path, content: dict[str, Any]) -> dict[str, Any]:
    for name, section in content.items():
        if not isinstance(section, dict):
            raise ZvonekError(f"{path}: {name} must be a section, as in {REFERENCE}.toml")
    return content


def _texts(path: Path, game: str, sections: dict[str, Any]) -> Iterator[tuple[str, Text]]:
    for section, entries in _sections(path, sections).items():
        for name, words in entries.items():
            key = f"{section}.{name}"
            if isinstance(words, dict):
                yield key, Text(path, game, {form: _words(path, key, each) for form, each in words.items()})
            else:
                yield key, Text(path, game, _words(path, key, words))


def _words(path: Path, key: str, words: object) -> str:
    if not isinstance(words, str) or not words.strip():
        raise ZvonekError(f"{path}: {key} must be a text in quotes, and not empty")
    return unicodedata.normalize("NFC", words)


def _check_plural(path: Path, plural: dict[str, Any]) -> None:
    if OTHER in plural:
        raise ZvonekError(f"{path}: remove {OTHER} from [plural]; it takes every number that is not listed")
    forms: dict[int, str] = {}
    for form, numbers in plural.items():
        if not isinstance(numbers, list) or not numbers or any(type(number) is not int for number in numbers):
            raise ZvonekError(f"{path}: {form} in [plural] must list its numbers, like one = [1]")
        for number in numbers:
            if forms.setdefault(number, form) != form:
                raise ZvonekError(f"{path}: [plural] lists {number} under both {forms[number]} and {form}")


def _check_spelling(language: Language, english: Language) -> None:
    """A key that English lacks is a new text, unless it is nearly the key of a text that this language lacks."""
    untranslated = [key for key in english.texts if key not in language.texts]
    for key, text in language.texts.items():
        if key not in english.texts:
            missing = [each for each in untranslated if english.texts[each].game == text.game]
            if meant := difflib.get_close_matches(key, missing, 1, _MISSPELT):
                raise ZvonekError(
                    f"{text.path}: {key} is not in {REFERENCE}.toml; did you mean {meant[0]}? "
                    f"If it is a new text, add it to {REFERENCE}.toml."
                )


def _check_forms(key: str, text: Text, original: Text, plural: Plural | None) -> None:
    """`plural` is None for a language that only a game has a file for. Such a text needs only the form `other`."""
    if isinstance(original.words, str):
        if not isinstance(text.words, str):
            raise ZvonekError(f"{text.path}: {key} must be a text in quotes, as it is in {original.path}")
        return
    given = set() if isinstance(text.words, str) else set(text.words)
    if text is original and OTHER not in given:
        raise ZvonekError(
            f"{text.path}: [{key}] is neither a section of a game in the catalogue, "
            f"nor a text with plural forms, of which one is {OTHER}"
        )
    forms = [*(plural or ()), OTHER]
    if OTHER not in given or (plural is not None and given != set(forms)):
        raise ZvonekError(f"{text.path}: {key} needs the forms {', '.join(forms)}, to agree with [plural]")
