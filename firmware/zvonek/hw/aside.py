"""Finds the files that `storage.set_aside` has renamed, because they could not be used."""

import os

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
