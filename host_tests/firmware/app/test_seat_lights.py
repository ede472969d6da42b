"""The WS2812s in the buttons: whose colour, whose turn, who won, and nothing that the screen does not tell."""

import pytest

from support.board_files import board_file, board_text
from support.drivers import with_drivers
from support.games import bell_game, cottage_game, short_game, switched_on
from zvonek_tools import boards
from zvonek_tools.build import build
from zvonek_tools.film.family import Family
from zvonek_tools.game_list import NAMES as GAMES

_BRIGHT = 30  # of 255; the default brightness is a quarter


@pytest.fixture(scope="module")
def lit(tmp_path_factory):
    """The arguments that put a game on a board with lights, and with a backlight that is on when low."""
    folder = tmp_path_factory.mktemp("lights")
    path = board_file(folder, board_text(display__light_on_low="true") + "[lights]\npin = 33\n")
    build(boards.load(path), folder / "build")
    return {"built": lambda board: folder / "build", "board": path}


def colours(device):
    chain = device.lights[-1][1]
    return [(chain[at + 1], chain[at], chain[at + 2]) for at in range(0, len(chain), 3)]


def levels(device):
    """For each button: off, a glow or bright."""
    return "".join("#" if max(colour) > _BRIGHT else "o" if any(colour) else "." for colour in colours(device))


def test_in_a_menu_each_glows_in_its_colour_until_the_screen_dims(lit):
    with switched_on(**lit, pictures=False) as hands:
        red, blue, yellow, green, white, purple = colours(hands.device)
        assert (red[1:], green[::2], yellow[2], purple[1], len(set(white))) == ((0, 0), (0, 0), 0, 0, 1)
        assert blue[2] > blue[1] > blue[0]
        assert levels(hands.device) == "oooooo"
        hands.wait(31_000)
        assert levels(hands.device) == "......"
        hands.wait(100_000)
        assert (hands.device.asleep, levels(hands.device)) == (True, "......")
        hands.device.press(0)
        hands.wait(1500)
        assert levels(hands.device) == "oooooo"


def test_no_button_invites_a_ring_and_the_winner_of_a_race_shines(lit):
    with bell_game(lit["built"], "BP", "BP", "L", board=lit["board"], buttons=[0, 2, 5]) as game:
        seen = []
        for _ in range(2):
            game.deal()
            game.run(30)
            seen.append(levels(game.device))
        game.press(0, after_ms=300)
        game.until_verdict()
        game.run(100)
        assert [*seen, levels(game.device)] == ["o.o..o", "o.o..o", "#.o..o"]


def test_a_button_shines_only_while_its_press_would_turn_a_card(lit):
    with bell_game(lit["built"], "B", "P", board=lit["board"], pace={"by_hand": True}) as game:
        seen = []
        for seat in (0, 1):
            game.run(1500)
            seen.append(levels(game.device))
            game.run(1000)
            seen.append(levels(game.device))
            game.press(seat)
        assert seen == ["oo....", "#o....", "oo....", "o#...."]


def test_a_guarded_card_does_to_the_lights_what_a_safe_one_does(lit):
    def after_turning(card):
        with cottage_game(lit["built"], f"{card} star star", board=lit["board"]) as game:
            game.until_live()
            game.turn(0)
            game.run(1400)
            return [chain for _, chain in game.device.lights], levels(game.device)

    assert after_turning("heart") == after_turning("star")
    assert after_turning("heart")[1] == "#oo..."


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_ends_with_only_its_winners_lit_and_no_write_is_long(lit, name):
    with short_game(lit["built"], name, 6, board=lit["board"], tempo=1500, handheld={"trace": True}) as game:
        family = Family(game.hands)
        while family.act():
            pass
        game.hands.wait_for("winner")
        game.run(200)
        winners = game.probe.result.winners
        assert levels(game.device) == "".join("#" if seat in winners else "." for seat in range(6))
        assert game.device.brightness == 100
        writes = [event for event in game.device.trace if event.kind == "seat lights"]
        assert 3 < len(writes) < 100
        assert max(event.duration_us for event in writes) < 500


def test_only_a_change_is_sent_and_it_allocates_nothing(tmp_path):
    board = boards.load(
        board_file(tmp_path, board_text() + '[lights]\npin = 33\ncolour_order = "RGB"\nbrightness = 100')
    )
    script = """
        from zvonek.hw.lights import Lights
        lights = Lights(config["lights"], 2)
        while True:
            time.sleep_ms(10)
            lights.show(0, 1 + time.ticks_ms() // 500 % 2)
    """
    with with_drivers(tmp_path, board, script) as device:
        device.run(750)
        device.lights.clear()
        with device.heap_locked():
            device.run(1000)
    assert [chain.hex() for _, chain in device.lights] == ["ff0000000000", "0000000028ff"]
