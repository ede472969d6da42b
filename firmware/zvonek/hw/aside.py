"""Access to the files that `storage.set_aside` has renamed, because they could not be used."""

import os
from typing import IO

from zvonek.hw.storage import FOLDER


def among(stored_names: list[str], name: str) -> list[str]:
    """Return those of `stored_names` that are set-aside copies of `name`, the highest number first."""
    prefix = name + ".aside"
    numbers = [each[len(prefix) :] for each in stored_names if each.startswith(prefix)]
    return [prefix + number for number in sorted(filter(str.isdigit, numbers), key=int, reverse=True)]


def names(name: str) -> list[str]:
    try:
        return among(os.listdir(FOLDER), name)
    except OSError:
        return []


def open_file(name: str) -> IO[bytes]:
    """Open any stored file for reading. Unlike `storage.load`, this raises if it cannot, and sets nothing aside."""
    return open(FOLDER + "/" + name, "rb")  # type: ignore[no-any-return]  # The stubs give `open` no type.


def rename(name: str, new_name: str) -> bool:
    """Rename a file, replacing any file called `new_name`, and return whether that worked. It works on a full flash."""
    try:
        os.rename(FOLDER + "/" + name, FOLDER + "/" + new_name)
    except OSError:
        return False
    return True
