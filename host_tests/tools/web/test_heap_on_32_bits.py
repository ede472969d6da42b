"""Handlers, idle steps and the reveal allocate nothing across the tick wraps.

On WebAssembly, as on the chip and unlike the unix port, an integer of 2**30 or more is allocated.
"""

import json

WRAP_MS = 40_000
TICKS = "virtual.ticks.ticks_ms(), virtual.ticks.ticks_us()"

# With the cards turned by hand, the table stays empty: presses go all the way to the referee, and are void.
LOCKED_RUN = """
import json
from array import array
browser = sys.modules["zvonek_tools.virtual.micropython.browser"]
table, counts = app.scene.tabletop, array("i", [0, 0])
# A first card on an empty place has edges to draw, and the display allocates a strip once for each new size.
table.lay(["B"] * 6)
app.context.display.send_all()

def reveal_again(now):
    if not table.reveal.pending and now // 100 % 2:
        table.reveal.show()
        table.prepare(counts[0] % 6, "BL" if counts[0] % 2 else "pig")
        counts[0] += 1

def count_handlers_and_clear(clear=board.log.clear_counts):
    counts[1] += board.log.counts[board.protocol.HANDLER_RUNS]
    clear()

def locked_run(start, end):
    counts[0] = counts[1] = 0
    pins = [pad.gpio for pad in board.pads if pad and pad.button and pad.gpio]
    errors = 0
    for turn, at in enumerate(range(start - 10, end, 50)):
        for delay, level in ((9.7, 0), (9.9, 1), (10.2, 0), (30, 1), (30.3, 0), (31, 1)):
            browser.edge(at + delay, pins[turn % 6], level)
        news = json.loads(browser.advance(at + 50, True))
        errors += news["handler_errors"]
    return {"ending": news["ending"], "handler_errors": errors, "reveals": counts[0], "handlers": counts[1]}

app.scene.animate, board.log.clear_counts = reveal_again, count_handlers_and_clear
board.scope["locked_run"] = locked_run
"""

# The controls make the usual mistake, a deadline by plain addition.
CARELESS_HANDLER = """
Pin, real_irq = board.gpio.Pin, board.gpio.Pin.irq
real_handler = [pad.handler for pad in board.pads if pad and pad.handler][0]

def careless(pin):
    real_handler(pin)
    return board.ticks.ticks_us() + 2_000_000

Pin.irq = lambda pin, handler, trigger: real_irq(pin, handler and careless, trigger)
"""
CARELESS_STEP = """
def note_and_stop(error):
    board.unlock_heap()
    board.scope["failure"] = error
    board.power.reset()

app._fail = note_and_stop
app.board.speaker.tick = lambda now: board.ticks.ticks_ms() + 0x3FFF_FFFF
"""


def test_nothing_is_allocated_across_both_wraps_and_a_careless_sum_would_show(at_menu, serve, full_site):
    index = json.loads(full_site["site.json"])
    index["boards"][0]["hardware"]["start_ms"] = 2**30 - WRAP_MS
    tab, hands = at_menu(serve({**full_site, "site.json": json.dumps(index).encode()}).url)
    hands.set_options(tempo="tempo_manual")
    hands.start("bell", range(6))
    assert tab.virtual_ms < WRAP_MS - 5000
    tab.page.evaluate("(ms) => testClock.run(ms, undefined, 400)", WRAP_MS - 3100 - tab.virtual_ms)
    tab.execute(LOCKED_RUN)

    def locked_run(start_ms, end_ms):
        outcome = tab.peek(f"locked_run({WRAP_MS + start_ms}, {WRAP_MS + end_ms})")
        return outcome, outcome["ending"] or outcome["handler_errors"]

    tab.execute(CARELESS_HANDLER)
    assert not locked_run(-3000, -2100)[1], "far from the wrap, the sum is a small integer"
    assert locked_run(-2000, -1700)[0]["handler_errors"] > 0
    tab.execute("Pin.irq = real_irq")
    locked_run(-1600, -1100)  # each pin is armed anew

    assert min(tab.peek(TICKS)) > 2**30 - 2_000_000
    outcome, failed = locked_run(-1000, 1000)
    assert not failed
    assert outcome["reveals"] >= 10
    assert outcome["handlers"] >= 40
    assert max(tab.peek(TICKS)) < 2_000_000
    assert hands.scene == "bell"

    tab.execute(CARELESS_STEP)
    locked_run(1100, 1200)
    assert tab.peek("isinstance(failure, MemoryError)")
