"""The recipes of docs/extending.md, followed in a copy of the project."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent, indent
from urllib.request import ProxyHandler, build_opener

import pytest

from support.standin import StandIn
from zvonek_dev.tour import Tour
from zvonek_tools import boards
from zvonek_tools.build import ARCHIVE, layouts, lettering
from zvonek_tools.errors import ZvonekError

ROOT = Path(__file__).resolve().parents[2]
GAME_LINES, PICTURE_LINE, OPTION_LINE, RETELLING_LINES = (
    dedent(block) for block in re.findall(r"```\w+\n(.*?) *```", (ROOT / "docs/extending.md").read_text("utf-8"), re.S)
)
FISH = "firmware/zvonek/games/fish"
OLED = "devkit-ssd1306"
SHIPPED = "host_tests/tools/build/test_shipped.py"
BALL = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="30mm" height="20mm" viewBox="0 0 30 20" xmlns="http://www.w3.org/2000/svg">
  <circle cx="15" cy="10" r="9" style="fill:#ff6600" />
</svg>
"""

SWITCH_ON = """
import json, sys
from pathlib import Path
from support.games import complaints
from zvonek_tools import boards
from zvonek_tools.build import build
from zvonek_dev.hands import Hands
from zvonek_tools.probe import when
from zvonek_tools.virtual.handheld import Handheld

board, files, flash = boards.load(sys.argv[1]), Path("out"), Path("flash")
build(board, files)

def switched_on():
    hands = Hands(Handheld(files, board, storage=flash, pictures=False))
    hands.switch_on(sys.argv[2])
    return hands

def press_at(card, button):
    hands.wait_until(when.LIVE & when.rules("card").equals(card))
    hands.wait(600)
    hands.tap(button)
    hands.wait(1000)
"""


def manuals_board(folder):
    """Write the example board of docs/board-files.md, which has three seats."""
    path = folder / "my-board.toml"
    page = (ROOT / "docs/board-files.md").read_text("utf-8")
    path.write_text(re.search(r"```toml\n(.*?)```", page, re.S)[1], "utf-8")
    return path


class Project:
    """A copy of the project, with a method for each recipe."""

    def __init__(self, root):
        self.root = root
        skipped = shutil.ignore_patterns("node_modules", "__pycache__")
        for folder in ("firmware", "boards", "docs", "tools", "host_tests"):
            shutil.copytree(ROOT / folder, root / folder, ignore=skipped)
        shutil.copy(ROOT / "pyproject.toml", root)
        search = os.pathsep.join(str(root / folder) for folder in ("firmware", "tools", "host_tests"))
        self._how = {"cwd": root, "env": os.environ | {"PYTHONPATH": search, "PYTHONUTF8": "1"}, "encoding": "utf-8"}

    def add_game(self, with_tools=True):
        for folder in ("firmware", "tools") if with_tools else ("firmware",):
            shutil.copytree(ROOT / "docs/example-game" / folder, self.root / folder, dirs_exist_ok=True)
        self.replace("firmware/zvonek/catalogue.py", "GAMES = (BELL, COTTAGE)\n", GAME_LINES)

    def add_picture(self):
        self.write("firmware/art/colour/ball.svg", BALL)
        self.append("firmware/art/pictures.toml", PICTURE_LINE)

    def add_german(self, sound="Ton"):
        self.write("firmware/text/de.toml", self.read("firmware/text/en.toml"))
        self.replace("firmware/text/de.toml", 'own_name = "English"', 'own_name = "Deutsch"')
        self.replace("firmware/text/de.toml", 'sound = "Sound"', f'sound = "{sound}"')

    def read(self, name):
        return (self.root / name).read_text("utf-8")

    def write(self, name, text):
        (self.root / name).write_text(text, "utf-8")

    def append(self, name, text):
        self.write(name, self.read(name) + text)

    def replace(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def python(self, *arguments, status=0):
        result = subprocess.run([sys.executable, *arguments], capture_output=True, **self._how)
        assert result.returncode == status, result.stdout + result.stderr
        return result

    def zvonek(self, *arguments):
        return self.python("-m", "zvonek_tools", *arguments).stdout

    def refusal(self, *arguments):
        said = self.python("-m", "zvonek_tools", *arguments, status=1).stderr
        assert "Traceback" not in said
        return said

    def pytest(self, *arguments, status=0):
        return self.python("-m", "pytest", *arguments, status=status).stdout

    def play(self, script, board=boards.DEFAULT, language="en"):
        return json.loads(self.python("-c", SWITCH_ON + dedent(script), board, language).stdout)

    def archived_games(self, board):
        script = "import sys; from zvonek_tools import boards, build; sys.stdout.buffer.write("
        script += "build.contents(boards.load(sys.argv[1]))['games'])"
        return json.loads(self.python("-c", script, board).stdout)

    def serve(self):
        """Run `zvonek play`. Return its lines between the first and the address, and the boards on its page."""
        command = [sys.executable, "-m", "zvonek_tools", "play", "--no-open", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **self._how) as process:
            try:
                said = []
                while not (address := re.search(r"http://\S+", line := process.stdout.readline())):
                    assert line, said
                    said.append(line.rstrip())
                with build_opener(ProxyHandler({})).open(f"{address[0]}site.json") as index:
                    return said[1:], [board["name"] for board in json.load(index)["boards"]]
            finally:
                process.terminate()

    def pulled(self):
        with StandIn(self.root / "flash") as cable:
            self.zvonek("pull", "--port", cable.port, "pulled.json")
        return "pulled.json"


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def one_pixel_too_wide_for_the_oled():
    size, room, height = layouts.load(128, 64).text_box("title.sound")
    for words in (f"Lautsprecher und Töne{'l' * narrow}{'n' * wide}" for narrow in range(9) for wide in range(6)):
        try:
            lettering.fitted(words, size, room, height, mono=True)
        except lettering.DoesNotFit as error:
            if f"is {room + 1} px wide" in str(error):
                return words
    raise AssertionError("none of the texts has that width")


CATCH_A_FISH = """
    hands = switched_on()
    hands.start("fish", [0, 2])
    press_at("fish", 2)
    print(json.dumps([hands.probe.rules.scores(), complaints(hands.device)]))
"""


def test_play_offers_every_board_with_a_new_game_picture_and_language_and_notes_each_gap_once(project):
    project.add_game(with_tools=False)
    project.add_picture()
    project.add_german(sound=one_pixel_too_wide_for_the_oled())
    notes, offered = project.serve()
    assert (offered[0], sorted(offered)) == (boards.DEFAULT, sorted(boards.names()))
    expected = [
        r"Note: cs\.toml lacks these texts.*: title\.fish",
        r"Note: de\.toml lacks these texts.*: title\.bell, .* and \d+ more",
        r"Note for (\d+x\d+(, )?){4}: the game fish is left out.*: \[fish\]",
        r"Note for 128x64: these one-bit drawings are missing.*: ball in mono/9\.txt",
        r"Note for 128x64.*: these texts of de\.toml do not fit.*: title\.sound",
    ]
    assert [sum(bool(re.fullmatch(pattern, note)) for note in notes) for pattern in expected] == [1] * len(notes), notes


def test_the_tests_name_what_they_lack_for_shipping(project):
    project.add_game()
    project.add_picture()
    project.add_german(sound=one_pixel_too_wide_for_the_oled())
    said = project.pytest(SHIPPED, "-k", "whole", status=1)
    for lack in ("the game fish is left out", "ball in mono/9.txt", "title.fish", "note.rescue_off", ": title.sound"):
        assert lack in said


@pytest.mark.parametrize(("its_language", "the_devices"), [("en", "cs"), ("pl", "en")])
def test_a_game_with_one_language_is_played_in_another(project, its_language, the_devices):
    project.add_game(with_tools=False)
    (project.root / FISH / "text/en.toml").rename(project.root / FISH / f"text/{its_language}.toml")
    assert project.play(CATCH_A_FISH, language=the_devices) == [[0, 1], []]


def test_a_new_game_is_flashed_with_a_note_and_its_replay_names_the_missing_file(project):
    project.add_game(with_tools=False)
    assert "cs.toml lacks these texts" in project.zvonek("build", "--out", "out")
    (project.root / "flash").mkdir()
    with StandIn(project.root / "flash") as cable:
        said = project.python("-m", "zvonek_tools", "flash", "--port", cable.port).stderr
    assert "cs.toml lacks these texts" in said
    assert (project.root / "flash" / ARCHIVE).read_bytes() == (project.root / "out" / ARCHIVE).read_bytes()
    project.write("fish.json", '{"game": "fish"}')
    assert "the game fish has no retelling.py" in project.refusal("replay", "fish.json")


def test_a_game_joins_another_panel_once_its_layout_is_whole(project):
    project.add_game(with_tools=False)
    project.append(f"{FISH}/layouts.toml", "[128x64.fish]\nface = 30\nflying = 12\n")
    assert "layouts.toml lacks: fish.card" in project.zvonek("build", "--board", OLED, "--out", "out")
    assert project.archived_games(OLED) == ["bell", "cottage"]
    project.play(CATCH_A_FISH)  # It leaves an unfinished game of fish in the flash, which the OLED cannot show.
    menu = project.play("print(json.dumps(switched_on().probe.choices))", OLED)
    assert menu == ["bell", "cottage", "just_bell", "bell_lesson", "cottage_lesson"]
    shutil.rmtree(project.root / "flash")
    project.append(f"{FISH}/layouts.toml", "card = [47, 15, 34, 34]\n")
    assert project.archived_games(OLED) == ["bell", "cottage", "fish"]
    assert project.play(CATCH_A_FISH, OLED, "cs") == [[0, 1], []]


def test_a_shared_slot_that_only_the_ladybird_has_leaves_the_other_panels_off_the_page(project):
    project.add_picture()
    project.replace("firmware/art/layouts/320x240.toml", "[poster]\n", "[poster]\nsticker = 20\n")
    project.append("firmware/art/pictures.toml", '"poster.sticker" = ["ball"]\n')
    said, offered = project.serve()
    assert offered[0] == boards.DEFAULT
    assert {boards.load(name).device_config()["display"]["width"] for name in offered} == {320}
    assert [line for line in said if OLED in line and "128x64.toml lacks poster.sticker" in line], said
    assert "lacks poster.sticker" in project.refusal("build", "--board", OLED, "--out", "out")


@pytest.mark.parametrize(
    ("name", "old", "new", "complaint"),
    [
        ("layouts.toml", "320x240", "240x320", "needs a section for the ladybird's panel, such as [320x240.fish]"),
        ("layouts.toml", "face = 56", "face = [56, 56]", "fish.face in the 320x240 layout holds a picture"),
        ("text/en.toml", "[fish.title]", "[title]", "[title] must be [fish.title]"),
        ("text/en.toml", "Catch a Fish", "Catch a Fish " * 9, "on the 320x240 panel; shorten it"),
        ("art/pictures.toml", '"fish.face"', "fish.face", "with all the quotes"),
        ("art/colour/boot.svg", "</svg>", "<text>Boot</text></svg>", "boot.svg has the words 'Boot'"),
    ],
)
def test_a_mistake_that_the_ladybird_would_show_stops_the_build(project, name, old, new, complaint):
    project.add_game(with_tools=False)
    project.replace(f"{FISH}/{name}", old, new)
    assert complaint in project.refusal("build", "--out", "out")


def test_a_new_game_is_filmed_in_a_new_language_on_a_new_board_and_replayed(project):
    project.add_game()
    project.append(f"{FISH}/layouts.toml", "[240x240.fish]\ncard = [78, 62, 84, 116]\nface = 56\nflying = 32\n")
    project.add_german()
    assert "no whole layout" in project.refusal("film", "--game", "fish", "--board", OLED, "--out", "fish.gif")
    choices = ["--game", "fish", "--players", "2", "--language", "de", "--board", manuals_board(project.root)]
    said = project.zvonek("film", *choices, "--out", "fish.gif", "--record", "fish.json")
    state = json.loads(project.zvonek("replay", "--json", "fish.json"))
    assert (state["over"], state["pile"]) == (True, [])
    assert sum(state["scores"]) > 3
    assert [int(seat) for seat in re.findall(r"seat (\d)", said)] == state["winners"]


@pytest.mark.long
def test_a_new_game_survives_a_power_cut_and_is_pulled_and_retold(project):
    project.add_game()
    seen = project.play("""
        hands = switched_on()
        hands.start("fish", [0, 2])
        press_at("fish", 2)
        hands.device.close()
        hands = switched_on()
        first = hands.scene
        while hands.scene == "paused":  # Nobody presses, so the game keeps pausing.
            hands.go_on()
            hands.wait_until(when.scene("paused", "winner") & when.SETTLED)
        print(json.dumps([first, hands.probe.result]))
    """)
    assert seen == ["paused", [[0, 2], [0, 1], [1]]]
    story = project.zvonek("replay", project.pulled())
    assert re.search(r"Yellow presses after \d+ ms\. Right: it is a fish\.", story)
    assert "The game is over: Yellow wins." in story


@pytest.mark.long
def test_the_tour_and_the_tests_know_a_new_game(project):
    project.add_game()
    project.add_german()
    tour = """
        from host_tests.firmware.scenes.test_screens import tour, unvisited_scenes
        found = tour(files, board.name, "de", True, None)
        faults = [fault for fault in found.misplaced + found.stale + unvisited_scenes(found) if "fish" in fault]
        print(json.dumps([faults, [screen for screen in found.pictures if "fish" in screen]]))
    """
    assert project.play(tour) == [[], ["fish-boot", "fish-fish", "fish-caught"]]
    on_the_ladybird = " and not ".join(["fish", *(name for name in boards.names() if name != boards.DEFAULT)])
    said = project.pytest("-v", "-k", on_the_ladybird, "host_tests/firmware", "host_tests/tools/records")
    for test in ("test_a_short_game", "test_they_finish_a_game", "test_a_whole_game_replays", "test_the_route"):
        assert re.search(rf"{test}\S*fish\S* PASSED", said), said


@pytest.mark.long
def test_an_option_is_refused_by_name_until_it_is_whole_and_then_changes_the_game_and_its_retelling(project):
    project.add_game()
    project.replace(f"{FISH}/spec.py", "import GameSpec", "import GameSpec, Option")
    project.replace(f"{FISH}/spec.py", 'FISH = GameSpec("fish", ())', f'{OPTION_LINE}FISH = GameSpec("fish", _OPTIONS)')
    refusal = project.refusal("build", "--out", "out")
    assert "the game fish does not take the option penalty" in refusal
    assert "the option penalty has no text title.penalty" in refusal

    rules = "firmware/zvonek/rules/fish.py"
    project.replace(rules, "first: int = 0) -> None:", "first=0, penalty=True):\n        self.penalty = penalty")
    project.replace(rules, "WRONG and catch", "WRONG and catch and self.penalty")
    project.replace(f"{FISH}/text/en.toml", "[fish.title]\n", '[fish.title]\npenalty = "A boot costs a fish"\n')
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

    assert "retelling.py must mention the option penalty" in project.pytest(SHIPPED, "-k", "penalty", status=1)
    last_line = '        return f"{words} The pile'
    project.replace(
        "tools/zvonek_tools/games/fish/retelling.py", last_line, indent(RETELLING_LINES, " " * 8) + last_line
    )
    assert "1 passed" in project.pytest(SHIPPED, "-k", "penalty")
    assert "A boot costs nothing." in project.zvonek("replay", "pulled.json")


@pytest.mark.long
def test_new_options_for_the_shipped_games_break_no_test_of_the_options(project):
    for game, presets in (("bell", {"quick": True}), ("cottage", {})):
        values = f'((False, "off"), (True, "on")), "{game}", {presets}'
        options = f'Option("{game}_rule", {values}), Option("{game}_pace", {values}, for_rules=False),'
        project.replace(f"firmware/zvonek/games/{game}/spec.py", "_OPTIONS = (", f"_OPTIONS = ({options}")
        titles = f'[{game}.title]\n{game}_rule = "Rule"\n{game}_pace = "Pace"'
        project.replace(f"firmware/zvonek/games/{game}/text/en.toml", f"[{game}.title]", titles)
        rules = f"firmware/zvonek/rules/{game}.py"
        keeping = f"{game}_rule=False):\n        self.{game}_rule = {game}_rule"
        project.write(rules, project.read(rules).replace("\n    ) -> None:", keeping, 1))
    tests = ["host_tests/firmware/scenes/test_options.py", "host_tests/firmware/app/test_stored_samples.py"]
    assert " passed" in project.pytest(*tests, "host_tests/tools/records")


def test_the_tour_says_that_a_shipped_board_needs_six_seats(tmp_path):
    with pytest.raises(ZvonekError, match="seats 6 players, so my-board must"):
        Tour(tmp_path, boards.load(manuals_board(tmp_path)), "en")
