"""Handlers, idle steps and the reveal allocate nothing across the tick wraps.

On WebAssembly, as on the chip and unlike the unix port, an integer of 2**30 or more is allocated.
"""

import json

import pytest

WRAP_MS = 40_000
TICKS = "virtual.ticks.ticks_ms(), virtual.ticks.ticks_us()"

# With the cards turned by hand, the table stays empty: presses go all the way to the referee, and are void.
LOCKED_RUN = """
import json
from array import array
browser = sys.modules["zvonek_tools.virtual.micropython.browser"]
table, counts = app.scene.table, array("i", [0, 0])

def reveal_again(now):
    if not table.reveal.pending and now // 100 % 2:
        table.reveal.show()
        table.prepare(counts[0] % 6, "BL" if counts[0] % 2 else "pig")
        counts[0] += 1

def counted(run_handler):
    def run(handler, pad):
        counts[1] += 1
        run_handler(handler, pad)
    return run

def locked_run(start, end):
    app.scene.animate = reveal_again
    board.clock._run_handler = counted(board.clock._run_handler)
    pins = [pad.gpio for pad in board.pads if pad and pad.button and pad.gpio]
    errors = 0
    for turn, at in enumerate(range(start - 10, end, 50)):
        for delay, level in ((9.7, 0), (9.9, 1), (10.2, 0), (30, 1), (30.3, 0), (31, 1)):
            browser.edge(at + delay, pins[turn % 6], level)
        news = json.loads(browser.advance(at + 50, True))
        errors += news["handler_errors"]
    return {"ending": news["ending"], "handler_errors": errors, "reveals": counts[0], "handlers": counts[1]}

board.scope["locked_run"] = locked_run
"""

# The usual mistake: a deadline by plain addition.
CARELESS_STEP = "app.board.speaker.tick = lambda now: board.ticks.ticks_ms() + 500"
CARELESS_HANDLER = """
def careless(handler):
    return lambda pin: (board.ticks.ticks_us() + 500_000) and handler(pin)
run_handler = board.clock._run_handler
wrapped = careless(next(pad.handler for pad in board.pads if pad and pad.handler))
board.clock._run_handler = lambda handler, pad: run_handler(wrapped, pad)
"""


@pytest.fixture
def near_the_wrap(at_menu, serve, full_site):
    index = json.loads(full_site["site.json"])
    index["boards"][0]["hardware"]["start_ms"] = 2**30 - WRAP_MS
    tab, hands = at_menu(serve({**full_site, "site.json": json.dumps(index).encode()}).url)
    hands.set_options(tempo="tempo_manual")
    hands.start("bell", range(6))
    assert tab.virtual_ms < WRAP_MS - 5000
    tab.page.evaluate("(ms) => testClock.run(ms, undefined, 400)", WRAP_MS - 3100 - tab.virtual_ms)
    tab.execute(LOCKED_RUN)
    return tab


def test_nothing_is_allocated_across_both_wraps(near_the_wrap):
    tab = near_the_wrap
    assert min(tab.peek(TICKS)) > 2**30 - 10_000_000
    outcome = tab.peek(f"locked_run({WRAP_MS - 1000}, {WRAP_MS + 1000})")
    assert (outcome["ending"], outcome["handler_errors"]) == (None, 0)
    assert outcome["reveals"] >= 10
    assert outcome["handlers"] >= 40
    assert max(tab.peek(TICKS)) < 10_000_000
    assert tab.peek("app.scene_name") == "bell"


def test_control_a_careless_sum_passes_until_the_wrap_is_near(near_the_wrap):
    tab = near_the_wrap
    tab.execute(CARELESS_HANDLER)
    outcome = tab.peek(f"locked_run({WRAP_MS - 2000}, {WRAP_MS - 1000})")
    assert (outcome["ending"], outcome["handler_errors"]) == (None, 0)
    assert tab.peek(f"locked_run({WRAP_MS - 900}, {WRAP_MS - 300})")["handler_errors"] > 0
    tab.execute(CARELESS_STEP)
    assert tab.peek(f"locked_run({WRAP_MS - 200}, {WRAP_MS})")["ending"] == "crashed"
