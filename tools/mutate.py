"""Mutation testing: does a test fail for every small fault that mutmut puts into the rules and the referee?

Exits with 1 if a mutant survives that equivalent_mutants.toml does not explain, or if an entry there is stale.
It works on a copy, and takes some minutes.
"""

import argparse
import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
EQUIVALENTS = ROOT / "tools" / "equivalent_mutants.toml"
CAUGHT = ("killed", "timeout")  # A timeout means that the mutant loops for ever.


class Target(NamedTuple):
    sources: str
    tests: tuple[str, ...]  # These are glob patterns, relative to host_tests/firmware.
    too_slow: tuple[str, ...] = ()  # These tests are left out, because they would run once for each mutant.


TARGETS = {
    "rules": Target(
        "zvonek/rules/*",
        ("rules/test_*.py",),
        ("rules/test_reachable_states.py", "rules/test_state_machines.py", "rules/test_verdicts.py::test_every"),
    ),
    "referee": Target("zvonek/engine/referee.py", ("engine/test_referee.py", "games/*/test_play.py")),
}


class Change(NamedTuple):
    """A mutant, identified by its change, because mutmut's numbers shift with every edit."""

    function: str
    before: str
    after: str


def lay_out(target: Target, folder: Path) -> None:
    """Copy the sources and tests to `folder`, since mutmut wants the package and its settings in the current folder."""
    no_caches = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "firmware" / "zvonek", folder / "zvonek", ignore=no_caches)
    for name in ("firmware", "support", "records"):
        shutil.copytree(ROOT / "host_tests" / name, folder / name, ignore=no_caches)
    settings = {
        "source_paths": ["zvonek"],
        "only_mutate": [target.sources],
        "also_copy": ["firmware", "support", "records"],
        "pytest_add_cli_args_test_selection": sorted(
            path.relative_to(folder).as_posix() for tests in target.tests for path in folder.glob(f"firmware/{tests}")
        ),
        "pytest_add_cli_args": [
            "--import-mode=importlib",
            "-m",
            "not long",
            "--tb=no",
            *(f"--deselect=firmware/{test}" for test in target.too_slow),
        ],
        "timeout_multiplier": 5.0,
    }
    lines = ["[tool.pytest.ini_options]", 'pythonpath = ["."]', 'markers = ["long"]', "[tool.mutmut]"]
    lines += [f"{key} = {json.dumps(value)}" for key, value in settings.items()]
    (folder / "pyproject.toml").write_text("\n".join(lines), encoding="utf-8")


def mutmut(*arguments: str) -> str:
    command = [sys.executable, "-X", "utf8", "-m", "mutmut", *arguments]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    if result.returncode:
        sys.exit(f"mutmut {arguments[0]} failed:\n{result.stdout[-3000:]}{result.stderr[-3000:]}")
    return result.stdout


def change_of(mutant: str) -> Change:
    diff = mutmut("show", mutant).partition("\n@@")[2].splitlines()
    code = [line.partition("  # ")[0] for line in diff]  # Rewording a comment must not make an entry stale.
    before, after = (" ".join(line[1:].strip() for line in code if line.startswith(sign)) for sign in "-+")
    mangled = mutant.rpartition(".")[2].partition("__mutmut_")[0]  # mutmut writes a name as x_judge or xǁBellǁflip.
    return Change(mangled[2:].replace("ǁ", "."), before, after)


def check(name: str, equivalent: set[Change]) -> bool:
    print(f"{name}: running the mutants...", flush=True)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        lay_out(TARGETS[name], Path(folder))
        mutmut("run", "--max-children", str(os.cpu_count() or 1))
        statuses = dict(line.strip().split(": ") for line in mutmut("results", "--all", "true").splitlines())
        survivors = {change_of(mutant) for mutant, status in statuses.items() if status not in CAUGHT}
    counts = ", ".join(f"{count} {status}" for status, count in Counter(statuses.values()).most_common())
    print(f"{name}: {len(statuses)} mutants: {counts}")
    for heading, changes in (("UNEXPLAINED", survivors - equivalent), ("STALE ENTRY", equivalent - survivors)):
        for change in sorted(changes):
            print(f"{heading} in {change.function}\n  - {change.before}\n  + {change.after}")
    return bool(statuses) and survivors == equivalent


def equivalents(name: str) -> set[Change]:
    """The mutants listed as equivalent. An entry that gives no reason is ignored."""
    entries = tomllib.loads(EQUIVALENTS.read_text(encoding="utf-8")).get(name, [])
    return {
        Change(entry["function"], entry["before"], after)
        for entry in entries
        for after in entry["after"]
        if entry.get("reason")
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", nargs="?", choices=TARGETS, help="only this one (default: all)")
    chosen = parser.parse_args().target
    if not find_spec("mutmut"):
        sys.exit('mutmut is missing; install it with: pip install "mutmut>=3.10,<4"')
    passed = [check(name, equivalents(name)) for name in ([chosen] if chosen else TARGETS)]
    print("Every survivor is listed as equivalent." if all(passed) else "Add a test, or mend the list of equivalents.")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
