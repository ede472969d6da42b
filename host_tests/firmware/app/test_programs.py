"""The menus, a game, its pause and a lesson each run in a fresh interpreter, and players see no reset."""

import json

import pytest

from support import routes
from support.games import short_game, switched_on, with_settings
from support.stores import files_in
from zvonek.catalogue import GAMES
from zvonek.engine.evener import MOST_MS
from zvonek.engine.setup import PEOPLE
from zvonek.spec import COMMON_OPTIONS
from zvonek_dev.hands import Hands
from zvonek_dev.rigging import altered_main
from zvonek_tools import boards
from zvonek_tools.film.family import Family
from zvonek_tools.film.rigged import stored
from zvonek_tools.probe import when
from zvonek_tools.probe.probe import STALE_BYTES
from zvonek_tools.virtual import costs
from zvonek_tools.virtual.handheld import Handheld

RTC_BYTES = 2048
PANELS = [boards.DEFAULT, "devkit-ssd1306", "devkit-sh1106", "devkit-st7735", "m5stack-basic", "s3-st7789"]


def loaded(hands):
    return set(hands.device.peek("[name for name in sys.modules if name.startswith('zvonek.')]"))


def test_each_program_holds_only_its_own_code(built):
    menus, lesson, game = "zvonek.scenes.home", "zvonek.games.bell.lesson", "zvonek.games.cottage.view"
    pause = "zvonek.scenes.paused"
    every = {menus, lesson, game, pause, "zvonek.games.bell.view", "zvonek.games.cottage.lesson"}
    with switched_on(built, pictures=False) as hands:
        for scene, module in (("bell_lesson", lesson), ("menu", menus), ("cottage", game), ("paused", pause)):
            routes.go_to(hands, scene)
            assert loaded(hands) & every == {module}


def test_a_soft_reset_gives_the_whole_heap_back(built):
    with switched_on(built, pictures=False) as hands:
        hands.device.counters(reset=True)
        in_use = []
        for _ in range(3):
            routes.go_to(hands, "paused")
            routes.to_menu(hands)
            in_use.append(hands.probe.heap_in_use())
        assert hands.device.counters().soft_resets == 9
    assert max(in_use) - min(in_use) <= STALE_BYTES


@pytest.mark.parametrize("board", PANELS)
def test_between_two_programs_the_panel_keeps_its_light_and_gets_only_the_next_picture(built, board):
    with switched_on(built, board, trace=True) as hands:
        device = hands.device
        hands.wait(5000)
        device.counters(reset=True)
        seen = len(device.trace)
        device.down(hands.find("bell_lesson"))
        hands.wait_until(when.LEAVING)
        assert device.brightness == 100
        before, leaving = device.picture(), len(device.trace)
        hands.wait_until(when.scene("bell_lesson"))
        assert (device.brightness, device.counters().soft_resets) == (100, 1)
        assert device.picture() != before
        assert [event for event in device.trace[seen:] if event.kind in ("light", "reset")] == []
        pixel_bytes = sum(event.value for event in device.trace[leaving:] if event.kind == "pixels")
        width, height = hands.probe.screen_size
        whole_screen = width * height // 8 if "i2c" in device.board.device_config()["display"] else width * height * 2
        assert whole_screen <= pixel_bytes <= whole_screen * 1.2, "a splash or a black screen would add to it"


def test_a_dimmed_backlight_does_not_go_dark_in_a_reset(built):
    with switched_on(built, trace=True, may_fail=True) as hands:
        hands.wait(31_000)
        assert 0 < hands.device.brightness < 100
        seen = len(hands.device.trace)
        hands.device.raise_exception()
        hands.wait_for("sorry")
        assert [event.value for event in hands.device.trace[seen:] if event.kind == "light"] == [65535]


@pytest.mark.parametrize("game", routes.GAMES)
def test_a_whole_game_its_result_and_a_second_game_need_no_flash(built, game):
    with with_settings(built, {"rounds": 10}, pictures=False) as hands:
        before = files_in(hands.device.storage)
        hands.device.fill_flash()
        hands.set_options(sound="off", even="even_on")
        hands.start(game, [0, 2, 4])
        Family(hands).play_to_the_winner()
        assert hands.probe.result.buttons == [0, 2, 4]
        hands.wait_for("standings")
        hands.tap(0)
        hands.wait_for(game)
        assert hands.probe.setup["even"]
        assert hands.probe.setup["learnt"]
        assert hands.device.tones[-1].time_us < 20_000_000, "the sound stays off"
        assert files_in(hands.device.storage) == before
        hands.device.fill_flash(False)
        hands.pause()
        settings = stored(hands.device.storage, "settings")[0]
        assert (settings["sound"], settings["party"]["game"], len(settings["learnt"])) == (False, game, 3)


def longest_value(option):
    return max(dict(option.values), key=lambda value: len(json.dumps(value)))


def test_the_largest_handover_fits_the_rtcs_memory():
    """A game of six has ended, and the flash has been full since the handheld was new."""
    faces, row = sorted(PEOPLE, key=len)[-6:], [MOST_MS, 2 * MOST_MS, 4, -1000, -500]
    options = {
        spec.name: {option.key: max(dict(option.values), key=lambda v: len(json.dumps(v))) for option in spec.options}
        for spec in GAMES
    }
    game = max(options, key=lambda name: len(json.dumps(options[name])))
    party = {"game": game, "buttons": [5] * 6, "bots": [0] * 6, "ages": [2] * 6, "first": 0, "faces": faces}
    setup = party | {"tempo": 2000, "even": False, "options": options[game], "pace": {}, "learnt": [row] * 6}
    settings = {key: value for each in options.values() for key, value in each.items()}
    settings |= {option.key: False for option in COMMON_OPTIONS} | {"language": "cs", "record": 1000}
    settings |= {"greets": False, "greeted": False, "family": 0xFFFFFF, "greeting": 0xFFFFFF}
    settings["wired"] = [2, 3, 4, 5, 6]
    settings |= {"faces": faces, "ages": dict.fromkeys(PEOPLE, 2), "party": party}
    settings |= {"learnt": {face: {"age": 2, "row": row} for face in PEOPLE}, "rivals": None}
    request = ["ending", {"ended": setup, "figures": [[100] * 6, [5] * 6, [100] * 6, [1000] * 6]}]
    handover = {"request": request, "failures": 0, "settings": settings, "photos": [100_000] * len(PEOPLE)}
    handover["cure"] = {"driver": "ili9341", "madctl": 0xE8, "offset": [80, 80], "invert": False}
    assert len(json.dumps(handover, separators=(",", ":"))) <= RTC_BYTES


def test_ctrl_c_at_any_moment_of_a_restart_reaches_the_repl(built):
    reset_ms = costs.SOFT_RESET_US / 1000
    for after_ms in (0, reset_ms / 2, reset_ms - 1, reset_ms + 2, reset_ms + 20, reset_ms + 100):
        with switched_on(built, pictures=False) as hands:
            hands.wait(400)
            hands.device.down(hands.find("bell_lesson"))
            hands.wait_until(when.LEAVING)
            hands.device.ctrl_c(after_ms)
            assert hands.device.ending == "interrupted", after_ms


def test_ctrl_c_in_a_race_leaves_the_collector_on_for_the_repl(built):
    with short_game(built, "bell", 2, handheld={"pictures": False}) as game:
        assert not game.device.peek("__import__('gc').isenabled()")
        game.device.ctrl_c()
        assert game.device.peek("__import__('gc').isenabled()")


@pytest.mark.parametrize("broken", ["board.panel.window = None", "sys.modules['zvonek.programs.menus'] = board"])
def test_a_crash_at_each_start_cannot_cause_a_loop_of_resets(built, tmp_path, broken):
    entry = altered_main(built(), tmp_path, broken)
    with Handheld(built(), boards.load(boards.DEFAULT), entry=entry, may_fail=True, pictures=False) as device:
        device.run(600_000)
        assert 2 <= device.counters().soft_resets <= 3
        assert device.ending == "returned" or Hands(device).scene == "asleep"
