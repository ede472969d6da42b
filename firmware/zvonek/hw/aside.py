"""The files that `storage` has set aside."""

import os
from typing import Any

from zvonek.hw.storage import FOLDER, decode


def among(stored_names: list[str], name: str) -> list[str]:
    """The names that files called `name` were set aside under, the highest number first."""
    prefix = name + ".aside"
    numbers = [each[len(prefix) :] for each in stored_names if each.startswith(prefix)]
    return [prefix + number for number in sorted(filter(str.isdigit, numbers), key=int, reverse=True)]


def names(name: str) -> list[str]:
    try:
        return among(os.listdir(FOLDER), name)
    except OSError:
        return []


def read(name: str) -> tuple[dict[str, Any], bytes]:
    """Unlike `storage.load`, it raises if the file cannot be read, and leaves it where it is."""
    with open(FOLDER + "/" + name, "rb") as file:
        return decode(file)


def rename(name: str, new_name: str) -> bool:
    """In place of any file of the new name. This works on a full flash too."""
    try:
        os.rename(FOLDER + "/" + name, FOLDER + "/" + new_name)
    except OSError:
        return False
    return True
