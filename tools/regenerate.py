"""Rewrites what the project generates: the boards' pages, the manual's pictures and film, and the screens' hashes."""

import json
import re
import shutil
import tempfile
from pathlib import Path

from zvonek_dev import screen_hashes
from zvonek_dev.manual import board_pages, building_guide, short_film, wrong_cards
from zvonek_dev.tour import Tour
from zvonek_tools import boards
from zvonek_tools.build import build

ROOT = Path(__file__).resolve().parents[1]
PICTURES = ROOT / "docs" / "pictures"


def write_pictures() -> None:
    """A page gets a screen of the tour by linking to pictures/LANGUAGE/SCREEN.png."""
    pages = "".join(page.read_text("utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")))
    wanted = set(re.findall(r"pictures/(\w+)/([\w-]+)\.png", pages))
    board = boards.load(boards.DEFAULT)
    with tempfile.TemporaryDirectory() as files:
        build(board, Path(files))
        tours = {language: Tour(Path(files), board, language).pictures() for language in dict(wanted)}
    shutil.rmtree(PICTURES, ignore_errors=True)
    for language, screen in wanted:
        (PICTURES / language).mkdir(parents=True, exist_ok=True)
        tours[language][screen].save(PICTURES / language / f"{screen}.png", optimize=True)


def main() -> None:
    hashes = json.dumps(screen_hashes.current(), indent=0, sort_keys=True) + "\n"
    for name, text in {**board_pages.pages(), "host_tests/firmware/scenes/screens.json": hashes}.items():
        (ROOT / name).write_text(text, encoding="utf-8", newline="\n")
    write_pictures()
    wrong_cards.sheet().save(ROOT / "docs" / "self-test.png", optimize=True)
    building_guide.write_pictures(ROOT / "docs" / "building")
    short_film.write(ROOT / "docs" / "film.gif")
    print("Done. Look at what changed before you commit it.")


if __name__ == "__main__":
    main()
