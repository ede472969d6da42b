"""Fixtures for all tests. Their imports wait until they are used, as the rules and the engine need none of them."""

from pathlib import Path

import pytest

# These need a browser, git or a serial stand-in, or take long. `run.py slow` runs them, and `run.py test` the others.
SLOW = (
    "docs/test_recipes.py",
    "firmware/app/test_any_press.py",
    "firmware/app/test_full_flash.py",
    "firmware/app/test_monkey.py",
    "firmware/app/test_room.py",
    "firmware/app/test_soak.py",
    "firmware/scenes/test_screens.py",
    "tools/bench",
    "tools/case",
    "tools/device",
    "tools/film",
    "tools/test_loaded_modules.py",
    "tools/test_set_up.py",
    "tools/web",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    slow_paths = [Path(__file__).parent / name for name in SLOW]
    for item in items:
        if any(item.path.is_relative_to(path) for path in slow_paths):
            item.add_marker(pytest.mark.slow)
    # This test takes nine minutes. If it began late, the other cores would stand idle until it ended.
    items.sort(key=lambda item: item.name != "test_a_day_and_a_night")


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """`built(board_name)` is the folder of that board's build. Tests must not change it."""
    from zvonek_tools import boards
    from zvonek_tools.build import build

    folders = {}

    def folder_of(name=boards.DEFAULT):
        if name not in folders:
            folders[name] = tmp_path_factory.mktemp(name)
            build(boards.load(name), folders[name])
        return folders[name]

    return folder_of
