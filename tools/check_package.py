"""Checks the package as a new user would install it: `python tools/check_package.py`.

It installs a built wheel, and then the last commit from a git URL, each into a clean environment outside the checkout.
There it checks that only declared dependencies are imported, and runs `build`, `film`, `replay` and `play --export`, in
folders with spaces and Czech letters, on a console that can print only ASCII. It installs with uv where there is one,
else with pip.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
UV = shutil.which("uv") or shutil.which("uv", path=str(Path(sys.executable).parent))
STRANGER = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "PYTHONUTF8")}
IS_INSTALLED = "import sys, zvonek; assert zvonek.__file__.startswith(sys.prefix), zvonek.__file__"


def run(*command: str | Path, cwd: Path, **variables: str) -> bytes:
    done = subprocess.run(command, cwd=cwd, env=STRANGER | variables, capture_output=True)
    if done.returncode:
        sys.exit(f"{[str(part) for part in command]!a} failed:\n{(done.stdout + done.stderr).decode(errors='replace')}")
    return done.stdout


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"Expected {what}.")


def build_wheel(folder: Path) -> str:
    if UV:
        run(UV, "build", "--wheel", "--out-dir", folder, cwd=CHECKOUT)
    else:
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ".", cwd=CHECKOUT)
    (wheel,) = folder.glob("*.whl")
    return str(wheel)


def install(source: str, home: Path) -> Path:
    """Returns the folder of the new environment's programs."""
    environment = home / "prostředí"
    venv.create(environment, with_pip=not UV, symlinks=os.name != "nt")
    programs = environment / ("Scripts" if os.name == "nt" else "bin")
    if UV:
        run(UV, "pip", "install", "--python", environment, source, cwd=home)
    else:
        run(programs / "python", "-m", "pip", "install", "--no-compile", source, cwd=home)
    run(programs / "python", "-c", IS_INSTALLED, cwd=home)
    return programs


def check(source: str, home: Path) -> None:
    home.mkdir()
    programs = install(source, home)
    run(programs / "python", "-I", CHECKOUT / "tools" / "check_imports.py", cwd=home)

    def zvonek(*arguments: str, **variables: str) -> str:
        return run(programs / "zvonek", *arguments, cwd=home, PYTHONIOENCODING="ascii", **variables).decode("ascii")

    zvonek("build", "--board", "t-display", "--out", "můj přístroj")
    expect(b"zvonek.app" in (home / "můj přístroj" / "zvonek" / "firmware.bin").read_bytes(), "bytecode in the build")

    film = ("--game", "cottage", "--players", "2", "--seed", "1", "--board", "devkit-ssd1306")
    said = zvonek("film", *film, "--out", "první hra.gif", "--record", "první hra.json")
    expect((home / "první hra.gif").read_bytes().startswith(b"GIF89a"), "a GIF")
    winners = json.loads(zvonek("replay", "--json", "první hra.json"))["winners"]
    expect(winners and all(f"seat {seat} " in said for seat in winners), "the film's winner in the replay")
    expect(zvonek("replay", "první hra.json").count("\n") > 36, "a line for each card in the retelling")

    # The export runs without Node on the PATH, and with an empty folder in place of micropython.org.
    zvonek("play", "--export", "naše stránka", PATH=str(programs), ZVONEK_FIRMWARE_URL=home.as_uri())
    site = {path.name: path.read_bytes() for path in (home / "naše stránka").rglob("*") if path.is_file()}
    expect("index.html" in site and site.get("micropython.wasm", b"").startswith(b"\0asm"), "a page with MicroPython")
    expect({"esptool.js", "wire.cs.html", "rules.html"} <= set(site), "the installer, the guide and the manual")


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="žluťoučký kůň ") as folder, ThreadPoolExecutor() as pool:
        scratch = Path(folder)
        sources = {"the wheel": build_wheel(scratch), "a git URL": f"zvonek @ git+{CHECKOUT.as_uri()}"}
        checks = {name: pool.submit(check, source, scratch / name) for name, source in sources.items()}
        for name, outcome in checks.items():
            outcome.result()
            print(f"Installed from {name}: build, film, replay and play --export work.")


if __name__ == "__main__":
    main()
