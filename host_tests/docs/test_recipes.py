"""The four recipes of docs/extending.md, followed in a copy of the project."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from support.standin import StandIn
from zvonek_dev.tour import Tour
from zvonek_tools import boards
from zvonek_tools.errors import ZvonekError

ROOT = Path(__file__).resolve().parents[2]
GAME_LINES, OPTION_LINE = (
    dedent(block)
    for block in re.findall(r"```python\n(.*?) *```", (ROOT / "docs/extending.md").read_text("utf-8"), re.S)
)
FISH = "firmware/zvonek/games/fish"

SWITCH_ON = """
import json
from pathlib import Path
from zvonek_tools import boards
from zvonek_tools.build import build
from zvonek_dev.hands import Hands
from zvonek_tools.probe import when
from zvonek_tools.virtual.handheld import Handheld

board, files, flash = boards.load("my-board.toml"), Path("out"), Path("flash")
build(board, files)

def switched_on():
    hands = Hands(Handheld(files, board, storage=flash, pictures=False))
    hands.switch_on("xx")
    return hands

def press_at(card, button):
    hands.wait_until(when.LIVE & when.rules("card").equals(card))
    hands.wait(600)
    hands.tap(button)
    hands.wait(1000)
"""


def manuals_board(folder):
    """The whole board that the manual shows, with three seats."""
    path = folder / "my-board.toml"
    page = (ROOT / "docs/board-files.md").read_text("utf-8")
    path.write_text(re.search(r"```toml\n(.*?)```", page, re.S)[1], "utf-8")
    return path


class Project:
    """A copy with the example game, a new language and a new board."""

    def __init__(self, root):
        self.root = root
        skipped = shutil.ignore_patterns("runtime", "node_modules", "__pycache__")
        for folder in ("firmware", "boards", "tools", "host_tests"):
            shutil.copytree(ROOT / folder, root / folder, ignore=skipped)
        shutil.copy(ROOT / "pyproject.toml", root)
        shutil.copytree(ROOT / "docs/example-game", root, dirs_exist_ok=True)
        self.replace("firmware/zvonek/catalogue.py", "GAMES = (BELL, COTTAGE)\n", GAME_LINES)
        english = [root / "firmware/text/en.toml", *root.glob("firmware/zvonek/games/*/text/en.toml")]
        (root / "firmware/text/xx.toml").write_text("".join(path.read_text("utf-8") for path in english), "utf-8")
        manuals_board(root)

    def replace(self, name, old, new):
        text = (self.root / name).read_text("utf-8")
        assert old in text
        (self.root / name).write_text(text.replace(old, new), "utf-8")

    def python(self, *arguments, status=0):
        search = os.pathsep.join(str(self.root / folder) for folder in ("firmware", "tools", "host_tests"))
        options = {"cwd": self.root, "env": os.environ | {"PYTHONPATH": search}, "encoding": "utf-8"}
        result = subprocess.run([sys.executable, "-X", "utf8", *arguments], capture_output=True, **options)
        assert result.returncode == status, result.stdout + result.stderr
        return result.stderr if status else result.stdout

    def zvonek(self, *arguments, status=0):
        return self.python("-m", "zvonek_tools", *arguments, status=status)

    def play(self, script):
        return json.loads(self.python("-c", SWITCH_ON + dedent(script)))

    def pulled(self):
        with StandIn(self.root / "flash") as cable:
            self.zvonek("pull", "--port", cable.port, "pulled.json")
        return "pulled.json"


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def test_a_new_game_is_filmed_in_a_new_language_on_a_new_board_and_replayed(project):
    choices = ["--game", "fish", "--players", "2", "--language", "xx", "--board", "my-board.toml"]
    said = project.zvonek("film", *choices, "--out", "fish.gif", "--record", "fish.json")
    state = json.loads(project.zvonek("replay", "--json", "fish.json"))
    assert (state["over"], state["pile"]) == (True, [])
    assert sum(state["scores"]) > 3
    assert [int(seat) for seat in re.findall(r"seat (\d)", said)] == state["winners"]


@pytest.mark.long
def test_it_survives_a_power_cut_and_is_pulled_and_retold(project):
    seen = project.play("""
        hands = switched_on()
        hands.start("fish", [0, 2])
        press_at("fish", 2)
        hands.device.close()
        hands = switched_on()
        first = hands.scene
        while hands.scene == "paused":  # as it will be again, since nobody presses
            hands.hold()
            hands.wait_until(when.scene("paused", "winner") & when.SETTLED)
        print(json.dumps([first, hands.probe.result, hands.probe.settings["language"]]))
    """)
    assert seen == ["paused", [[0, 2], [0, 1], [1]], "xx"]
    story = project.zvonek("replay", project.pulled())
    assert re.search(r"Yellow presses after \d+ ms\. Right: it is a fish\.", story)
    assert "The game is over: Yellow wins." in story


@pytest.mark.long
def test_the_tour_and_the_tests_know_it(project):
    tour = """
        from host_tests.firmware.scenes.test_screens import tour, unvisited_scenes
        board = boards.load("devkit-ssd1306")
        build(board, files)
        found = tour(files, board.name, "xx", True, None)
        faults = [fault for fault in found.misplaced + found.stale + unvisited_scenes(found) if "fish" in fault]
        print(json.dumps([faults, [screen for screen in found.pictures if "fish" in screen]]))
    """
    assert project.play(tour) == [[], ["menu-fish", "fish-boot", "fish-fish", "fish-caught"]]
    said = project.python("-m", "pytest", "-v", "-k", "fish", "host_tests/firmware", "host_tests/tools/records")
    for test in ("test_a_short_game", "test_they_finish_a_game", "test_a_whole_game_replays", "test_the_route"):
        assert re.search(rf"{test}\S*fish\S* PASSED", said), said


@pytest.mark.long
def test_an_option_is_refused_by_name_until_it_is_whole_and_then_changes_the_game(project):
    project.replace(f"{FISH}/spec.py", "import GameSpec", "import GameSpec, Option")
    project.replace(f"{FISH}/spec.py", 'FISH = GameSpec("fish", (),', f'{OPTION_LINE}FISH = GameSpec("fish", _OPTIONS,')
    refusal = project.zvonek("build", "--out", "out", status=1)
    assert "the game fish does not take the option penalty" in refusal
    assert "the option penalty has no text title.penalty" in refusal

    rules = "firmware/zvonek/rules/fish.py"
    project.replace(rules, "first: int = 0) -> None:", "first=0, penalty=True):\n        self.penalty = penalty")
    project.replace(rules, "WRONG and catch", "WRONG and catch and self.penalty")
    for texts in (f"{FISH}/text/en.toml", f"{FISH}/text/cs.toml", "firmware/text/xx.toml"):
        project.replace(texts, "[fish.title]\n", '[fish.title]\npenalty = "A boot costs a fish"\n')
    scores = project.play("""
        scores = []
        hands = switched_on()
        for note in ("on", "off"):
            hands.set_options(penalty=note)
            hands.start("fish", [0, 2])
            press_at("fish", 0)
            press_at("boot", 0)
            scores.append(hands.probe.rules.scores())
            hands.device.close()
            hands = switched_on()
            hands.quit()
        print(scores)
    """)
    assert scores == [[0, 0], [1, 0]]
    assert json.loads(project.zvonek("replay", "--json", project.pulled()))["scores"] == [1, 0]


def test_the_tour_says_that_a_shipped_board_needs_six_seats(tmp_path):
    with pytest.raises(ZvonekError, match="seats 6 players, so my-board must"):
        Tour(tmp_path, boards.load(manuals_board(tmp_path)), "en")
