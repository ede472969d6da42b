"""A game is played through the buttons, pulled over the cable and retold."""

import re
import shutil

import pytest

from support.games import switched_on, with_settings
from support.standin import StandIn
from zvonek_tools.cli import main
from zvonek_tools.probe import when


@pytest.fixture
def retold(folder, tmp_path, capsys):
    def pull_and_replay(device):
        # The game was played on the virtual board, because the stand-in device has no pins. Interrupt it as mpremote
        # would, so that it is saved.
        device.ctrl_c()
        shutil.copytree(device.storage / "zvonek-data", folder / "zvonek-data")
        record = str(tmp_path / "spor.json")
        with StandIn(folder) as cable:
            assert main(["pull", "--port", cable.port, record]) == 0
        assert main(["replay", record]) == 0
        return capsys.readouterr().out

    return pull_and_replay


def test_the_story_has_the_colours_and_the_times_that_the_screen_showed(built, retold):
    with with_settings(built, {"times": True}, pictures=False) as hands:
        hands.start("bell", [1, 3, 5])
        hands.wait_until(when.LIVE & when.CALLING)
        hands.device.press(5, after_ms=512)
        hands.device.press(1, after_ms=539)
        hands.wait(700)
        margin, _, reaction = (tag.time for tag in hands.probe.tags)
        story = retold(hands.device)
    assert (reaction, margin) == (pytest.approx(512, abs=2), pytest.approx(27, abs=1))
    assert "Green (seat 2, button 4)" in story
    assert f"Purple rings after {reaction} ms, {margin} ms ahead of Blue" in story


def test_a_grab_is_retold_with_its_head_start(built, retold):
    with switched_on(built, pictures=False) as hands:
        hands.start("cottage", [0, 2], {0: 0, 2: 2, 4: 3}, first=0)
        while hands.probe.rules.phase != "alarm":
            hands.wait(900)
            hands.tap(0)
        hands.tap(2)
        story = retold(hands.device)
    assert re.search(r"Yellow grabs.* after \d+ ms with a head start of 400 ms", story)
    assert "computer, level 1" in story
