"""Runs a few lines of MicroPython on the virtual board, with the firmware's drivers and none of the rest."""

import json
import shutil
from textwrap import dedent

from zvonek_tools import paths
from zvonek_tools.virtual.handheld import Handheld

_PRELUDE = """\
import json, time
from machine import Pin
config = json.loads({config!r})
def idle():
    while True:
        time.sleep_ms(50)
"""


def with_drivers(folder, board, script, **options):
    files = folder / "device"
    skipped = shutil.ignore_patterns("__pycache__")
    shutil.copytree(paths.PACKAGE / "hw", files / "zvonek" / "hw", ignore=skipped, dirs_exist_ok=True)
    shutil.copy(paths.PACKAGE / "__init__.py", files / "zvonek")
    shutil.copy(paths.LIB / "typing.py", files)
    prelude = _PRELUDE.format(config=json.dumps(board.device_config()))
    (files / "main.py").write_text(prelude + dedent(script) + "\nidle()\n", encoding="utf-8")
    return Handheld(files, board, heap=300_000, areas=False, **options)
