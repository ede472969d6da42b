"""Stands in for `sys.stdin` and `select`. The only input that is modelled is a Ctrl-C typed during a soft reset."""

from typing import Any

from zvonek_tools.virtual import costs
from zvonek_tools.virtual.micropython import clock
from zvonek_tools.virtual.micropython.log import Refusal

POLLIN = 1


class _Input:
    def __init__(self) -> None:
        self.buffer = self

    def read(self, size: int) -> bytes:
        if size != 1 or not clock.ctrl_cs_in_the_input:
            raise Refusal("reading the console would wait for input that never comes")
        clock.ctrl_cs_in_the_input -= 1
        return b"\x03"


stdin = _Input()


class Poll:
    def register(self, stream: object, events: int) -> None:
        if stream is not stdin or events != POLLIN:
            raise Refusal("only the console's input can be polled")

    def poll(self, timeout_ms: int) -> list[tuple[Any, int]]:
        if timeout_ms:
            raise Refusal("a poll that waits is not modelled")
        clock.spend(costs.SETUP)
        return [(stdin, POLLIN)] if clock.ctrl_cs_in_the_input else []
