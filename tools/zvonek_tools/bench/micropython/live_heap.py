"""Runs the firmware on WebAssembly with no page or picture, to measure its heap. Functions return JSON or None."""

import gc
import json
from typing import Callable

from zvonek_tools.virtual.micropython import board, browser, heap, log

_FRAME_MS = 20
_NAME_TABLE_BYTES = 17_000  # A qstr pool of this size has room for all the firmware's names, so no other is added.


def start(hardware: str) -> None:
    browser.start(hardware, "/device", "/storage", "/frame")
    log.sink = lambda spool, size: None
    heap.grow_name_table(_NAME_TABLE_BYTES)


def run(expression: str, until_ms: float, edges: str) -> str:
    """Run until the expression is true or `until_ms`. Return its truth, the time, and how many edges were used.

    It also stops at a soft reset, so that the host can collect the old program before the next one is loaded.
    Otherwise pixels of the new one could pass for pointers, and keep parts of the old one alive.
    """
    condition = eval("lambda: (%s)" % expression, board.scope)
    waiting = json.loads(edges)
    used = 0
    now_ms = browser.now_ms()
    while not _holds(condition) and now_ms < until_ms:
        end_ms = min(now_ms + _FRAME_MS, until_ms)
        while used < len(waiting) and waiting[used][0] <= end_ms:
            browser.edge(*waiting[used])
            used += 1
        now_ms = _advance(end_ms + 0.001)
        if "app" not in board.scope:
            break
    return json.dumps([_holds(condition), now_ms, used])


def peek(expression: str) -> str:
    return json.dumps(board.plain(eval("(%s)" % expression, board.scope)))


def collect() -> None:
    gc.collect()


def weigh() -> str:
    return str(gc.mem_alloc())


def _advance(until_ms: float) -> float:
    news = json.loads(browser.advance(until_ms, stops_at_a_reset=True))
    if news["ending"] or news["handler_errors"]:
        raise RuntimeError("the firmware has ended")
    return browser.now_ms()


def _holds(condition: Callable[[], object]) -> bool:
    try:
        return bool(condition())
    except Exception:  # The objects that the expression names may not exist yet.
        return False
