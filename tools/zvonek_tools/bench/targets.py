"""Each figure's target, and whether the figure is modelled, measured or simulated."""

import math
from dataclasses import dataclass
from typing import Any

from zvonek_tools import boards
from zvonek_tools.boards import Board

MODELLED, MEASURED, SIMULATED = "modelled", "measured", "simulated"


@dataclass(frozen=True)
class Target:
    key: str  # It is looked up in the figures, then in their "detail", then in its "family".
    kind: str
    least: float = -math.inf
    most: float = math.inf

    def figure(self, figures: dict[str, Any]) -> float:
        return (figures["detail"]["family"] | figures["detail"] | figures)[self.key]  # type: ignore[no-any-return]

    def is_met(self, figures: dict[str, Any]) -> bool:
        return self.least <= self.figure(figures) <= self.most

    def __str__(self) -> str:
        if math.isinf(self.least):
            return "none" if math.isinf(self.most) else f"<= {self.most:,}" if self.most else "0"
        return f">= {self.least:,}" if math.isinf(self.most) else f"{self.least} to {self.most}"


def longest_stall_us(board: Board) -> int:
    return 3000 if "i2c" in board.device_config()["display"] else 1000


def for_board(board: Board, races: int, long: bool = False) -> list[Target]:
    """Fairness and the heap are promised on every board; the speed of drawing only on the reference board."""
    stall_us = longest_stall_us(board)

    def on_the_reference(key: str, kind: str, **limit: float) -> Target:
        return Target(key, kind, **(limit if board.name == boards.DEFAULT else {}))

    return [
        Target("races", MODELLED, least=races),
        Target("wrong_winners", MODELLED, most=0),
        Target("photo_finishes_to_a_later_edge", MODELLED),
        Target("lost_presses", MODELLED, most=0),
        Target("repeats_lost_in_a_crowd", MODELLED),
        Target("taps_lost_in_a_crowd", MODELLED),
        Target("phantom_presses", MODELLED, most=0),
        Target("longest_stall_us", MODELLED, most=stall_us),
        Target("longest_bus_write_us", MODELLED, most=stall_us),
        Target("collections_in_races", MEASURED, most=0),
        Target("file_accesses_in_races", MEASURED, most=0),
        on_the_reference("press_to_feedback_us", MODELLED, most=8000),
        Target("feedback_after_a_lost_interrupt_us", MODELLED),
        on_the_reference("first_picture_ms", MODELLED, most=1200),
        on_the_reference("boot_ms", MODELLED, most=1500),
        on_the_reference("answer_ms", MODELLED, most=20),
        on_the_reference("tap_ms", MODELLED, most=150),
        on_the_reference("start_ms", MODELLED, most=720),
        on_the_reference("redraw_ms", MODELLED, most=100),
        on_the_reference("bus_bytes_per_flip", MEASURED, most=25_000),
        on_the_reference("bus_bytes_per_flip_with_two", MEASURED, most=70_000),
        on_the_reference("reveal_over_wire", MODELLED, most=1.2),
        Target("heap_bytes_per_flip", MEASURED, most=256),
        Target("heap_bytes_in_the_worst_flip", MEASURED),
        Target("garbage_in_a_race_bytes", MEASURED),
        Target("heap_live_bytes", MEASURED),
        Target("race_start_free_bytes", MODELLED, least=12 * 1024),
        Target("child_win_share", SIMULATED, least=0.4, most=0.6),
        Target("fair_share_lowest", SIMULATED, least=0.7),
        Target("fair_share_highest", SIMULATED, most=1.3),
        Target("sandbagger_gain", SIMULATED, most=0.08),
        Target("masher_win_ratio", SIMULATED, most=1),
        *([Target("worst_dawdling_loss", SIMULATED, most=0.03)] if long else []),
    ]
