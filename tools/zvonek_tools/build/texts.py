"""Chooses the words that each language shows on a panel, and draws them.

Every language gets every text, so the device never asks for one in vain. A text that a language lacks is taken from
another, English first. A text must fit the ladybird's panel; on any other it is cut short if need be.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from zvonek_tools import paths
from zvonek_tools.build import language_files, layouts, lettering
from zvonek_tools.build.gaps import Gap
from zvonek_tools.build.language_files import OTHER, Language, Text
from zvonek_tools.build.layouts import Layout
from zvonek_tools.errors import ZvonekError

_FIRST = "cs"  # The language menu begins with Czech.
_COUNTS = range(100)  # A larger number takes the same plural form as the last of these.
_OWN_NAME = "own_name"  # The texts of this name say what the language is called.

_UNTRANSLATED = "{} lacks these texts, so another language's are shown"
_TOO_LONG = "these texts of {} do not fit, so they are cut short"
_NO_GLYPH = "these texts of {} have a letter that art/mono/font.txt lacks, so other words are shown"


@dataclass(frozen=True)
class _Wording:
    """What one file of the archive may say."""

    key: str
    file: str  # This is the key, followed for a plural form by the number of that form.
    game: str
    path: Path  # The language file that the first choice comes from.
    choices: list[str]  # The language's own words come first, and then those that can stand in for them.


def languages(folder: Path = paths.TEXT) -> list[str]:
    """Return the codes of the device's languages, in the order of its menu."""
    return sorted((path.stem for path in folder.glob("*.toml")), key=lambda code: (code != _FIRST, code))


def keys() -> set[str]:
    return set(language_files.originals(language_files.read(paths.TEXT)))


def spelt_out(language: str) -> dict[str, str]:
    """Return every text of a language in full, by the name of its file."""
    return {each.file: each.choices[0] for each in _wordings(language_files.read(paths.TEXT), language)}


def shown(language: str, layout: Layout) -> dict[str, str]:
    """Return a language's texts as they appear on this panel, by the names of their files."""
    return _fit_all(language_files.read(paths.TEXT), language, layout)[0]


def drawn(layout: Layout, folder: Path = paths.TEXT) -> dict[str, bytes]:
    """Return the files by LANGUAGE/KEY. LANGUAGE/plural has a byte for each count, which is the number of its form."""
    files: dict[str, bytes] = {}
    every = language_files.read(folder)
    for code in languages(folder):
        for file, words in _fit_all(every, code, layout)[0].items():
            files[f"{code}/{file}"] = lettering.text(words, *_box(layout, file), layout.mono)
        forms = [*every[code].plural.values(), _COUNTS]
        files[f"{code}/plural"] = bytes([count in counts for counts in forms].index(True) for count in _COUNTS)
    return files


def gaps(layout: Layout, folder: Path = paths.TEXT) -> list[Gap]:
    found = []
    every = language_files.read(folder)
    for code in languages(folder):
        if missing := tuple(key for key in language_files.originals(every) if key not in every[code].texts):
            found.append(Gap(_UNTRANSLATED.format(f"{code}.toml"), missing))
        found += _fit_all(every, code, layout)[1]
    return found


def _wordings(every: dict[str, Language], code: str) -> Iterator[_Wording]:
    language = every[code]
    for key, original in language_files.originals(every).items():
        texts = [each.texts[key] for each in (language, *every.values()) if key in each.texts]
        if key.endswith(f".{_OWN_NAME}"):  # A borrowed name would put "English" into the language menu twice.
            own = [language.texts[key]] if key in language.texts else []
            texts = [*own, Text(original.path.with_stem(code), "", code)]
        game, path = original.game, texts[0].path
        if isinstance(original.words, str):
            yield _Wording(key, key, game, path, [_in_form(text, OTHER) for text in texts])
        else:
            for number, form in enumerate([*language.plural, OTHER]):
                yield _Wording(key, f"{key}.{number}", game, path, [_in_form(text, form) for text in texts])


def _in_form(text: Text, form: str) -> str:
    return text.words if isinstance(text.words, str) else text.words.get(form, text.words[OTHER])


def _fit_all(every: dict[str, Language], code: str, layout: Layout) -> tuple[dict[str, str], list[Gap]]:
    """Return the words for each file, and the gaps. An error names all the faulty texts, to be mended in one go."""
    fitted = {}
    altered: dict[str, dict[str, None]] = defaultdict(dict)
    faults: dict[tuple[str, str], str] = {}
    for wording in _wordings(every, code):
        key, path = wording.key, wording.path
        if wording.game not in ("", *layout.games) or layout.text_box(key) == []:
            continue
        try:
            fitted[wording.file], message = _fit(wording, layout)
        except ZvonekError as error:
            faults.setdefault((key, wording.choices[0]), f"{path}: {error}")  # Equal forms are named once.
            continue
        if message:
            altered[message.format(path.name)][key] = None
    if faults:
        raise ZvonekError("\n".join(faults.values()))
    return fitted, [Gap(message, tuple(names), layout.name) for message, names in altered.items()]


def _fit(wording: _Wording, layout: Layout) -> tuple[str, str | None]:
    """Return words that can be drawn in the text's box, and the gap's message if they are not the text's own."""
    box, mono = _box(layout, wording.key), layout.mono
    words, message = wording.choices[0], None
    if missing := lettering.missing_glyphs(words, mono):
        if not mono:
            raise ZvonekError(f"{wording.file}: the font has no glyph for {missing[0]!r}; say it another way")
        blanked = "".join("?" if letter in missing else letter for letter in words)
        words = next((each for each in wording.choices if not lettering.missing_glyphs(each, mono)), blanked)
        message = _NO_GLYPH
    try:
        lettering.text(words, *box, mono)
    except lettering.DoesNotFit as error:
        if layout.name == layouts.REFERENCE or not (cut := lettering.cut_short(words, *box, mono)):
            raise ZvonekError(f"{wording.file} = {words!r} {error} on the {layout.name} panel; shorten it") from None
        return cut, message or _TOO_LONG
    return words, message


def _box(layout: Layout, key: str) -> tuple[int, int, int]:
    match layout.text_box(key):
        case [int(size), int(width), int(height)]:
            return size, width, height
    section = key.partition(".")[0]
    raise ZvonekError(
        f"{key} has no box: the {layout.name} layout's [text] needs {section} = [font size, width, height]"
    )
