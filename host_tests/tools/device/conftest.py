"""No test here can reach a real serial port, the real download site or the user's own folders."""

import functools
import http.server
import io
import threading
from types import SimpleNamespace

import pytest
from serial.tools import list_ports

from support.standin_builds import BUILD
from support.standin_flash import write_folder
from zvonek_tools.cli import main
from zvonek_tools.device import image, link, rescue


class _Files(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.requests.append(self.path)


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    """A web server on loopback in place of micropython.org."""
    folder = tmp_path / "site"
    folder.mkdir()
    with http.server.HTTPServer(("127.0.0.1", 0), functools.partial(_Files, directory=folder)) as server:
        server.requests = []
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        monkeypatch.setenv(image.SITE_VARIABLE, f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")

        def serve_by_https(context):
            accept = server.get_request

            def accept_securely():
                connection, address = accept()
                return context.wrap_socket(connection, server_side=True), address

            server.get_request = accept_securely
            monkeypatch.setenv(image.SITE_VARIABLE, f"https://127.0.0.1:{server.server_port}")

        yield SimpleNamespace(folder=folder, requests=server.requests, serve_by_https=serve_by_https)
        server.shutdown()
        thread.join()


@pytest.fixture(autouse=True)
def usb(monkeypatch):
    """The serial ports that the system appears to have. The list is empty until a test adds to it."""
    ports = []
    monkeypatch.setattr(list_ports, "comports", lambda: ports)
    return ports


@pytest.fixture(autouse=True)
def rescued(tmp_path, monkeypatch):
    monkeypatch.setattr(rescue, "folder", lambda: tmp_path / "rescued")
    return tmp_path / "rescued"


@pytest.fixture
def impatient(monkeypatch):
    """Shorten the timeouts, for tests in which the device is meant to stay silent."""
    monkeypatch.setattr(link, "SAVE_TIME", 0.1)
    monkeypatch.setattr(link, "KNOCK_TIME", 0.25)
    monkeypatch.setattr(link, "BOOT_TIME", 1.0)


@pytest.fixture
def folder(tmp_path):
    """The folder that holds the stand-in device's files while it is switched off."""
    return tmp_path / "zařízení 1"


@pytest.fixture
def zvonek(capsys, monkeypatch):
    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        code = main([str(argument) for argument in arguments])
        return SimpleNamespace(code=code, said=capsys.readouterr().err)

    return run


@pytest.fixture
def flash(zvonek, monkeypatch):
    """`zvonek flash` with a small made-up build."""

    def run(device, *arguments, build=BUILD, typed=""):
        monkeypatch.setattr("zvonek_tools.commands.flash.build", lambda board, out, deck: write_folder(out, build))
        return zvonek("flash", "--port", device.port, *arguments, typed=typed)

    return run
