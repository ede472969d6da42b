"""The examples on the two pages are run from the pages themselves."""

import doctest
import re
from importlib import import_module
from pathlib import Path

from zvonek_tools.cli import main

DOCS = Path(__file__).parents[2] / "docs"


def test_the_library_examples():
    failed, attempted = doctest.testfile(str(DOCS / "library.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_the_public_surface_exists():
    rows = re.findall(r"^\| `(zvonek[\w.]+)` \| (.*) \|$", (DOCS / "library.md").read_text(encoding="utf-8"), re.M)
    assert rows
    for module, names in rows:
        assert set(re.findall(r"\w+", names)) <= set(dir(import_module(module)))


def test_the_record_example(tmp_path, capsys):
    record, story, state = re.findall(r"```\w+\n(.*?)```", (DOCS / "records.md").read_text(encoding="utf-8"), re.S)
    path = tmp_path / "game.json"
    path.write_text(record, encoding="utf-8")
    main(["replay", str(path)])
    main(["replay", "--json", str(path)])
    assert capsys.readouterr().out == story + state
