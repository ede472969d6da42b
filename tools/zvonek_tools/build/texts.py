"""The language files in firmware/text, checked and drawn."""

import difflib
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from zvonek_tools import paths
from zvonek_tools.build import layouts, lettering
from zvonek_tools.build.layouts import Layout
from zvonek_tools.build.packs import pack
from zvonek_tools.errors import ZvonekError
from zvonek_tools.userfile import read_text

_REFERENCE = "en"
_FIRST = "cs"  # in the language menu
_MOST_BYTES = 100_000
_COUNTS = range(100)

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
    try:
        sections = tomllib.loads(read_text(path, _MOST_BYTES))
    except tomllib.TOMLDecodeError as error:
        raise ZvonekError(f"{path}: {error}") from None
    for name, section in sections.items():
        if not isinstance(section, dict):
            raise ZvonekError(f"{path}: {name} must be a section, as in {_REFERENCE}.toml")
    plural = sections.pop("plural", {})
    _check_plural(path, plural)
    return {f"{name}.{key}": text for name, section in sections.items() for key, text in section.items()}, plural


def _spelt_out(path: Path, reference: Texts) -> dict[str, str]:
    """Every text that the device may ask for, with a plural once for each count."""
    texts, plural = _read(path)
    missing = [key for key in reference if key not in texts]
    if unknown := next((key for key in texts if key not in reference), None):
        meant = difflib.get_close_matches(unknown, missing, 1)
        cure = f"did you mean {meant[0]}?" if meant else "remove it"
        raise ZvonekError(f"{path}: {unknown} is not in {_REFERENCE}.toml; {cure}")
    if missing:
        raise ZvonekError(f"{path}: no text for {', '.join(missing)}; {_REFERENCE}.toml shows what each says")
    spelt = {}
    for key, text in texts.items():
        if isinstance(reference[key], str):
            spelt[key] = text
        elif isinstance(text, dict) and set(text) == {*plural, "other"}:
            for count in _COUNTS:
                spelt[f"{key}.{count}"] = text[next((form for form in plural if count in plural[form]), "other")]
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


def _check_drawable(path: Path, texts: dict[str, str], panels: list[Layout]) -> None:
    """Name all the texts that fail on any panel, so that a translator can mend them in one go."""
    faults: dict[tuple[str, ...], str] = {}
    for key, text in texts.items():
        try:
            for panel in panels:
                _draw(text, key, panel)
        except ZvonekError as error:
            faults.setdefault((*key.split(".")[:2], text), f"{path}: {error}")  # a plural form once, not for each count
    if faults:
        raise ZvonekError("\n".join(faults.values()))


def packs(layout: Layout, folder: Path = paths.TEXT) -> dict[str, bytes]:
    """By language, in the order of the menu."""
    reference, _ = _read(folder / f"{_REFERENCE}.toml")
    panels = [layout, *(other for other in layouts.every() if other.name != layout.name)]
    by_language = {}
    for language in languages(folder):
        path = folder / f"{language}.toml"
        texts = _spelt_out(path, reference)
        _check_drawable(path, texts, panels)
        by_language[language] = pack({key: _draw(text, key, layout) for key, text in texts.items()})
    return by_language
