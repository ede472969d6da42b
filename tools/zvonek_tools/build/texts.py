"""The language files in firmware/text and in each game's text/, checked and drawn."""

import difflib
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from zvonek_tools import paths
from zvonek_tools.build import lettering
from zvonek_tools.build.layouts import Layout
from zvonek_tools.errors import ZvonekError
from zvonek_tools.userfile import read_text

REFERENCE = "en"
_FIRST = "cs"  # in the language menu
_MOST_BYTES = 100_000
_COUNTS = range(100)  # a larger one takes the form of the last

Texts = dict[str, Any]  # by "section.key": a text, or one for each plural form


def languages(folder: Path = paths.TEXT) -> list[str]:
    """Their codes, in the order of the menu."""
    return sorted((path.stem for path in folder.glob("*.toml")), key=lambda code: (code != _FIRST, code))


def _check_plural(path: Path, plural: dict[str, Any]) -> None:
    if "other" in plural:
        raise ZvonekError(f"{path}: remove other from [plural]; it takes every number that is not listed")
    forms: dict[int, str] = {}
    for form, numbers in plural.items():
        if not isinstance(numbers, list) or not numbers or any(type(number) is not int for number in numbers):
            raise ZvonekError(f"{path}: {form} in [plural] must list its numbers, like one = [1]")
        for number in numbers:
            if forms.setdefault(number, form) != form:
                raise ZvonekError(f"{path}: [plural] lists {number} under both {forms[number]} and {form}")


def _read(path: Path) -> tuple[Texts, dict[str, list[int]]]:
    """A language's texts and plural forms. A game's sections are in this file, or else in that game's folder."""
    sections = _toml(path)
    plural = sections.pop("plural", {})
    _check_plural(path, plural)
    texts: Texts = {}
    for game, folder in paths.GAME_FOLDERS.items():
        own = folder / "text" / path.name
        texts |= _flat(own, _toml(own).get(game, {})) if own.exists() else {}
        texts |= _flat(path, sections.pop(game, {}))
    return _flat(path, sections) | texts, plural


def _toml(path: Path) -> dict[str, Any]:
    try:
        return _sections(path, tomllib.loads(read_text(path, _MOST_BYTES)))
    except tomllib.TOMLDecodeError as error:
        raise ZvonekError(f"{path}: {error}") from None


def _sections(path: Path, table: dict[str, Any]) -> dict[str, Any]:
    for name, section in table.items():
        if not isinstance(section, dict):
            raise ZvonekError(f"{path}: {name} must be a section, as in {REFERENCE}.toml")
    return table


def _flat(path: Path, table: dict[str, Any]) -> Texts:
    return {f"{name}.{key}": text for name, keys in _sections(path, table).items() for key, text in keys.items()}


def reference(folder: Path = paths.TEXT) -> Texts:
    return _read(folder / f"{REFERENCE}.toml")[0]


def spelt_out(language: str, folder: Path = paths.TEXT) -> dict[str, str]:
    """Every text that the device may ask for. A plural form's key ends in its number, and `other` is the last."""
    path, wanted = folder / f"{language}.toml", reference(folder)
    texts, plural = _read(path)
    missing = [key for key in wanted if key not in texts]
    if unknown := next((key for key in texts if key not in wanted), None):
        meant = difflib.get_close_matches(unknown, missing, 1)
        cure = f"did you mean {meant[0]}?" if meant else "remove it"
        raise ZvonekError(f"{path}: {unknown} is not in {REFERENCE}.toml; {cure}")
    if missing:
        raise ZvonekError(f"{path}: no text for {', '.join(missing)}; {REFERENCE}.toml shows what each says")
    spelt = {}
    for key, text in texts.items():
        if isinstance(wanted[key], str):
            spelt[key] = text
        elif isinstance(text, dict) and set(text) == {*plural, "other"}:
            spelt |= {f"{key}.{number}": text[form] for number, form in enumerate([*plural, "other"])}
        else:
            raise ZvonekError(f"{path}: {key} needs the forms {', '.join([*plural, 'other'])}")
    for key, text in spelt.items():
        if not isinstance(text, str) or not text.strip():
            raise ZvonekError(f"{path}: {key} must be a text in quotes, and not empty")
    return {key: unicodedata.normalize("NFC", text) for key, text in spelt.items()}


def _draw(text: str, key: str, layout: Layout) -> bytes:
    if missing := lettering.missing_glyphs(text, layout.mono):
        cure = "draw one in firmware/art/mono/font.txt" if layout.mono else "say it another way"
        raise ZvonekError(f"{key}: the {layout.name} panel's font has no glyph for {missing[0]!r}; {cure}")
    if not (box := layout.text_box(key)):
        raise ZvonekError(f"{key} is in no section that the {layout.name} layout has a box for")
    size, width, height = box
    try:
        return lettering.text(text, size, width, height, layout.mono)
    except lettering.DoesNotFit as error:
        raise ZvonekError(f"{key} = {text!r} {error} on the {layout.name} panel; shorten it") from None


def _draw_all(path: Path, texts: dict[str, str], layout: Layout) -> dict[str, bytes]:
    """Names all the texts that fail, so that a translator can mend them in one go."""
    sprites = {}
    faults: dict[tuple[str, ...], str] = {}
    for key, text in texts.items():
        if layout.text_box(key) == []:
            continue
        try:
            sprites[key] = _draw(text, key, layout)
        except ZvonekError as error:
            faults.setdefault((*key.split(".")[:2], text), f"{path}: {error}")  # once for forms that are alike
    if faults:
        raise ZvonekError("\n".join(faults.values()))
    return sprites


def drawn(layout: Layout, folder: Path = paths.TEXT) -> dict[str, bytes]:
    """By LANGUAGE/KEY. LANGUAGE/plural has a byte for each count: the number of its form."""
    files: dict[str, bytes] = {}
    for language in languages(folder):
        path = folder / f"{language}.toml"
        sprites = _draw_all(path, spelt_out(language, folder), layout)
        files |= {f"{language}/{key}": sprite for key, sprite in sprites.items()}
        forms = [*_read(path)[1].values(), _COUNTS]
        files[f"{language}/plural"] = bytes([count in counts for counts in forms].index(True) for count in _COUNTS)
    return files
