"""Board files as a user makes them: a copy of one of ours, with some lines changed."""

import re

from zvonek_tools import boards, paths

# These changes turn the default board's display into an ST7735.
ST7735 = {"driver": '"st7735"', "width": 160, "height": 128, "mhz": 26.67, "invert": None, "colour_order": None}


def board_text(base=boards.DEFAULT, **changes):
    """Return a board file's text, with each given key set to a TOML value, or deleted if the value is None.

    To add a key that the file lacks, name it `section__key`.
    """
    text = (paths.BOARDS / f"{base}.toml").read_text(encoding="utf-8")
    for key, value in changes.items():
        section, _, key = key.rpartition("__")
        line = "" if value is None else f"{key} = {value}"
        pattern, keep = (rf"^\[{section}\].*", True) if section else (rf"^{key} = .*", False)
        found = re.search(pattern, text, flags=re.MULTILINE)
        assert found, f"{base} has no {section or key}"
        text = text[: found.start()] + (found[0] + "\n") * keep + line + text[found.end() :]
    return text


def board_file(folder, text):
    path = folder / "můj stůl.toml"
    path.write_text(text, encoding="utf-8")
    return path


def changed_board(folder, base=boards.DEFAULT, **changes):
    return boards.load(board_file(folder, board_text(base, **changes)))
