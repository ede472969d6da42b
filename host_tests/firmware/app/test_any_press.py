"""How long a press lasts changes nothing, and mashing loses nothing."""

from random import Random

import pytest

from support.board_files import board_file, board_text
from support.games import complaints, stored_record, with_settings
from support.learner import take_lesson
from zvonek.catalogue import GAMES
from zvonek.rules.common import RIGHT
from zvonek.spec import COMMON_OPTIONS
from zvonek_dev.hands import Hands
from zvonek_tools import boards
from zvonek_tools.build import build
from zvonek_tools.film.rigged import stored
from zvonek_tools.games.bell.players import INVITED
from zvonek_tools.probe import Value, when
from zvonek_tools.virtual.handheld import Handheld

BUTTONS = [0, 2, 4]
OPTIONS = [option.key for option in (*COMMON_OPTIONS, *(option for spec in GAMES for option in spec.options))]
CARD_APPEARED = Value[int]("app.scene.play.referee.appeared")


def race(hands, seats, chance):
    """Have these seats answer the table, in a random order and at exact times, and wait for the verdict."""
    for rank, seat in enumerate(chance.sample(seats, len(seats))):
        at_ms = hands.probe.card_appeared_ms + 1000 + 60 * rank + 0.02
        assert hands.reach(BUTTONS[seat], hands.press_ms, at_ms - hands.device.now_us / 1000)
    hands.wait_until(~when.LIVE)


def act_in_the_bell_game(hands, chance):
    rules = hands.probe.rules
    if hands.probe.read(INVITED):
        hands.wait(500)
        hands.tap(BUTTONS[rules.turn])
        hands.wait(1200)  # A slow press is still down, and the others do not take advantage of that.
    elif rules.verdict() == RIGHT:
        race(hands, [seat for seat in range(3) if not rules.out[seat]], chance)
    else:
        hands.wait_until(~when.scene("bell") | ~when.rules("turn").equals(rules.turn) | INVITED)


def act_in_the_cottage_game(hands, chance):
    rules, appeared = hands.probe.rules, hands.probe.read(CARD_APPEARED)
    if rules.phase == "alarm":
        race(hands, [seat for seat in range(3) if seat != rules.turn], chance)
        return
    if not rules.over and chance.random() < (0.5 if rules.turned or rules.phase == "dove" else 1):
        hands.wait(2500)
        hands.tap(BUTTONS[rules.turn])
    hands.wait_until(~when.scene("cottage") | ~when.LIVE | ~CARD_APPEARED.equals(appeared))


def without(key, data):
    """Leave out measured times, which may differ by a tick of the clock."""
    return {name: value for name, value in data.items() if name != key}


def an_evening(built, press_ms):
    """From a new handheld's power-on, take both lessons and play both games. Return all that came of it."""
    with Handheld(built(), boards.load(boards.DEFAULT), seed=3) as device:
        hands, chance = Hands(device), Random(1)
        hands.press_ms = press_ms
        hands.switch_on("cs")
        results = [len(take_lesson(hands, game)) for game in ("bell", "cottage")]
        for game, act in (("bell", act_in_the_bell_game), ("cottage", act_in_the_cottage_game)):
            hands.start(game, BUTTONS, {2: 1}, first=2, even=True)
            hands.pause()
            hands.go_on()
            while hands.scene == game:
                hands.wait_until(~when.scene(game) | when.LIVE)
                if hands.scene == game:
                    act(hands, chance)
            hands.wait_for("winner")
            results += [hands.probe.result, without("notes", stored_record(device.storage))]
            hands.wait_for("standings")
            hands.go_back()
        assert complaints(device) == []
        return [*results, without("learnt", stored(device.storage, "settings")[0])]


def test_presses_of_60_ms_and_of_2_s_take_both_lessons_and_play_both_games_to_the_same_result(built):
    brisk, slow = an_evening(built, 60), an_evening(built, 2000)
    assert brisk == slow
    assert min(len(brisk[index]["moves"]) for index in (3, 5)) > 50


def mash_for_ten_minutes(hands, chance):
    """Mash every seat's button, with presses of 50 ms to 2.5 s. Return the scenes in the order in which they showed."""
    device, scenes = hands.device, [hands.scene]
    end_ms, seats = device.now_ms + 600_000, len(device.board.buttons.seats)
    free_at = [device.now_ms + 100] * seats
    while device.now_ms < end_ms:
        for button in range(seats):
            while free_at[button] < device.now_ms + 1000:
                length_ms = chance.choice((50, 90, 200, 750, 2500))
                device.press(button, length_ms, max(0, free_at[button] - device.now_ms))
                free_at[button] = (
                    max(free_at[button], device.now_ms) + length_ms + chance.choice((60, 200, 400, 900, 3000))
                )
        device.run(250)
        if hands.scene not in ("", scenes[-1]):
            scenes.append(hands.scene)
    return scenes


@pytest.fixture(scope="module", params=["the ladybird", "two buttons"])
def board(request, built, tmp_path_factory):
    if request.param == "the ladybird":
        return {"built": built}
    folder = tmp_path_factory.mktemp("two")
    path = board_file(folder, board_text(seats=[4, 13], menu=None))
    build(boards.load(path), folder / "build")
    return {"built": lambda board: folder / "build", "board": path}


@pytest.mark.parametrize("begins_in", ["menu", "bell", "cottage"])
def test_ten_minutes_of_mashing_neither_quit_a_game_nor_change_an_option(board, begins_in):
    settings = {"even": True, "language": "cs", "record": 150}
    with with_settings(settings=settings, pictures=False, **board) as hands:
        if begins_in != "menu":
            hands.start(begins_in, [0, 1])
            hands.pause()
        scenes = mash_for_ten_minutes(hands, Random(begins_in))
        now = hands.probe.settings
    assert {key: value for key, value in now.items() if key in (*OPTIONS, *settings)} == settings
    assert not {"options", "pause_options"} & {*scenes}
    in_a_game = False
    for scene in scenes:
        in_a_game = scene in ("bell", "cottage", "paused") or (in_a_game and scene != "winner")
        assert not (in_a_game and scene == "menu"), scenes
    assert begins_in == "menu" or begins_in in scenes
    assert len(scenes) > 1
