"""A game or an option that would crash on the device stops the build, by name."""

import pytest

from zvonek.catalogue import GAMES
from zvonek.spec import Option
from zvonek_tools import boards
from zvonek_tools.build import contents
from zvonek_tools.errors import ZvonekError

ON_OR_OFF = ((True, "on"), (False, "off"))


@pytest.mark.parametrize(
    ("option", "complaint"),
    [
        (Option("jokers", ON_OR_OFF, "bell"), "the option jokers has no text title.jokers"),
        (Option("jokers", ((True, "wild"),), "bell"), "the option jokers has no text note.wild"),
        (Option("jokers", ON_OR_OFF), "the option jokers has no picture art/colour/jokers.svg"),
        (Option("jokers", ON_OR_OFF, "equal"), "the option jokers has no drawing named equal"),
        (Option("jokers", ON_OR_OFF, "bell"), "the game bell does not take the option jokers = True"),
        (Option("rounds", ((-5, "on"),)), "the game bell does not take the option rounds = -5"),
        (Option("rounds", ((0, "on"),)), "the option rounds is declared twice"),
        (Option("jokers", ON_OR_OFF, "bell", {"quick": 7}), "the option jokers sets quick = 7"),
    ],
)
def test_a_faulty_option_is_named(monkeypatch, option, complaint):
    monkeypatch.setattr(GAMES[0], "options", (*GAMES[0].options, option))
    with pytest.raises(ZvonekError, match=complaint):
        contents(boards.load(boards.DEFAULT))
