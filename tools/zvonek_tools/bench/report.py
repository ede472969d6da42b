"""Formats the benchmark's figures as text."""

from collections.abc import Sequence
from typing import Any

from zvonek_tools.bench.targets import Target

_LEGEND = """\
modelled:  in the virtual board's time, from costs counted in an emulator
measured:  on a real MicroPython interpreter, on this computer
simulated: games between modelled people, through the real referee
None of it comes from a chip. For that, see --port."""


def benchmark(figures: dict[str, Any], targets: Sequence[Target]) -> str:
    rows = [(figures["detail"]["board"], "target", "figure", "", "")]
    for target in targets:
        verdict = "" if str(target) == "none" else "pass" if target.is_met(figures) else "FAIL"
        rows.append((target.key, str(target), f"{target.figure(figures):,}", verdict, target.kind))
    baselines = [("baselines, on the same inputs", "")]
    for name, baseline in figures["baselines"].items():
        baselines += [(f"{name}: {key}", f"{value:,}") for key, value in baseline.items()]
    return "\n\n".join((_columns(rows, "<>><<"), _columns(baselines, "<>"), _LEGEND))


def device(figures: dict[str, Any]) -> str:
    rows = [("", "measured on the device", f"modelled {figures['board']}")]
    rows += [(key, f"{value:,}", f"{figures['model'][key]:,}") for key, value in sorted(figures["device"].items())]
    return _columns(rows, "<>>")


def _columns(rows: Sequence[Sequence[str]], sides: str) -> str:
    formats = [f"{side}{max(map(len, column))}" for side, column in zip(sides, zip(*rows, strict=True), strict=True)]
    return "\n".join("  ".join(map(format, row, formats)).rstrip() for row in rows)
