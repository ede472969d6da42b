"""Reading board files: what they may say, and the message for each thing that they may not."""

import json
import re
from contextlib import suppress

import pytest

from support.board_files import ST7735, board_file, board_text, changed_board
from zvonek_tools import boards
from zvonek_tools.errors import ZvonekError
from zvonek_tools.tomlfile import MAX_BYTES

REFERENCE = boards.load(boards.DEFAULT).device_config()


def test_the_boards_load_with_no_warning():
    assert len(boards.names()) >= 6
    assert boards.names()[0] == boards.DEFAULT
    for board in map(boards.load, boards.names()):
        assert board.warnings == ()
        assert json.loads(json.dumps(board.device_config())) == board.device_config()


@pytest.mark.parametrize(("name", "built_in"), [("t-display", [35, 0]), ("m5stack-basic", [37, 38, 39])])
def test_built_in_buttons_come_first_and_the_others_are_optional(name, built_in):
    buttons = boards.load(name).device_config()["buttons"]
    assert buttons["seats"][: len(built_in)] == built_in
    assert buttons["optional"] == list(range(len(built_in), 7))


@pytest.mark.parametrize(
    ("seats", "places"),
    [
        ([4, 13], [1, 4]),
        ([4, 13, 14], [0, 2, 4]),
        ([4, 13, 14, 25], [0, 2, 3, 5]),
        ([4, 13, 14, 25, 26], [0, 1, 2, 3, 5]),
    ],
)
def test_fewer_seats_spread_round_the_table(tmp_path, seats, places):
    assert changed_board(tmp_path, seats=seats).device_config()["buttons"]["places"] == places


def test_menu_and_speaker_are_optional(tmp_path):
    config = boards.load(board_file(tmp_path, board_text(menu=None).partition("[speaker]")[0])).device_config()
    assert (config["buttons"]["menu"], config["speaker"]) == (None, None)


def test_a_display_with_no_cs_gets_a_clock_that_rests_high(tmp_path):
    assert REFERENCE["display"]["polarity"] == 0
    assert changed_board(tmp_path, cs=None).device_config()["display"]["polarity"] == 1


def test_optional_buttons_are_named_by_their_pins(tmp_path):
    assert REFERENCE["buttons"]["optional"] == []
    assert changed_board(tmp_path, buttons__optional=[27, 0]).device_config()["buttons"]["optional"] == [5, 6]


@pytest.mark.parametrize(
    ("optional", "complaint"),
    [([33], "GPIO 33, which is neither a seat nor the menu button"), ([13, 14, 25, 26, 27], "must leave two seats")],
)
def test_optional_names_only_buttons_that_can_be_spared(tmp_path, optional, complaint):
    with pytest.raises(ZvonekError, match=complaint):
        changed_board(tmp_path, buttons__optional=optional)


# The expected register values are those that the common drivers for these modules use.
@pytest.mark.parametrize(
    ("base", "rotation", "madctl", "offset"),
    [
        ("devkit-st7789", 0, 0x00, [0, 0]),
        ("devkit-st7789", 90, 0x60, [0, 0]),
        ("devkit-st7789", 180, 0xC0, [0, 80]),
        ("devkit-st7789", 270, 0xA0, [80, 0]),
        ("t-display", 0, 0x60, [40, 53]),
        ("t-display", 180, 0xA0, [40, 52]),
        ("devkit-ili9341", 0, 0x28, [0, 0]),
        ("devkit-ili9341", 180, 0xE8, [0, 0]),
        ("m5stack-basic", 0, 0x08, [0, 0]),
        ("m5stack-basic", 180, 0xC8, [0, 0]),
    ],
)
def test_the_offset_follows_the_rotation(tmp_path, base, rotation, madctl, offset):
    display = changed_board(tmp_path, base, rotation=rotation).device_config()["display"]
    assert (display["madctl"], display["offset"]) == (madctl, offset)


@pytest.mark.parametrize(("mhz", "hz"), [(40, 40e6), (39, 80e6 // 3), (26.6, 80e6 // 3), (25, 20e6), (8, 8e6)])
def test_the_bus_speed_is_one_that_the_chip_can_make(tmp_path, mhz, hz):
    assert changed_board(tmp_path, mhz=mhz).display.hz == hz


def test_each_pair_of_native_pins_gets_its_own_bus(tmp_path):
    assert REFERENCE["display"]["spi"] == 2
    assert changed_board(tmp_path, sck=14, mosi=13, seats=[4, 25]).device_config()["display"]["spi"] == 1


@pytest.mark.parametrize(
    ("tab", "rotation", "madctl", "offset"),
    [("black", 0, 0xA0, [0, 0]), ("red", 0, 0xA8, [0, 0]), ("green", 0, 0xA8, [1, 2]), ("green", 180, 0x68, [1, 2])],
)
def test_the_st7735s_tab_sets_its_offset_and_colour_order(tmp_path, tab, rotation, madctl, offset):
    display = changed_board(tmp_path, **ST7735, display__tab=f'"{tab}"', rotation=rotation).device_config()["display"]
    assert (display["madctl"], display["offset"]) == (madctl, offset)


@pytest.mark.parametrize("pin", [12, -1])
def test_miso_from_a_wiring_table_changes_nothing(tmp_path, pin):
    board = changed_board(tmp_path, display__miso=pin)
    assert (board.device_config(), board.warnings) == (REFERENCE, ())


def test_the_lights_pin_is_checked_like_any_other(tmp_path):
    with pytest.raises(ZvonekError, match=r"lights\.pin: GPIO 4 is used twice"):
        boards.load(board_file(tmp_path, board_text() + "[lights]\npin = 4"))


def test_the_t_display_s3_is_refused_by_name_with_the_reason():
    with pytest.raises(ZvonekError, match=r"parallel bus.*nearest choice"):
        boards.load("T-Display-S3")


FAULTS = [
    ({"rotation": None, "display__rotaton": 0}, "display.rotaton", "Did you mean rotation?"),
    ({"colour_order": None, "display__color_order": '"rgb"'}, "display.color_order", "Did you mean colour_order?"),
    ({"driver": None, "display__drivr": '"st7789"'}, "display.drivr", "Did you mean driver?"),
    ({"dc": None, "display__cd": 21}, "display.cd", "Did you mean dc?"),
    ({"light": None, "display__blk": 19}, "display.blk", "Did you mean light?"),
    ({"seats": None, "buttons__seat": [4, 13]}, "buttons.seat", "Did you mean seats?"),
    ({"buttons__xyzzy": 1}, "buttons.xyzzy", "The keys here are: seats"),
    ({"speaker__rotation": 180}, "speaker.rotation", "belongs under [display]"),
    ({"base": "devkit-ssd1306", "display__dc": 19}, "display.dc", "for SPI displays"),
    ({"display__DC": 21}, "display.dc", "given twice"),
    ({"sck": None}, "display.sck is missing", "GPIO number"),
    ({"chip": '"esp8266"'}, "chip", '"esp32", "esp32s3" or "esp32c3"'),
    ({"dc": '"D21"'}, "display.dc", "GPIO number alone"),
    ({"dc": "true"}, "display.dc", "GPIO number alone"),
    ({"width": '"240"'}, "display.width", "no quotes"),
    ({"cs": -1}, "display.cs", "delete the line"),
    ({"invert": 1}, "display.invert", "true, false"),
    ({"base": "devkit-st7789", "rotation": "false"}, "display.rotation", "0, 90, 180 or 270"),
    ({"base": "t-display", "rotation": 90}, "display.rotation", "0 or 180"),
    ({"base": "devkit-st7789", "height": 320}, "display.height", "240x240, 320x240 or 240x135"),
    ({"diagonal": "nan"}, "display.diagonal", "inches"),
    ({"base": "devkit-st7789", "display__offset": [0, 81]}, "display.offset", "[0, 80]"),
    ({"display__offset": [0]}, "display.offset", "[x, y]"),
    ({"rst": None, "invert": '"auto"'}, "display.invert", "add rst"),
    ({"rst": None, "cs": None}, "display.rst", "add one"),
    ({"base": "devkit-ssd1306", "address": "0x78"}, "display.address", "0x3C"),
    ({"seats": [4]}, "buttons.seats", "two to six"),
    ({"seats": [4, 13, 14, 25, 26, 27, 33]}, "buttons.seats", "two to six"),
    ({"buttons__places": ["top", "bottom"]}, "buttons.places", "one for each"),
    ({"seats": [4, 13], "buttons__places": ["top", "top"]}, "buttons.places", "clockwise"),
    ({"seats": [4, 13, 14], "buttons__places": ["top", "top-left", "bottom"]}, "buttons.places", "clockwise"),
    ({"seats": [4, 13], "buttons__places": ["top", "left"]}, "buttons.places", '"bottom-left"'),
    ({"seats": [4, 4]}, "buttons.seats: GPIO 4 is used twice", "such as 13"),
    ({"pin": 21}, "speaker.pin: GPIO 21 is used twice: display.dc", "such as 16"),
    ({"dc": 6}, "display.dc: GPIO 6 is reserved for the flash", "free pin"),
    ({"menu": 3}, "buttons.menu: GPIO 3 is reserved for the serial console", "free pin"),
    ({"base": "s3-st7789", "dc": 19}, "display.dc: GPIO 19 is reserved for USB", "free pin"),
    ({"base": "s3-st7789", "pin": 32}, "speaker.pin: GPIO 32 is reserved for the flash", "free pin"),
    ({"dc": 24}, "display.dc: GPIO 24 does not exist", "free pin"),
    ({"buttons__pulled_up": [53]}, "buttons.pulled_up: GPIO 53 does not exist", "buttons' pins"),
    ({"dc": 34}, "display.dc: GPIO 34 is input-only", "free pin"),
    ({"base": "devkit-ssd1306", "sda": 35}, "display.sda: GPIO 35 is input-only", "free pin"),
    ({"seats": [4, 35]}, "buttons.seats: GPIO 35 has no pull-up", "pulled_up = [35]"),
    ({"base": "t-display", "adc": 21}, "battery.adc: GPIO 21 cannot measure", "such as 34"),
    ({"sck": 17}, "display.mhz", "mhz = 26.67, or use sck = 18 and mosi = 23"),
    ({"base": "t-display", "mhz": 40}, "display.mhz", "mhz = 26.67"),
    ({"mhz": 80}, "display.mhz", "8 to 40"),
    ({"base": "devkit-ssd1306", "khz": 1000}, "display.khz", "100 to 400"),
    (ST7735 | {"mhz": 40}, "display.mhz is too fast", "mhz = 26.67"),
    (ST7735 | {"display__tab": '"blue"'}, "display.tab", '"black", "red" or "green"'),
    ({"display__tab": '"green"'}, "display.tab is for the st7735", "delete"),
    ({"light": None, "display__light_on_low": "true"}, "display.light_on_low", "add light"),
    ({"display__active_low": "true"}, "display.active_low", "Did you mean light_on_low?"),
    ({"base": "c3-st7789", "dc": 12}, "display.dc: GPIO 12 is reserved for the flash", "pin"),
    ({"base": "c3-st7789", "pin": 25}, "speaker.pin: GPIO 25 does not exist on the ESP32-C3", "pin"),
    ({"driver": '"ILI9488"'}, "480x320", "nearest choice is a 2.8-inch ILI9341"),
    ({"driver": '"GC9A01"'}, "round", "devkit-st7789"),
    ({"width": 320, "height": 170}, "T-Display-S3's panel is on a parallel bus", "s3-st7789"),
    ({"sck": None, "mosi": None, "display__wr": 8, "display__d0": 39}, "display.wr", "must be the SPI kind"),
    ({"diagonal": "1,3"}, "diagonal = 1,3", "a decimal point"),
    ({"display__dc": 17}, "line 16", "each key once"),
]


@pytest.mark.parametrize(("changes", "key", "cure"), FAULTS, ids=[fault[1] for fault in FAULTS])
def test_a_fault_names_the_file_the_key_and_the_cure(tmp_path, changes, key, cure):
    with pytest.raises(ZvonekError) as raised:
        changed_board(tmp_path, **changes)
    for part in ("můj stůl.toml", key, cure):
        assert part in str(raised.value)


def test_a_misspelt_section_is_an_error(tmp_path):
    with pytest.raises(ZvonekError, match=r"speker is not a known key\. Did you mean speaker"):
        boards.load(board_file(tmp_path, board_text().replace("[speaker]", "[speker]")))


def test_all_pin_faults_are_told_at_once(tmp_path):
    with pytest.raises(ZvonekError, match=r"display\.dc.*\n.*speaker\.pin"):
        changed_board(tmp_path, dc=6, pin=34)


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        ({"seats": [4, 12]}, "buttons.seats: GPIO 12 is a strapping pin"),
        ({"seats": [4, 0], "menu": None}, "buttons.seats: GPIO 0 is a strapping pin"),
        ({"cs": 15}, "display.cs: GPIO 15 is a strapping pin"),
        ({"base": "s3-st7789", "pin": 45}, "speaker.pin: GPIO 45 is a strapping pin"),
        ({"base": "s3-st7789", "pin": 35}, "octal PSRAM"),
        ({"base": "t-display", "menu": 39, "pulled_up": [35, 39]}, "false press"),
        ({"base": "c3-st7789", "pin": 0, "seats": [1, 21]}, "GPIO 21 is also a serial console's"),
        ({"display__miso": 19}, "leave its MISO or SDO unwired"),
    ],
)
def test_a_doubtful_pin_gets_a_warning(tmp_path, changes, warning):
    (given,) = changed_board(tmp_path, **changes).warnings
    assert "můj stůl.toml" in given
    assert warning in given


def test_a_resistor_makes_an_input_only_pin_a_button(tmp_path):
    assert changed_board(tmp_path, seats=[34, 4], buttons__pulled_up=[34]).external_pullups == (34,)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \r\n\r\n\t"])
def test_any_editor_may_save_it(tmp_path, encoding, line_end):
    path = tmp_path / "board.toml"
    path.write_bytes(board_text().replace("\n", line_end).encode(encoding))
    assert boards.load(path).device_config() == REFERENCE


def test_case_spaces_and_layout_make_no_difference(tmp_path):
    text = board_text(chip='" ESP32 "', driver='"ILI 9341"', colour_order="'BGR'", seats="[\n4,13, 14,\n25,26,27,\n]")
    text = text.replace("[display]", "[ Display ]").replace("dc = ", "DC\N{NO-BREAK SPACE}=")
    assert boards.load(board_file(tmp_path, text)).device_config() == REFERENCE
    assert boards.load(" T-Display ").name == "t-display"


@pytest.mark.parametrize("name", ["t-display", "devkit-ssd1306"])
def test_no_value_in_any_key_gives_a_traceback(tmp_path, name):
    odd_values = (None, '""', "true", "-1", "inf", "9" * 900, "[]", "[[1]]", '["a", 1.5]', "{a = 1}", "1979-05-27")
    keys = re.findall(r"^(\w+) =", board_text(name), flags=re.MULTILINE)
    assert len(keys) > 10
    for key in keys:
        for value in odd_values:
            with suppress(ZvonekError):
                json.dumps(changed_board(tmp_path, name, **{key: value}).device_config(), allow_nan=False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "chip is missing"),
        ('chip = "esp32"\ndisplay = 1', r"Write a \[display\] line"),
        ('chip = "esp32', "not valid TOML"),
        ("#\n" * MAX_BYTES, "too large"),
        ("a." * 5000 + "a = 1", "line 1 is longer"),
        ("a = " + "[\n" * 5000, "line 21 nests"),
        ('a = """\n' + "]\n" * 5000 + '"""\nb = ' + "[\n" * 5000, "nested"),
    ],
    ids=["empty", "no table", "cut short", "large", "long line", "deep", "deep after a string"],
)
def test_a_file_that_is_no_board_is_refused(tmp_path, text, message):
    with pytest.raises(ZvonekError, match=message):
        boards.load(board_file(tmp_path, text))


def test_an_unknown_name_gets_the_nearest_one():
    with pytest.raises(ZvonekError, match="Did you mean t-display"):
        boards.load("tdisplay")


@pytest.mark.parametrize("name", ["cyd", "cyd-2usb", "m5stack-basic"])
def test_a_board_with_an_amplifier_starts_quiet(name):
    assert boards.load(name).device_config()["speaker"]["volume"] == 1


def test_the_default_is_the_ladybird():
    assert boards.DEFAULT == boards.names()[0] == "devkit-ili9341"
