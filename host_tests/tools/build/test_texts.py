"""The language files: what the build refuses, plurals, and the OLED's font."""

import re
import shutil
from itertools import combinations

import pytest

from zvonek_tools import paths
from zvonek_tools.build import layouts, lettering, pixel_font, texts
from zvonek_tools.errors import ZvonekError

LAYOUTS = {layout.name: layout for layout in layouts.every()}
ALPHABETS = {
    "Czech": "áčďéěíňóřšťúůýž",
    "Slovak": "áäčďéíĺľňóôŕšťúýž",
    "Polish": "ąćęłńóśźż",
    "German": "äöü",
}


def with_a_language(folder, *changes, encoding="utf-8", newline="\n"):
    """A folder of texts with a third file, which is all the Czech ones with these changes."""
    shutil.copytree(paths.TEXT, folder, dirs_exist_ok=True)
    parts = [folder / "cs.toml", *(game / "text" / "cs.toml" for game in paths.GAME_FOLDERS.values())]
    source = "\n".join(part.read_text("utf-8") for part in parts)
    for old, new in changes:
        assert old in source
        source = source.replace(old, new, 1)
    (folder / "xx.toml").write_text(source, encoding, newline=newline)
    return folder


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('sound = "Zvuk"\n', "", "no text for title.sound"),
        ('"Zvuk"', '" "', "title.sound must be a text in quotes, and not empty"),
        ('"Zvuk"', "3", "title.sound must be a text"),
        ('"Zvuk"', '{ other = "Zvuk" }', "title.sound must be a text"),
        ('"Zvuk"', "Zvuk", "line"),
        ("sound =", "suond =", "title.suond is not in en.toml; did you mean title.sound?"),
        ("[word]", "[wrod]", "did you mean word.cards?"),
        ("[title]", '[title]\nextra = "Navíc"', "title.extra is not in en.toml; remove it"),
        ("[plural]", 'name = "Čeština"\n[plural]', "name must be a section"),
        ('"Zvuk"', '"Zvuk 🔔"', "no glyph for '🔔'"),
        ('"Zvuk"', '"Zvuk\\nhry"', "no glyph for '\\n'"),
        ('"Zvuk"', '"Zvuk, který se ozývá při každé kartě"', "px wide, and there is room for"),
        ('few = "karty"', 'few = "karty, které máš před sebou na stole"', "word.cards.1"),
        ('few = "karty", ', "", "word.cards needs the forms one, few, other"),
        ('few = "karty"', 'few = "karty", many = "karet"', "word.cards needs the forms one, few, other"),
        ('{ one = "karta", few = "karty", other = "karet" }', '"karet"', "word.cards needs the forms"),
        ("[2, 3, 4]", '"2-4"', "few in [plural] must list its numbers"),
        ("[2, 3, 4]", '["2", "3"]', "few in [plural] must list its numbers"),
        ("[2, 3, 4]", "[1, 2]", "lists 1 under both one and few"),
        ("[2, 3, 4]", "[2, 3, 4]\nother = [5]", "remove other from [plural]"),
    ],
)
def test_the_build_refuses_a_faulty_language_and_names_the_fault(tmp_path, old, new, complaint):
    with pytest.raises(ZvonekError) as refusal:
        texts.drawn(LAYOUTS["240x240"], with_a_language(tmp_path, (old, new)))
    assert "xx.toml" in str(refusal.value)
    assert complaint in str(refusal.value)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("Kdo hraje? Stiskni!", "Kdo chce hrát, ať stiskne tlačítko!", r"band\.who_plays .* on the 128x64 panel"),
        ("Zvuk", "Звук", "128x64 panel's font has no glyph for 'З'; draw one in firmware/art/mono/font.txt"),
    ],
)
def test_a_text_fails_only_for_the_panel_that_is_being_built(tmp_path, old, new, complaint):
    folder = with_a_language(tmp_path, (old, new))
    assert "xx/band.who_plays" in texts.drawn(LAYOUTS["240x240"], folder)
    with pytest.raises(ZvonekError, match=complaint):
        texts.drawn(LAYOUTS["128x64"], folder)


@pytest.mark.parametrize(("name", "too_long_by"), [("240x240", 0.2), ("128x64", 0.04)])
def test_a_text_that_is_a_little_too_long_is_set_smaller(name, too_long_by):
    words, layout = "Vyrovnávání sil v rodině", LAYOUTS[name]
    size, _, height = layout.text_box("title.even")
    room = int(lettering.fitted(words, size, 1000, height, layout.mono).width / (1 + too_long_by))
    assert room * 0.85 < lettering.fitted(words, size, room, height, layout.mono).width <= room


def test_one_build_names_every_text_that_does_not_fit_and_a_plural_form_once(tmp_path):
    words = "Tohle se na žádný displej nevejde, ani na dva řádky, ani kdyby se rozkrájelo"
    folder = with_a_language(tmp_path, *((f'"{old}"', f'"{words}"') for old in ("Zvuk", "Hotovo", "karet")))
    with pytest.raises(ZvonekError) as refusal:
        texts.drawn(LAYOUTS["240x240"], folder)
    keys = re.findall(r"xx\.toml: (\S+) =", str(refusal.value))
    assert keys == ["title.sound", "band.done", "word.cards.2"]


def test_a_new_language_is_one_file_even_from_notepad_and_with_loose_accents(tmp_path):
    folder = with_a_language(tmp_path, ("Zpět", "Zpe\N{COMBINING CARON}t"), encoding="utf-8-sig", newline="\r\n")
    files = texts.drawn(LAYOUTS["128x64"], folder)
    assert texts.languages(folder) == [*texts.languages(), "xx"]
    assert texts.languages(folder)[0] == "cs"
    czech = {name[3:]: sprite for name, sprite in files.items() if name.startswith("cs/")}
    assert {name[3:]: sprite for name, sprite in files.items() if name.startswith("xx/")} == czech


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize(
    ("language", "key", "forms"),
    [
        ("cs", "word.cards", {"karta": [1], "karty": [2, 3, 4], "karet": [0, 5, 11, 12, 21, 22, 72, 99]}),
        ("en", "word.cards", {"card": [1], "cards": [0, 2, 21, 72]}),
    ],
)
def test_each_count_has_its_plural_form(name, language, key, forms):
    layout = LAYOUTS[name]
    sprites = texts.drawn(layout)
    for word, counts in forms.items():
        for count in counts:
            form = sprites[f"{language}/plural"][count]
            assert sprites[f"{language}/{key}.{form}"] == lettering.text(word, *layout.text_box(key), layout.mono)


@pytest.mark.parametrize("language", ALPHABETS)
def test_the_pixel_font_draws_every_letter_of_an_alphabet_differently(language):
    small = "abcdefghijklmnopqrstuvwxyz" + ALPHABETS[language]
    letters = small + small.upper() + "ß123456789"
    assert lettering.missing_glyphs(letters, mono=True) == []
    drawn = {letter: pixel_font.line(letter).tolist() for letter in letters}
    assert [pair for pair in combinations(letters, 2) if drawn[pair[0]] == drawn[pair[1]]] == []


@pytest.mark.parametrize(("letter", "base"), [("č", "c"), ("Ž", "Z"), ("ů", "u"), ("Ů", "U"), ("í", "ı")])
def test_an_accent_stands_above_its_letter_and_leaves_it_whole(letter, base):
    plain, accented = (pixel_font.line(each).sum(axis=1).tolist() for each in (base, letter))
    top = next(row for row, lit in enumerate(plain) if lit)
    assert accented[top:] == plain[top:]
    assert sum(accented[:top]) >= 2
