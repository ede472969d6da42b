"""Each usual TOML syntax mistake gets its own advice."""

import pytest

from zvonek_tools.errors import ZvonekError
from zvonek_tools.tomlfile import read_toml

SLIPS = {
    "button_hole = 24,5": "decimal point",
    "button_hole = 24,5 mm  # měřeno": "decimal point",
    "button_hole = 24.5 mm": "no unit",
    "button_hole = 24.5mm": "no unit",
    "mhz = 40 MHz": "no unit",
    "brightness = 25%": "no unit",
    'diagonal = 2.8"': "no unit",
    "panel = [86 mm, 50 mm]": "no unit",
    "game = „bell“": "straight ones",
    "game = “bell”": "straight ones",
    'game = "bell“': "straight ones",
    'game = "bell': "not closed",
    "game = bell": "text in straight quotes",
    "title = Babiččin stůl 2": "text in straight quotes",
    "driver = st7789": "text in straight quotes",
    "places = [top, bottom]": "text in straight quotes",
    "invert = True": "lower case",
    "invert = ano": "lower case",
    "dc = GPIO21": "GPIO number alone",
    "dc = 04": "leading zero",
    "dc: 21": "Put =",
    "dc =": "value is missing",
    "dc = 21;": "Delete the mark",
    "dc = 21,": "Delete the mark",
    "button hole = 24": "no spaces",
    "battery_box = 69 x 48 x 18": "square brackets",
    "seats = 4, 13, 14": "square brackets",
    "seats = [4; 13]": "comma between",
    "seats = [4 13]": "comma between",
    "seats = [4, 13": "closing ]",
    "window_offset = [–4.9, 0]": "minus sign",
    "[case": "closing ]",
    "// my board": "comment with #",
    r'title = "C:\Users"': "backslash",
    "first = 2": "each key once",
    "dc = 21 = 22": "Write lines like a = 1",
}


@pytest.mark.parametrize("line", SLIPS)
def test_the_cure_is_for_the_slip(tmp_path, line):
    path = tmp_path / "můj.toml"
    path.write_text(f"first = 1\n{line}\nlast = 1\n", "utf-8")
    with pytest.raises(ZvonekError) as raised:
        read_toml(path, "a = 1")
    assert SLIPS[line] in str(raised.value).rpartition("\n")[2]
