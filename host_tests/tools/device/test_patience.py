"""A timeout expires when the device is silent, but not when the computer is slow or the job is long."""

import os
from types import SimpleNamespace

from support.standin import StandIn
from zvonek_tools.device import bootloader, link, patience
from zvonek_tools.device.script import run_script


def test_a_computer_that_stalls_uses_up_almost_none_of_it(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(patience, "time", SimpleNamespace(monotonic=lambda: clock.now))
    waiting = patience.Patience(2)
    clock.now += 600
    while not waiting.ran_out():
        clock.now += 0.01
    assert 601.8 < clock.now < 602


def test_a_job_may_outlast_the_limit_while_it_keeps_answering(folder, monkeypatch):
    monkeypatch.setattr(link, "ANSWER_TIME", 1.5)
    script = "import time\nfor n in range(20):\n print('\\n=>', n)\n time.sleep_ms(100)"
    with StandIn(folder) as device:
        assert run_script(script, device.port, seconds=0).endswith("=> 19\n")


def test_esptool_may_be_slow_to_start_and_to_finish(tmp_path, monkeypatch):
    (tmp_path / "esptool.py").write_text(
        "import time\ntime.sleep(1.2)\nfor n in range(12):\n print('Connecting')\n time.sleep(0.1)\n"
        "print('Connected to ESP32-S3')"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(bootloader, "PROBE_TIME", 1)
    assert bootloader.probe("unused").name == "esp32s3"
