"""The language files in firmware/text, checked and drawn."""

import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from zvonek_tools import paths
from zvonek_tools.build import lettering
from zvonek_tools.build.layouts import Layout
from zvonek_tools.build.packs import pack
from zvonek_tools.errors import ZvonekError
from zvonek_tools.userfile import read_text

_REFERENCE = "en"
_FIRST = "cs"  # in the language menu
_MOST_BYTES = 100_000
_COUNTS = range(100)

Texts = dict[str, Any]  # by "section.key": a text, or one for each plural form


def _read(path: Path) -> tuple[Texts, dict[str, list[int]]]:
    try:
        sections = tomllib.loads(read_text(path, _MOST_BYTES))
    except tomllib.TOMLDecodeError as error:
        raise ZvonekError(f"{path}: {error}") from None
    for name, section in sections.items():
        if not isinstance(section, dict):
            raise ZvonekError(f"{path}: {name} must be a section, as in {_REFERENCE}.toml")
    plural = sections.pop("plural", {})
    if not all(isinstance(numbers, list) for numbers in plural.values()):
        raise ZvonekError(f"{path}: each form in [plural] must list its numbers, like one = [1]")
    return {f"{name}.{key}": text for name, section in sections.items() for key, text in section.items()}, plural


def _spelt_out(path: Path, reference: Texts) -> dict[str, str]:
    """Every text that the device may ask for, with a plural once for each count."""
    texts, plural = _read(path)
    if missing := [key for key in reference if key not in texts]:
        raise ZvonekError(f"{path}: no text for {', '.join(missing)}; {_REFERENCE}.toml shows what each says")
    if unknown := [key for key in texts if key not in reference]:
        raise ZvonekError(f"{path}: {', '.join(unknown)} is not in {_REFERENCE}.toml; remove it or mend its name")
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


def _pack(path: Path, reference: Texts, layout: Layout) -> bytes:
    drawn: dict[tuple[str, str], bytes] = {}
    entries = {}
    for key, text in _spelt_out(path, reference).items():
        section = key.partition(".")[0]
        if (section, text) not in drawn:
            if missing := lettering.missing_glyphs(text):
                raise ZvonekError(f"{path}: {key}: the font has no glyph for {missing[0]!r}")
            size, width, height = layout.text_boxes[section]
            try:
                drawn[section, text] = lettering.text(text, size, width, height, layout.mono)
            except lettering.DoesNotFit as error:
                raise ZvonekError(f"{path}: {key} = {text!r} {error} on the {layout.name} panel; shorten it") from None
        entries[key] = drawn[section, text]
    return pack(entries)


def packs(layout: Layout, folder: Path = paths.TEXT) -> dict[str, bytes]:
    """By language, in the order of the menu."""
    reference, _ = _read(folder / f"{_REFERENCE}.toml")
    files = sorted(folder.glob("*.toml"), key=lambda path: (path.stem != _FIRST, path.stem))
    return {path.stem: _pack(path, reference, layout) for path in files}
