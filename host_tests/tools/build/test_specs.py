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
        (Option("made_up", ON_OR_OFF, "bell"), "the option made_up has no text title.made_up"),
        (Option("made_up", ((True, "wild"),), "bell"), "the option made_up has no text note.wild"),
        (Option("made_up", ON_OR_OFF), "the option made_up has no picture art/colour/made_up.svg"),
        (Option("made_up", ON_OR_OFF, "bell"), "the game bell does not take the option made_up = True"),
        (Option("rounds", ((-5, "on"),)), "the game bell does not take the option rounds = -5"),
        (Option("rounds", ((0, "on"),)), "the option rounds is declared twice"),
        (Option("made_up", ON_OR_OFF, "bell", {"quick": 7}), "the option made_up sets quick = 7"),
    ],
)
def test_a_faulty_option_is_named(monkeypatch, option, complaint):
    monkeypatch.setattr(GAMES[0], "options", (*GAMES[0].options, option))
    with pytest.raises(ZvonekError, match=complaint):
        contents(boards.load(boards.DEFAULT))
