"""Runs `tools/run.py` with the real pip on a tiny project, in conditions that imitate users' computers."""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

RUN = Path(__file__).parents[2] / "tools" / "run.py"

# Like hatchling, this build backend lists the source folders by their absolute paths, in UTF-8.
BACKEND = """
import os, zipfile
def build_editable(folder, config_settings=None, metadata_directory=None):
    with zipfile.ZipFile(os.path.join(folder, "zvonek-1-py3-none-any.whl"), "w") as wheel:
        wheel.writestr("_editable_impl_zvonek.pth", os.path.abspath("firmware") + "\\n" + os.path.abspath("tools"))
        metadata = "Metadata-Version: 2.1\\nName: zvonek\\nVersion: 1\\nRequires-Dist: cipher"
        wheel.writestr("zvonek-1.dist-info/METADATA", metadata)
        wheel.writestr("zvonek-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any")
        wheel.writestr("zvonek-1.dist-info/RECORD", "")
    return "zvonek-1-py3-none-any.whl"
"""
PROJECT = {
    "pyproject.toml": '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
    "backend.py": BACKEND,
    "firmware/zvonek/__init__.py": "",
    "tools/zvonek_tools/__main__.py": "import cipher, zvonek; print('cipher', cipher.VERSION)",
    "tools/zvonek_tools/web/package-lock.json": "",
}


def offer_a_library_whose_newest_release_has_no_wheel(folder):
    """Imitate `cryptography` on an Intel Mac, where its newest release has no wheel and fails to build."""
    (folder / "cipher-2").mkdir(parents=True)
    (folder / "cipher-2" / "setup.py").write_text("raise SystemExit('it needs a Rust compiler')")
    with tarfile.open(folder / "cipher-2.tar.gz", "w:gz") as source:
        source.add(folder / "cipher-2", "cipher-2")
    with zipfile.ZipFile(folder / "cipher-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("cipher.py", "VERSION = 1")
        wheel.writestr("cipher-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: cipher\nVersion: 1")
        wheel.writestr("cipher-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any")
        wheel.writestr("cipher-1.dist-info/RECORD", "")


def test_it_sets_up_under_a_czech_path_in_a_legacy_locale_and_with_no_compiler(tmp_path):
    checkout = tmp_path / "Tomáš Řehoř" / "zvonek"
    for name, text in PROJECT.items():
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        (checkout / name).write_text(text, "utf-8")
    shutil.copy(RUN, checkout / "tools")
    offer_a_library_whose_newest_release_has_no_wheel(tmp_path / "packages")
    computer = {name: value for name, value in os.environ.items() if not name.startswith(("PIP_", "PYTHON"))}
    computer |= {"LC_ALL": "C", "PYTHONUTF8": "1"}  # As on Windows, paths are Unicode and the locale is not.
    computer |= {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path / "packages")}
    command = [sys.executable, checkout / "tools" / "run.py", "boards"]
    done = subprocess.run(command, cwd=tmp_path, env=computer, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout) == (0, "cipher 1\n"), done.stderr
