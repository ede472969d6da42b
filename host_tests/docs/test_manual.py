"""The manual's links lead somewhere, and its pictures are today's screens."""

import json
import re
from pathlib import Path

import pytest
from PIL import Image

from zvonek_dev import screen_hashes
from zvonek_dev.manual import short_film, wrong_cards
from zvonek_tools import boards

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def links(page):
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", page.read_text("utf-8")) if "://" not in link]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


def test_the_readme_lists_every_page():
    assert {page.name for page in PAGES[1:]} <= {Path(link).name for link in links(PAGES[0])}


@pytest.mark.parametrize("language", ["cs", "en"])
def test_the_pictures_are_the_pinned_screens(language):
    pictures = {path.stem: Image.open(path) for path in ROOT.glob(f"docs/pictures/{language}/*.png")}
    pinned = json.loads((ROOT / "host_tests/firmware/scenes/screens.json").read_text("utf-8"))
    shown = screen_hashes.hashes(boards.DEFAULT, language, pictures)
    assert len(shown) > 20
    assert shown == {key: pinned[key] for key in shown}, "run `python3 tools/run.py regenerate`"


def test_the_self_tests_picture_is_todays():
    is_todays = Image.open(ROOT / "docs/self-test.png").tobytes() == wrong_cards.sheet().tobytes()
    assert is_todays, "run `python3 tools/run.py regenerate`"


def test_the_readme_opens_with_todays_film_and_a_czech_start(tmp_path):
    short_film.write(tmp_path / "film.gif")
    # Only the first frames are compared, since a millisecond more or less in the firmware shifts the later ones.
    fresh, kept = (Image.open(folder / "film.gif") for folder in (tmp_path, ROOT / "docs"))
    assert min(fresh.n_frames, kept.n_frames) > 30
    is_todays = fresh.convert("RGB").tobytes() == kept.convert("RGB").tobytes()
    assert is_todays, "run `python3 tools/run.py regenerate`"
    assert links(PAGES[0])[0] == "docs/film.gif"
    assert "začněte-tady" in anchors(PAGES[0])
