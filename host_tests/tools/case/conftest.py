from functools import cache

import pytest

from zvonek_tools import boards
from zvonek_tools.case.assembly import assemble


@pytest.fixture(scope="session")
def case_of():
    """`case_of(board_name)` is that board's assembly."""
    return cache(lambda name: assemble(boards.load(name)))
