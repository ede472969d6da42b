"""Reads a text file that a person typed, however their editor saved it."""

import codecs
from pathlib import Path

from zvonek_tools.errors import ZvonekError

# UTF-32 comes first: its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


def read_text(path: str | Path, max_bytes: int) -> str:
    """The file's text, with no byte-order mark and with "\\n" for every line end."""
    if Path(path).is_dir():
        raise ZvonekError(f"{path} is a folder; name a file in it")
    try:
        with open(path, "rb") as file:
            data = file.read(max_bytes + 1)  # not stat(): a pipe has no size
    except OSError as error:
        raise ZvonekError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > max_bytes:
        raise ZvonekError(f"{path} is too large: the limit is {max_bytes:,} bytes")
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = _plain_lines(data[: error.start].decode(encoding)).count("\n") + 1
        raise ZvonekError(f"{path}, line {line}: this is not {encoding.upper()} text; save it as UTF-8") from error
    return _plain_lines(text)


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Our formats start with an ASCII character, so one zero byte gives away UTF-16 that has no mark.
    if data[:2].count(0) == 1:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def _plain_lines(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Files joined end to end have a mark at the start of each part.
    return text.lstrip("\ufeff").replace("\n\ufeff", "\n")
