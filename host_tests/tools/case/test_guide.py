"""The building guide agrees with the shopping list, with the case and with itself, in both languages."""

import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support.board_files import board_file, board_text
from zvonek_dev.manual import building_guide
from zvonek_tools import boards
from zvonek_tools.case import shopping
from zvonek_tools.case.assembly import assemble
from zvonek_tools.cli import main

DOCS = Path(__file__).parents[3] / "docs"
ENGLISH, CZECH = ((DOCS / name).read_text("utf-8") for name in ("building.md", "building.cs.md"))


def items(name):
    board = boards.load(name)
    return shopping.electronics(board) + shopping.for_the_case(board)


@pytest.mark.parametrize(
    ("guide", "language", "to_the_euro"), [(ENGLISH, "en", 1), (CZECH, "cs", 25)], ids=["en", "cs"]
)
def test_the_guide_has_the_advised_boards_list(guide, language, to_the_euro):
    rows = re.findall(r"^- \*\*(\d+)×\*\* .*\n.* \*(.+)\* · (\d+) ", guide, re.MULTILINE)
    wanted = [(item.count, item.search[language], item.euros * to_the_euro) for item in items(boards.DEFAULT)]
    assert [(int(count), search, int(price)) for count, search, price in rows] == wanted
    assert f" {sum(price for _, _, price in wanted):,} ".replace(",", " ") in guide


@pytest.mark.parametrize("name", ["s3-st7789", "m5stack-basic"])
def test_boards_prints_the_list_for_any_board(name, tmp_path, capsys):
    assert main(["boards", name, "--out", str(tmp_path)]) == 0
    out = capsys.readouterr().out
    assert all(
        item.name.en in out and f'{item.euros} EUR; search for "{item.search.en}"' in out for item in items(name)
    )
    assert "prices are estimates" in out
    assert ("AA cell" in out) == (name == "s3-st7789")


def test_the_batterys_figures_add_up():
    guide = (DOCS / "proofs.md").read_text("utf-8").partition("## The battery")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| [^|]+ \| (\d+) \| ([\d.,]+) \|", guide, re.MULTILINE)
    *parts, total = np.array([(int(playing), float(asleep)) for playing, asleep in rows])
    assert np.sum(parts, axis=0).round().tolist() == total.tolist()
    charge = 4 * 1.2 * 1900 * 0.8 / 5
    assert re.search(rf"1.{round(charge, -1) - 1000:.0f} mAh", guide)
    assert all(re.search(rf"\*\*\w+ {charge // total[0]:.0f} ho", page) for page in (ENGLISH, CZECH))


def test_both_languages_have_the_same_steps_pictures_and_commands():
    for pattern in (r"^#+ \d*", r"^\d\. |^- ", r"building/[\w-]+\.png", r"python3 [^`]*|<!-- \w+"):
        assert re.findall(pattern, ENGLISH, re.MULTILINE) == re.findall(pattern, CZECH, re.MULTILINE)


def test_the_example_of_corrections_makes_a_case(tmp_path):
    (keys,) = re.findall(r"```toml\n(\[case].*?)```", (DOCS / "board-files.md").read_text("utf-8"), re.DOTALL)
    assert assemble(boards.load(board_file(tmp_path, board_text(boards.DEFAULT) + keys))).layout.button.hole == 28.3


def test_the_pictures_show_todays_case():
    fresh = building_guide.pictures()
    assert set(fresh) == {path.stem for path in DOCS.glob("building/*")} == set(re.findall(r"g/([\w-]+)\.png", ENGLISH))
    for name, picture in fresh.items():
        kept = Image.open(DOCS / f"building/{name}.png").convert("RGB")
        changed = np.abs(np.asarray(kept, int) - np.asarray(picture, int)).max(axis=2) > 40
        assert changed.mean() < 0.001, f"{name}: run `python3 tools/run.py regenerate`"
