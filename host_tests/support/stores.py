"""Looks into the `storage` folder of a Handheld."""

from zvonek.hw.storage import FOLDER
from zvonek_tools.device_game import to_record
from zvonek_tools.film.rigged import stored
from zvonek_tools.records import final_state


def files_in(storage):
    return {path.name: path.read_bytes() for path in (storage / FOLDER).glob("*") if path.is_file()}


def stored_record(storage):
    data, journal = stored(storage, "game")
    return to_record(data["setup"], data["start"], journal)


def replayed(storage):
    """Return the stored game's final state, by converting it to a game record and replaying that."""
    return final_state(stored_record(storage))


def assert_sound(storage):
    """Check that the firmware has set none of its own files aside, and that its stored game replays."""
    names = set(files_in(storage))
    assert names <= {"settings", "game", "shelves", "family", "pictures"}
    if "game" in names:
        replayed(storage)
