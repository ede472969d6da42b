"""Reads a text file that a person typed, however their editor saved it."""

import json
from pathlib import Path

from zvonek_tools.errors import ZvonekError


def read_text(path: str | Path, max_bytes: int) -> str:
    """The file's text, with no byte-order mark and with "\\n" for every line end."""
    if Path(path).is_dir():
        raise ZvonekError(f"{path} is a folder; name a file in it")
    try:
        with open(path, "rb") as file:
            data = file.read(max_bytes + 1)  # The size is found by reading, because stat() gives none for a pipe.
    except OSError as error:
        raise ZvonekError(f"cannot read {path}: {error.strerror}") from error
    if len(data) > max_bytes:
        raise ZvonekError(f"{path} is too large: the limit is {max_bytes:,} bytes")
    try:
        # JSON's way of detecting the encoding works for any text that starts with ASCII characters.
        return _plain_lines(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        line = _plain_lines(error.object[: error.start].decode(error.encoding)).count("\n") + 1
        fault = f"this is not {error.encoding.upper()} text; save it as UTF-8"
        raise ZvonekError(f"{path}, line {line}: {fault}") from error


def _plain_lines(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Concatenated files have a byte-order mark at the start of each part.
    return text.lstrip("\ufeff").replace("\n\ufeff", "\n")
