"""Starts a headless Chromium, for the tests and the start-up figure. Needs the `test` extra."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright

from zvonek_tools.errors import ZvonekError

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


def launch(playwright: Playwright) -> Browser:
    """Launch the browser that ZVONEK_CHROMIUM names, else one on PATH, else Playwright's own, downloaded once."""
    program = os.environ.get("ZVONEK_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    if not program:
        program = playwright.chromium.executable_path
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        if not Path(program).exists() and subprocess.call(install):
            raise ZvonekError("found no Chromium, and could not download one; install it, or set ZVONEK_CHROMIUM")
    return playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
