"""Finding and opening the port. The list of ports is made up, and only ptys and plain files are opened."""

import errno
import os
from types import SimpleNamespace

import pytest
import serial

from support.standin import StandIn
from zvonek_tools.device import link, ports
from zvonek_tools.device.script import run_script
from zvonek_tools.errors import ZvonekError


def port(device, vid=0x10C4, location=None):
    return SimpleNamespace(device=device, vid=vid, location=location, description=f"about {device}")


def test_the_one_board_is_found_among_other_ports(usb):
    usb += [port("built-in", vid=None), port("modem", vid=0x12D1), port("board")]
    assert ports.find() == "board"


def test_two_names_of_one_socket_are_one_board(usb):
    usb += [port("cu.SLAB_USBtoUART", location="20-1"), port("cu.usbserial-1", location="20-1")]
    assert ports.find() == "cu.usbserial-1"


def test_no_board_points_at_the_cable_and_at_unknown_ports(usb):
    usb += [port("built-in", vid=None), port("modem", vid=0x12D1)]
    with pytest.raises(ZvonekError, match=r"(?s)carries data.*--port modem") as error:
        ports.find()
    assert "built-in" not in str(error.value)


def test_two_boards_are_listed(usb):
    usb += [port("first", location="1-1"), port("second", vid=0x303A, location="1-2")]
    with pytest.raises(ZvonekError, match=r"(?s)2 boards.*--port first.*--port second"):
        ports.find()


def test_a_busy_port(folder):
    with StandIn(folder, dead=True) as device, serial.Serial(device.port, exclusive=True):
        with pytest.raises(ZvonekError, match="is busy"):
            run_script("", device.port)
        assert not device.received


def test_a_missing_permission(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    # The error is faked, because the tests may run as root, who can open any file.
    with monkeypatch.context() as patch:
        patch.setattr("serial.serialposix.os.open", refuse)
        with pytest.raises(ZvonekError, match=r"no permission.*usermod -aG"):
            run_script("", str(tmp_path / "ttyUSB0"))


def test_names_that_are_no_port(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    with pytest.raises(ZvonekError, match="There is no port"):
        run_script("", str(tmp_path / "ttyUSB7"))
    with pytest.raises(ZvonekError, match="does not open as a serial port"):
        run_script("", str(tmp_path / "notes.txt"))
    assert (tmp_path / "notes.txt").read_bytes() == b"mine"


def test_a_script_runs_on_the_board_that_is_found(folder, usb):
    with StandIn(folder) as device:
        usb.append(port(device.port))
        assert run_script("print('žluť', 6 * 7)\nprint()") == "žluť 42\n\n"
        assert device.received.endswith(b"machine.reset()\x04")


def test_a_failing_script_shows_its_traceback(folder):
    with StandIn(folder) as device, pytest.raises(ZvonekError, match=r"(?s)line 2.*ZeroDivisionError"):
        run_script("\n1 // 0", device.port)


def test_a_script_that_prints_for_ever_is_stopped(folder, monkeypatch):
    monkeypatch.setattr(link, "ANSWER_TIME", 1)
    with StandIn(folder) as device:
        with pytest.raises(ZvonekError, match="stopped answering"):
            run_script("import time\nwhile True:\n print('.')\n time.sleep_ms(20)", device.port, seconds=0)
        assert b"machine.reset()" in device.received
