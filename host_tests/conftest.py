"""Fixtures for all tests. Their imports wait until they are used, as the rules and the engine need none of them."""

import pytest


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
