"""The display drivers, against the virtual board's panels."""

from textwrap import dedent

import pytest
from PIL import Image, ImageOps

from support.board_files import ST7735, changed_board
from support.drivers import with_drivers
from zvonek_tools import boards
from zvonek_tools.boards.controllers import OLEDS
from zvonek_tools.virtual.handheld import FirmwareError

OPEN = """
from zvonek.hw.panels.panel import open_driver
panel = open_driver(config["display"])
"""

# The script draws three patches that no rotation or mirroring maps onto themselves. The second shares its rows with the
# first, and the third its columns with the second, which catches a driver that wrongly skips setting either.
DRAW = """
patches = ((0, 0, b"\\xf8\\x00"), (panel.width - 16, 0, b"\\x07\\xe0"), (panel.width - 16, 16, b"\\x00\\x1f"))
patches = [(x, y, b"\\xff" * 8 if panel.mono else colour * 64) for x, y, colour in patches]
def draw():
    for index in range(3):
        x, y, half = patches[index]
        panel.window(x, y, 16, 8)
        panel.write(half)
        panel.write(half)
"""
SHOW = OPEN + DRAW + "draw()\npanel.light(100)\n"


def card(board):
    width = board.display.width
    image = Image.new("RGB", (width, board.display.height))
    for x, y, colour in ((0, 0, "#ff0000"), (width - 16, 0, "#00ff00"), (width - 16, 16, "#0000ff")):
        image.paste("white" if board.display.controller in OLEDS else colour, (x, y, x + 16, y + 8))
    return image


def shown(folder, board, script=SHOW, **options):
    with with_drivers(folder, board, script, **options) as handheld:
        handheld.run(1500)
        return handheld.picture()


@pytest.fixture(params=boards.names())
def board(request):
    return boards.load(request.param)


def test_every_pixel_lands_in_its_place_with_no_noise_round_it(tmp_path, board):
    assert shown(tmp_path, board) == card(board)


@pytest.mark.parametrize(
    ("base", "changes"),
    [
        ("devkit-st7789", {"cs": None}),
        ("devkit-st7789", {"rst": None, "light": None}),
        ("devkit-st7789", {"width": 320}),
        ("devkit-st7789", {"sck": 17, "mhz": 26.67}),
        ("devkit-ssd1306", {"display__rst": 16, "address": "0x3D", "khz": 100}),
        ("devkit-ssd1306", {"rotation": 180}),
        ("devkit-sh1106", {"rotation": 180, "khz": 100}),
        *[("devkit-st7789", ST7735 | {"display__tab": f'"{tab}"'}) for tab in ("black", "red", "green")],
        ("devkit-st7789", ST7735 | {"display__tab": '"green"', "rotation": 180}),
    ],
)
def test_other_modules_work_from_their_own_files(tmp_path, base, changes):
    board = changed_board(tmp_path, base, **changes)
    assert shown(tmp_path, board) == card(board)


@pytest.mark.parametrize("inverted", [True, False])
def test_both_revisions_of_the_m5stack_show_true_colours(tmp_path, inverted):
    board = boards.load("m5stack-basic")
    assert shown(tmp_path, board, glass={"inverted": inverted}) == card(board)


def turned(degrees):
    return lambda image: image.rotate(-degrees)


def red_for_blue(image):
    return Image.merge("RGB", image.split()[::-1])


@pytest.mark.parametrize(
    ("base", "changes", "symptom"),
    [
        ("devkit-st7789", {"invert": "false"}, ImageOps.invert),
        ("devkit-ili9341", {"invert": "true"}, ImageOps.invert),
        ("devkit-st7789", {"colour_order": '"bgr"'}, red_for_blue),
        ("devkit-ili9341", {"colour_order": '"rgb"'}, red_for_blue),
        *[("devkit-st7789", {"rotation": degrees}, turned(degrees)) for degrees in (90, 180, 270)],
        *[(name, {"rotation": 180}, turned(180)) for name in ("t-display", "m5stack-basic")],
        *[(name, {"display__mirror": "true"}, ImageOps.mirror) for name in ("devkit-st7789", "t-display")],
    ],
)
def test_a_key_that_is_wrong_for_the_glass_shows_as_the_guide_says(tmp_path, base, changes, symptom):
    right = boards.load(base)
    assert shown(tmp_path, changed_board(tmp_path, base, **changes), glass=right.glass) == symptom(card(right))


def test_too_large_an_offset_moves_the_picture_right_and_down_and_bares_noise(tmp_path):
    right = boards.load("t-display")
    picture = shown(tmp_path, changed_board(tmp_path, "t-display", display__offset=[43, 55]), glass=right.glass)
    assert picture.crop((3, 2, 240, 135)) == card(right).crop((0, 0, 237, 133))
    assert len(picture.crop((0, 0, 240, 2)).getcolors(480)) > 10


def test_a_green_tab_taken_for_a_black_one_shifts_the_picture_and_swaps_its_colours(tmp_path):
    green = changed_board(tmp_path, **ST7735, display__tab='"green"')
    picture = shown(tmp_path, changed_board(tmp_path, **ST7735), glass=green.glass)
    assert picture.crop((0, 0, 159, 126)) == red_for_blue(card(green)).crop((1, 2, 160, 128))
    assert len(picture.crop((0, 126, 160, 128)).getcolors(320)) > 10


def test_the_sh1106_carries_one_write_over_the_end_of_a_page(tmp_path):
    script = (
        OPEN + "panel.window(101, 8, 5, 24)\npanel.write(b'\\xff' * 7)\npanel.write(b'\\xff' * 8)\npanel.light(100)"
    )
    picture = shown(tmp_path, boards.load("devkit-sh1106"), script)
    assert (picture.getbbox(), dict(map(reversed, picture.getcolors()))[255, 255, 255]) == ((101, 8, 106, 32), 5 * 24)


def test_the_sh1106_is_not_mistaken_for_an_ssd1306(tmp_path):
    with pytest.raises(FirmwareError, match="is the SSD1306's"):
        shown(tmp_path, boards.load("devkit-ssd1306"), glass={"controller": "sh1106"})


def test_the_st7735_cannot_follow_40_mhz(tmp_path):
    with pytest.raises(FirmwareError, match="cannot follow a clock of 40000000 Hz"):
        shown(tmp_path, changed_board(tmp_path, **ST7735), 'config["display"]["hz"] = 40_000_000' + SHOW)


@pytest.mark.parametrize(("key", "brightness"), [("true", [100, 20, 0]), ("false", [0, 80, 0])])
def test_a_backlight_that_is_on_when_low_needs_its_key(tmp_path, key, brightness):
    board = changed_board(tmp_path, display__light_on_low=key)
    script = OPEN + "for percent in (100, 20, 0):\n panel.light(percent)\n done = percent\n time.sleep_ms(100)"
    with with_drivers(tmp_path, board, script, glass={"light_on_low": True}) as handheld:
        seen = []
        for percent in (100, 20, 0):
            handheld.run_until(f"done == {percent}")
            seen.append(handheld.brightness)
    assert seen == brightness


def test_it_is_dark_until_lit_and_again_from_sleep_until_lit(tmp_path, board):
    moves = ("draw()", "panel.light(100)", "panel.light(20)", "panel.sleep()", "panel.wake()", "panel.light(100)")
    script = OPEN + DRAW + "".join(f"{move}\ndone = {n}\ntime.sleep_ms(500)\n" for n, move in enumerate(moves))
    with with_drivers(tmp_path, board, script) as handheld:
        brightness = []
        for move in range(len(moves)):
            handheld.run_until(f"done == {move}")
            brightness.append(handheld.brightness)
        assert brightness == [0, 100, 20, 0, 0, 100]
        assert handheld.picture() == card(board)


def test_drawing_allocates_nothing_and_no_write_is_too_long(tmp_path, board):
    script = SHOW + dedent("""
        longest = bytes(panel.max_write)
        while True:
            time.sleep_ms(10)
            draw()
            panel.light(100)
            panel.window(0, 0, panel.width, panel.height)
            panel.write(longest)
    """)
    with with_drivers(tmp_path, board, script) as handheld:
        handheld.run(1000)
        handheld.counters(reset=True)
        with handheld.heap_locked():
            handheld.run(100)
        limit_us = 3000 if board.display.controller in OLEDS else 1000
        assert limit_us / 2 < handheld.counters().longest_bus_write_us <= limit_us


def test_a_missing_oled_is_named_with_its_pins(tmp_path):
    with pytest.raises(FirmwareError, match=r"No OLED answers at address 0x3C.*GPIO 21.*GPIO 22"):
        shown(tmp_path, boards.load("devkit-ssd1306"), panel_fitted=False)
