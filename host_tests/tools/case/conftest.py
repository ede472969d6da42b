from functools import cache

import pytest

from zvonek_tools import boards
from zvonek_tools.case.assembly import assemble
from zvonek_tools.case.outlines import BY_BED


@pytest.fixture(scope="session")
def case_of():
    """`case_of(board_name, bed)` is that board's assembly."""
    assembled = cache(lambda name, bed: assemble(boards.load(name), BY_BED[bed]))
    return lambda name, bed=215: assembled(name, bed)


@pytest.fixture(params=sorted(BY_BED))
def bed(request):
    return request.param
