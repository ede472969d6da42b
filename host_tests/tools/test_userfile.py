"""However an editor saved a file, its text is the same."""

import pytest

from zvonek_tools.errors import ZvonekError
from zvonek_tools.userfile import read_text

TEXT = 'name = "Jeníček"\n\nchip = 1\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "žlutá deska.toml"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", encoding) for encoding in ("utf-8", "utf-16-le", "utf-16-be")]
    + [("\ufeff", encoding) for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")],
)
def test_any_unicode_encoding_and_line_end(path, mark, encoding, newline):
    path.write_bytes((mark + TEXT.replace("\n", newline)).encode(encoding))
    assert read_text(path, 1000) == TEXT


def test_files_joined_end_to_end_lose_every_mark(path):
    path.write_bytes(TEXT.encode("utf-8-sig") * 2)
    assert read_text(path, 1000) == TEXT * 2


def test_a_code_page_is_not_guessed(path):
    path.write_bytes(("\r\n" + TEXT).encode("cp1250"))
    with pytest.raises(ZvonekError, match=r"deska\.toml, line 2: this is not UTF-8 text; save it as UTF-8"):
        read_text(path, 1000)


def test_the_size_limit_is_exact(path):
    path.write_bytes(b"12345")
    assert read_text(path, 5) == "12345"
    with pytest.raises(ZvonekError, match="too large: the limit is 4 bytes"):
        read_text(path, 4)


def test_a_missing_file_and_a_folder_are_named(path):
    with pytest.raises(ZvonekError, match=r"cannot read .*žlutá deska\.toml"):
        read_text(path, 5)
    with pytest.raises(ZvonekError, match="is a folder"):
        read_text(path.parent, 5)
