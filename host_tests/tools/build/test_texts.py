"""The language files: what the build refuses or works around, plurals, and the OLED's font."""

import re
import shutil
from itertools import combinations

import pytest

from zvonek_tools import paths
from zvonek_tools.build import layouts, lettering, pixel_font, texts
from zvonek_tools.errors import ZvonekError

LAYOUTS = {layout.name: layout for layout in layouts.every()}
LADYBIRD, OLED = LAYOUTS[layouts.REFERENCE], LAYOUTS["128x64"]
ALPHABETS = {
    "Czech": "áčďéěíňóřšťúůýž",
    "Slovak": "áäčďéíĺľňóôŕšťúýž",
    "Polish": "ąćęłńóśźż",
    "German": "äöü",
}


def with_a_language(folder, *changes, encoding="utf-8", newline="\n"):
    """Return a folder of language files with a new one, xx.toml, which has all the Czech texts with these changes."""
    shutil.copytree(paths.TEXT, folder, dirs_exist_ok=True)
    parts = [folder / "cs.toml", *(path for game in paths.GAME_FOLDERS.values() for path in game.glob("text/cs.toml"))]
    source = "\n".join(part.read_text("utf-8") for part in parts)
    for old, new in changes:
        assert old in source
        source = source.replace(old, new, 1)
    (folder / "xx.toml").write_text(source, encoding, newline=newline)
    return folder


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"Zvuk"', '" "', "title.sound must be a text in quotes, and not empty"),
        ('"Zvuk"', "3", "title.sound must be a text"),
        ('"Zvuk"', '{ other = "Zvuk" }', "title.sound must be a text"),
        ('"Zvuk"', "Zvuk", "line"),
        ("sound =", "suond =", "title.suond is not in en.toml; did you mean title.sound?"),
        ("[word]", "[wrod]", "did you mean word.cards?"),
        ("[bell.title]", "[chess.title]", "[chess.title] is neither a section of a game in the catalogue"),
        ("[bell.title]", '[bell.title]\nsound = "Zvuk"', "all games share one set of names"),
        ("[title]", '[shout]\nhey = "Hej"\n[title]', "the 320x240 layout's [text] needs shout = [font size"),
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
        texts.drawn(LADYBIRD, with_a_language(tmp_path, (old, new)))
    assert "xx.toml" in str(refusal.value)
    assert complaint in str(refusal.value)


def gaps_in(folder, layout):
    return [gap for gap in texts.gaps(layout, folder) if "xx.toml" in gap.message]


def sprite_of(words, key, layout):
    return lettering.text(words, *layout.text_box(key), layout.mono)


def test_a_text_that_is_too_wide_for_a_small_panel_is_cut_short_there_only(tmp_path):
    words = "Kdo chce hrát, ať stiskne ihned!"
    folder = with_a_language(tmp_path, ("Hraješ? Stiskni!", words))
    assert texts.drawn(LADYBIRD, folder)["xx/band.who_plays"] == sprite_of(words, "band.who_plays", LADYBIRD)
    assert gaps_in(folder, LADYBIRD) == []
    cut = lettering.cut_short(words, *OLED.text_box("band.who_plays"), mono=True)
    assert re.fullmatch("Kdo chce hrát, ať.*…", cut)
    assert texts.drawn(OLED, folder)["xx/band.who_plays"] == sprite_of(cut, "band.who_plays", OLED)
    [gap] = gaps_in(folder, OLED)
    assert (gap.names, gap.panel, "cut short" in gap.message) == (("band.who_plays",), "128x64", True)


def test_the_oled_shows_english_for_letters_that_it_lacks_and_names_the_language_by_its_code(tmp_path):
    folder = with_a_language(tmp_path, ("Zvuk", "Звук"), ("Čeština", "Русский"))
    files = texts.drawn(OLED, folder)
    assert files["xx/title.sound"] == files["en/title.sound"]
    assert files["xx/title.own_name"] == sprite_of("xx", "title.own_name", OLED)
    assert [gap.names for gap in gaps_in(folder, OLED)] == [("title.own_name", "title.sound")]
    assert gaps_in(folder, LADYBIRD) == []


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_language_with_one_text_takes_the_rest_from_english_in_its_own_plural_forms(tmp_path, name):
    shutil.copytree(paths.TEXT, tmp_path, dirs_exist_ok=True)
    (tmp_path / "xx.toml").write_text('[plural]\nfew = [2, 3]\none = [1]\n[title]\nsound = "Ton"\n', "utf-8")
    layout = LAYOUTS[name]
    files = texts.drawn(layout, tmp_path)
    assert {f"xx/{file[3:]}" for file in files if file.startswith("en/")} <= files.keys()
    assert files["xx/title.sound"] == sprite_of("Ton", "title.sound", layout)
    assert files["xx/title.bell"] == files["en/title.bell"]
    for count, word in ((1, "card"), (2, "cards"), (7, "cards")):
        assert files[f"xx/word.cards.{files['xx/plural'][count]}"] == sprite_of(word, "word.cards", layout)
    [gap] = gaps_in(tmp_path, layout)
    assert set(gap.names) == texts.keys() - {"title.sound"}


def test_a_text_that_english_lacks_is_shown_in_the_language_that_has_it(tmp_path):
    folder = with_a_language(tmp_path, ("[title]", '[title]\nextra = "Navíc"'))
    assert texts.drawn(LADYBIRD, folder)["en/title.extra"] == sprite_of("Navíc", "title.extra", LADYBIRD)
    assert any("en.toml" in gap.message and "title.extra" in gap.names for gap in texts.gaps(LADYBIRD, folder))


@pytest.mark.parametrize(("name", "too_long_by"), [("240x240", 0.2), ("128x64", 0.04)])
def test_a_text_that_is_a_little_too_long_is_set_smaller(name, too_long_by):
    words, layout = "Vyrovnávání sil v rodině", LAYOUTS[name]
    size, _, height = layout.text_box("note.press_to_go_on")  # It has room for only one line.
    room = int(lettering.fitted(words, size, 1000, height, layout.mono).width / (1 + too_long_by))
    assert room * 0.85 < lettering.fitted(words, size, room, height, layout.mono).width <= room


def test_one_build_names_every_text_that_does_not_fit_and_a_plural_form_once(tmp_path):
    words = "Tohle se na žádný displej nevejde, ani na dva řádky, ani kdyby se rozkrájelo"
    folder = with_a_language(tmp_path, *((f'"{old}"', f'"{words}"') for old in ("Zvuk", "Přestávka", "karet")))
    with pytest.raises(ZvonekError) as refusal:
        texts.drawn(LADYBIRD, folder)
    keys = re.findall(r"xx\.toml: (\S+) =", str(refusal.value))
    assert keys == ["title.sound", "band.paused", "word.cards.2"]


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
