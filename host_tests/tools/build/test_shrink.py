"""The build's shrinking must change no behaviour and no line number."""

import importlib
import sys
import textwrap

import pytest

from zvonek_tools.build.shrink import shrink

BASE = """
    TYPE_CHECKING = False
    if TYPE_CHECKING:
        from nowhere import Nothing

    from .colours import LIT, SEATS

    class Base:
        def __init__(self, first_value):
            self._of_the_base = first_value  # žluťoučký
        def total(self, *, by_keyword=0):
            return self._of_the_base + self._hook() + by_keyword + LIT + SEATS[1]
"""
CHILD = """
    from toy import colours
    from .base import Base

    class Child(Base):
        def __init__(self):
            super().__init__(1)
            self._of_the_child = 20
        def _hook(self):
            return self._of_the_child - len("kůň") * colours.MINUS ** 2
        def fail(self):
            raise ValueError

    def answer():
        return Child().total(by_keyword=300)
"""
COLOURS = """
    ONE, MINUS = 1, -1
    LIT = ONE << 12
    SEATS = (0, 50_000)
"""
SOURCES = {"toy.__init__": "", "toy.base": BASE, "toy.child": CHILD, "toy.colours": COLOURS}


@pytest.fixture
def shrunk():
    return shrink({name: textwrap.dedent(source) for name, source in SOURCES.items()})


@pytest.fixture
def child(shrunk, tmp_path, monkeypatch):
    (tmp_path / "toy").mkdir()
    for name, source in shrunk.items():
        (tmp_path / f"{name.replace('.', '/')}.py").write_text(source, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    yield importlib.import_module("toy.child")
    for name in [name for name in sys.modules if name.split(".")[0] == "toy"]:
        del sys.modules[name]


def test_private_names_of_a_class_and_its_base_stay_apart(child):
    assert child.answer() == 1 + 20 - 3 + 300 + 4096 + 50_000


def test_a_module_of_constants_is_never_loaded(child):
    assert "toy.colours" not in sys.modules


def test_a_traceback_has_the_line_of_the_source(child):
    with pytest.raises(ValueError, match=r"^$") as raised:
        child.Child().fail()
    assert "raise ValueError" in CHILD.split("\n")[raised.tb.tb_next.tb_lineno - 1]


def test_hidden_names_and_typing_are_gone(shrunk):
    for gone in ("_of_the_base", "_hook", "first_value", "TYPE_CHECKING", "nowhere"):
        assert gone not in shrunk["toy.base"]


def test_the_rules_keep_their_parameters():
    source = "def deal(lone_animal):\n    return lone_animal\n"
    assert shrink({"zvonek.rules.game": source}) == {"zvonek.rules.game": source}


def test_an_f_string_is_refused_rather_than_broken():
    with pytest.raises(SyntaxError, match="f-strings"):
        shrink({"toy.text": "def greet(person):\n    return f'{person}'\n"})
