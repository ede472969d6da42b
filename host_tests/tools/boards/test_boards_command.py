"""`zvonek boards`, and the pages of the manual that describe boards."""

import re
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pytest

from support.board_files import board_file, board_text, changed_board
from zvonek_dev.manual import board_pages
from zvonek_tools import boards
from zvonek_tools.boards import diagram, wiring
from zvonek_tools.boards.model import BoardFile
from zvonek_tools.case import shopping
from zvonek_tools.cli import main

ROOT = Path(__file__).parents[3]
SECTIONS = [
    (heading, kind.model_fields)
    for heading, field in BoardFile.model_fields.items()
    for kind in (field.annotation, *get_args(field.annotation))
    if hasattr(kind, "model_fields")
]
ALL_KEYS = set(BoardFile.model_fields).union(*(keys for _, keys in SECTIONS)) - set(dict(SECTIONS))


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def labels(svg):
    return ["".join(text.itertext()) for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_it_lists_every_board(capsys):
    assert main(["boards"]) == 0
    listing = capsys.readouterr().out
    assert all(name in listing for name in boards.names())


def test_it_prints_parts_and_wires_and_says_where_the_diagram_is(capsys):
    assert main(["boards", "devkit-st7789"]) == 0
    out = capsys.readouterr().out
    assert "1.3-inch 240x240 ST7789" in out
    assert re.search(r"GPIO 21 +Display +DC", out)
    assert "devkit-st7789-wiring.svg" in out
    assert {"21", "DC"} <= set(labels(Path("devkit-st7789-wiring.svg").read_bytes()))


def test_it_advises_the_piezos_resistor_and_grounds_and_pull_ups_for_long_leads(capsys):
    assert main(["boards", "devkit-st7789"]) == 0
    out = capsys.readouterr().out
    assert re.search(r"GND +Piezo +minus leg, through 220 Ohm", out)
    assert "a ground wire of its own" in out
    assert "4.7 kOhm from its pin to 3V3" in out


def test_the_m5stacks_wires_all_go_to_its_side_headers():
    on_a_header = {f"GPIO {pin}" for pin in (2, 5, 16, 17, 19, 26)}
    assert {pin for pin, _, _ in wiring.wires(boards.load("m5stack-basic"))} <= on_a_header | {"GND"}


def test_it_redraws_its_own_diagram_but_no_other_file(capsys):
    out = Path("nová složka", "a.svg")
    assert main(["boards", "t-display", "--out", str(out)]) == 0
    assert main(["boards", "m5stack-basic", "--out", str(out)]) == 0
    assert "M5Stack Basic" in labels(out.read_bytes())
    out.write_bytes(b"<svg>mine</svg>")
    assert main(["boards", "t-display", "--out", str(out)]) == 1
    assert "left alone" in capsys.readouterr().err
    assert out.read_bytes() == b"<svg>mine</svg>"


def test_out_may_be_a_folder_but_no_other_kind_of_picture():
    assert main(["boards", "t-display", "--out", "pictures"]) == 0
    assert main(["boards", "t-display", "--out", "a.png"]) == 1
    assert main(["boards", "--out", "a.svg"]) == 1
    assert list(Path().rglob("*.*")) == [Path("pictures", "t-display-wiring.svg")]


def test_it_shows_warnings(tmp_path, capsys):
    assert main(["boards", str(board_file(tmp_path, board_text(pin=12)))]) == 0
    assert "strapping" in capsys.readouterr().err


def test_text_from_the_file_stays_text(tmp_path, capsys):
    path = board_file(tmp_path, board_text(title=r'"<b>$x^2$ & {} 1.2345 \u001b[2J"', module=r'"\u001b[31m"'))
    assert main(["boards", str(path), "--out", "a.svg"]) == 0
    assert "\x1b" not in capsys.readouterr().out
    assert r"<b>$x^2$ & {} 1.2345 \x1b[2J" in labels(Path("a.svg").read_bytes())


def test_every_pin_of_a_home_made_board_is_in_the_table_and_the_diagram(tmp_path):
    text = board_text(seats=[34, 4], menu=13, cs=None, display__deselect=[17], buttons__pulled_up=[34])
    board = boards.load(board_file(tmp_path, text + "[battery]\nadc = 35\nenable = 16\ndivider = 2"))
    expected = sorted(f"GPIO {pin}" for pin in (18, 23, 21, 22, 19, 17, 34, 4, 13, 32, 35, 16))
    assert sorted({pin for pin, _, _ in wiring.wires(board) if pin.startswith("GPIO")}) == expected
    marked = ElementTree.fromstring(diagram.sheet(board)).iterfind(".//{*}text[@fill='#ffc233']")
    assert sorted({f"GPIO {text.text}" for text in marked if text.text.isdecimal()}) == expected
    assert (1, "10 kOhm resistor") in [(item.count, item.name.en) for item in shopping.electronics(board)]


def test_a_board_with_everything_built_in_needs_no_wire(tmp_path):
    board = changed_board(tmp_path, "m5stack-basic", seats=[37, 38, 39], places=None, menu=None)
    assert wiring.wires(board) == []
    assert "It needs no wire." in labels(diagram.sheet(board))


def test_the_generated_pages_have_not_drifted():
    pages = board_pages.pages()
    assert [name for name, text in pages.items() if page(name) != text] == []
    assert {f"docs/wiring/{path.name}" for path in (ROOT / "docs/wiring").iterdir()} <= set(pages)


def test_the_format_page_has_every_key_and_a_true_example(tmp_path, capsys):
    text = page("docs/board-files.md")
    assert {key for key in ALL_KEYS if f"`{key}`" not in text} == set()
    example, _, message = re.findall(r"```(?:toml|text)\n(.*?)```", text, flags=re.DOTALL)
    assert boards.load(board_file(tmp_path, example)).warnings == ()
    Path("my-board.toml").write_text(example.replace("dc = 21", "dc = 34"), encoding="utf-8")
    main(["boards", "my-board.toml"])
    assert capsys.readouterr().err == message


def test_the_cures_of_the_self_test_name_real_keys():
    cures = re.findall(r"\| `\[(\w+)\]` ([^|]*)\|", page("docs/self-test.md"))
    assert len(cures) > 10
    for section, keys in cures:
        assert set(re.findall(r"\w+", keys)) <= {key for name, known in SECTIONS if name == section for key in known}
