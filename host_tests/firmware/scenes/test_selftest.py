"""The self-test shows a parent what is wired or configured wrongly."""

import contextlib

import numpy as np
import pytest

from support.games import heard, notes_heard, switched_on
from support.glass import share_of, stale_strips
from support.reading import names_on
from zvonek.draw.palette import GOLD, SEATS
from zvonek.ui import tunes
from zvonek_dev.hands import Hands
from zvonek_tools import boards
from zvonek_tools.virtual.handheld import Handheld

# These are bits of the panel's MADCTL register.
ROWS_UP, COLUMNS_BACK, AXES_SWAPPED, BLUE_FIRST = 0x80, 0x40, 0x20, 0x08


@contextlib.contextmanager
def first_boot(built, board=boards.DEFAULT, **options):
    with Handheld(built(board), boards.load(board), **options) as device:
        hands = Hands(device)
        hands.wait_for("language")
        hands.choose("cs")
        assert hands.scene == "selftest"
        yield hands


@pytest.fixture(scope="module")
def sound_card(built):
    with first_boot(built) as hands:
        return hands.device.picture()


def lit_edges(picture):
    pixels = np.asarray(picture).min(axis=-1) > 180
    return [bool(edge.all()) for edge in (pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1])]


@pytest.mark.parametrize("board", boards.names())
def test_the_card_has_a_whole_frame_and_the_speaker_rings(built, board):
    with first_boot(built, board) as hands:
        hands.wait(500)
        assert lit_edges(hands.device.picture()) == [True] * 4
        assert heard(hands.device, tunes.BELL)


@pytest.mark.parametrize("board", [boards.DEFAULT, "devkit-sh1106"])
def test_the_caption_takes_turns_with_one_that_says_where_a_picture_is_cured(built, board):
    with first_boot(built, board) as hands:
        first = hands.device.picture()
        hands.wait(4000)
        assert stale_strips(hands.device) == []
        assert "cure.picture" in names_on(hands.device)
        hands.wait(4000)
        assert hands.device.picture() == first


@pytest.mark.parametrize(
    ("buttons", "ends_ms"), [(["menu"], 2000), ([*range(6)], 20_000), ([2], 20_000), (["menu", *range(6)], 2000)]
)
def test_it_ends_soon_after_the_menu_button_or_the_last_button_and_later_after_any_other(built, buttons, ends_ms):
    with first_boot(built) as hands:
        assert "band.selftest" in names_on(hands.device)
        for button in buttons:
            hands.tap(button)
        assert [tag.mark == "tick" for tag in hands.probe.tags] == [button in buttons for button in range(6)]
        hands.wait(ends_ms - 400)
        assert hands.scene == "selftest"
        hands.wait_for("menu", 600)


def test_it_is_in_the_menu_too_and_beeps_though_the_sound_is_off(built):
    with switched_on(built) as hands:
        hands.set_options(sound="off")
        hands.open_options()
        since_ms = hands.device.now_ms
        hands.choose("selftest")
        hands.wait(500)
        assert hands.scene == "selftest"
        assert heard(hands.device, tunes.BELL, since_ms)
        hands.try_every_button()
        assert hands.scene == "menu"


def test_each_button_lights_up_in_its_colour_with_a_note_of_its_own(built):
    with first_boot(built) as hands:
        device = hands.device
        hands.wait(600)
        since_ms = device.now_ms
        for button, colour in [*enumerate(SEATS), ("menu", GOLD)]:
            dark = device.picture()
            device.press(button, 300)
            hands.wait(250)
            assert share_of(device.picture(), colour) > share_of(dark, colour) + 0.005
            hands.wait(400)
            assert share_of(device.picture(), colour) < share_of(dark, colour) + 0.002
        assert len(set(notes_heard(device, since_ms))) == 7


@pytest.mark.parametrize(("button", "name"), [(4, "5"), ("menu", "menu")])
def test_a_stuck_button_is_named_and_does_not_end_the_test(built, sound_card, button, name):
    with first_boot(built, held=[button]) as hands:
        lit = hands.device.picture()
        hands.wait(3500)
        assert hands.device.console.splitlines() == [f"Button {name} is stuck down: check its wire."]
        assert hands.device.picture() != lit
        hands.device.up(button)
        hands.wait(500)
        assert hands.device.picture() == sound_card


@pytest.mark.parametrize("offset", [[40, 53], [0, 1], [1, 0]])
def test_a_wrong_offset_breaks_the_frame(built, offset):
    with first_boot(built, "t-display", glass={"offset": shifted("t-display", offset)}) as hands:
        assert False in lit_edges(hands.device.picture())


def shifted(board, by):
    return [start - step for start, step in zip(boards.load(board).glass["offset"], by, strict=True)]


@pytest.mark.parametrize(
    "bits", [ROWS_UP, COLUMNS_BACK, ROWS_UP | COLUMNS_BACK, AXES_SWAPPED | COLUMNS_BACK, BLUE_FIRST]
)
def test_a_wrong_rotation_mirror_or_colour_order_changes_the_card_plainly(built, sound_card, bits):
    with first_boot(built, glass={"madctl": boards.load(boards.DEFAULT).glass["madctl"] ^ bits}) as hands:
        assert changed_share(hands.device.picture(), sound_card) > 0.05


def test_so_does_a_wrong_inversion(built, sound_card):
    with first_boot(built, glass={"inverted": not boards.load(boards.DEFAULT).glass["inverted"]}) as hands:
        assert changed_share(hands.device.picture(), sound_card) > 0.9


def changed_share(one, other):
    return (abs(np.asarray(one, int) - np.asarray(other, int)).max(axis=-1) > 60).mean()
