"""`zvonek case --name`."""

import pytest

from tools.case.test_printing import needs_support, read
from zvonek_tools import boards
from zvonek_tools.case import top
from zvonek_tools.case.assembly import assemble
from zvonek_tools.case.layout import lay_out
from zvonek_tools.case.nameplate import tidied
from zvonek_tools.case.outlines import BY_BED
from zvonek_tools.case.shapes import grown
from zvonek_tools.case.template import template
from zvonek_tools.cli import main

LADYBIRD = boards.load(boards.DEFAULT)


def letters_of(board, name, bed=215):
    """The pieces of the engraving that a name adds."""
    plain, named = (top.engraving(lay_out(board, BY_BED[bed], each)) for each in ("", name))
    return [piece for piece in named.decompose() if (piece - grown(plain, 0.01)).area() > 0.01]


def test_the_name_is_on_the_lid_and_on_the_paper_and_changes_no_other_part(tmp_path):
    for folder, more in (("plain", []), ("named", ["--name", "Anička"])):
        assert main(["case", "--out", str(tmp_path / folder), *more]) == 0
    files = [path.name for path in (tmp_path / "plain").glob("[!.]*")]
    differ = {
        name for name in files if (tmp_path / "plain" / name).read_bytes() != (tmp_path / "named" / name).read_bytes()
    }
    assert differ == {"top.stl", "case.png", "template.pdf"}
    assert template(lay_out(LADYBIRD, name="Anička")) != template(lay_out(LADYBIRD, name="Anicka"))


@pytest.mark.parametrize("name", boards.names())
def test_on_every_case_each_letter_stands_clear_of_everything_else(name, bed):
    board = boards.load(name)
    letters = letters_of(board, "Anička", bed)
    assert len(letters) == len("Anička") + 2, "the dot and the caron are pieces too"
    openings = grown(top.openings(lay_out(board, BY_BED[bed])), 3)
    assert all((letter ^ openings).is_empty() for letter in letters)


@pytest.mark.parametrize("name", ["Žofie", "Žofie Nováková"])
def test_a_named_lid_prints_without_supports(name):
    lid = assemble(LADYBIRD, name=name).printable["top"]
    assert (read(lid).is_volume, len(lid.decompose()), needs_support(lid)) == (True, 1, [])


def test_a_longer_name_is_set_smaller():
    short, long = (max(piece.area() for piece in letters_of(LADYBIRD, name)) for name in ("Mia", "Maxmiliána"))
    assert short > 2 * long


def test_a_name_as_a_mac_types_it_is_the_same_name():
    assert tidied(" Anic\u030cka\u00a0 N. ") == "Anička N."


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "empty"), ("a" * 25, "at most 24"), ("Ája 🐞", "no '🐞'"), ("W" * 20, "does not fit")]
)
def test_a_name_that_cannot_be_engraved_is_refused_and_nothing_is_written(tmp_path, capsys, name, cause):
    assert main(["case", "--out", str(tmp_path / "case"), "--name", name]) == 1
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "case").exists()
