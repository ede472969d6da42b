"""Measures the live heap on the WebAssembly build, which has 32-bit words and so the same object sizes as the chip."""

import json
import subprocess
from pathlib import Path
from typing import Any, cast

from zvonek_tools import paths
from zvonek_tools.bench import seating
from zvonek_tools.boards import Board
from zvonek_tools.film.family import Family
from zvonek_tools.film.hands import Hands
from zvonek_tools.virtual import hardware, interpreter
from zvonek_tools.virtual.bounce import Button
from zvonek_tools.virtual.handheld import FirmwareError, Handheld, Timeout
from zvonek_tools.virtual.sources import browser_sources

_HERE = Path(__file__).parent
# Counted: the stock binary needs this much more than the WebAssembly build, whose qstr pools are the board's.
_CHIPS_OWN_BYTES = 9000


def measure(files: Path, board: Board, game: str, rounds: int) -> int:
    """Return the most live bytes from power-on to the standings, over a whole game with every seat taken."""
    with seating.used_store(board, game, seating.MOST_PLAYERS, rounds) as storage, _start_node() as node:
        device = WasmHandheld(node, files, board, storage)
        hands = Hands(cast(Handheld, device))
        hands.switch_on()
        seating.play_again(hands, game)
        Family(hands).play_to_the_winner()
        hands.wait_for("standings")
        return device.most_live_bytes


def _start_node() -> "subprocess.Popen[str]":
    """Node.js ends when its input is closed."""
    command = [interpreter.find_node(), _HERE / "live_heap.mjs", paths.WASM_RUNTIME / "micropython.mjs"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")


class WasmHandheld:
    """The part of `Handheld` that `Hands` needs. After each run it collects garbage, and measures what is left."""

    exited = False

    def __init__(self, node: "subprocess.Popen[str]", files: Path, board: Board, storage: Path) -> None:
        self.board = board
        self.now_ms = 0.0
        self.most_live_bytes = 0
        self._node = node
        self._pins = hardware.button_pins(board)
        self._edges: list[tuple[float, int, int]] = []
        copies = {f"/lib/{name}": path for name, path in browser_sources().items()}
        copies["/lib/live_heap.py"] = _HERE / "micropython" / "live_heap.py"
        for name, folder in (("device", files), ("storage", storage)):
            copies |= {f"/{name}/{each.relative_to(folder).as_posix()}": each for each in folder.rglob("*")}
        self._call("load", {name: str(path) for name, path in copies.items() if path.is_file()})
        self._call("start", json.dumps(hardware.describe(board)))
        self._board_bytes = self._weigh()

    def press(self, button: Button, hold_ms: float = 80, after_ms: float = 0) -> None:
        at_ms = self.now_ms + after_ms
        self._edges = sorted([*self._edges, (at_ms, self._pins[button], 0), (at_ms + hold_ms, self._pins[button], 1)])

    def run(self, ms: float) -> None:
        self._run("False", ms)

    def run_until(self, expression: str, timeout_ms: float) -> None:
        if not self._run(expression, timeout_ms):
            raise Timeout(f"`{expression}` was still false on WebAssembly when {timeout_ms:g} ms had passed.")

    def peek(self, expression: str) -> Any:
        return self._call("peek", expression)

    def _run(self, expression: str, ms: float) -> bool:
        met, until_ms = False, self.now_ms + ms
        while not met and self.now_ms < until_ms:
            met, self.now_ms, used = self._call("run", expression, until_ms, json.dumps(self._edges))
            del self._edges[:used]
            self.most_live_bytes = max(self.most_live_bytes, self._weigh() - self._board_bytes + _CHIPS_OWN_BYTES)
        return met

    def _weigh(self) -> int:
        self._call("collect")  # This build can collect only between two calls.
        return int(self._call("weigh"))

    def _call(self, *call: object) -> Any:
        assert self._node.stdin
        assert self._node.stdout
        print(json.dumps(call), file=self._node.stdin, flush=True)
        if not (answer := self._node.stdout.readline()):
            raise FirmwareError("The firmware failed on WebAssembly; Node.js has printed why.")
        return json.loads(answer)
