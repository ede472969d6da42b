"""The page in Firefox, through WebDriver BiDi, and in WebKit, through WebDriver. Both come from the system."""

import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import urllib.request
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tools.web.page import Page

_START_S = 120


class _Driven(Page):
    def evaluate(self, function, argument=None):
        return json.loads(self._evaluate(f"JSON.stringify(({function})({json.dumps(argument)}) ?? null)"))

    def down(self, button):
        self._key("keyDown", button)

    def up(self, button):
        self._key("keyUp", button)

    def _key(self, kind, button):
        digit = "0" if button == "menu" else str(button + 1)
        self._act([{"type": "key", "id": "keys", "actions": [{"type": kind, "value": digit}]}])


class _Firefox(_Driven):
    def __init__(self, connection, url):
        super().__init__()
        self._connection, self._numbers = connection, count()
        self._call("session.new", capabilities={})
        self._context = self._call("browsingContext.getTree")["contexts"][0]["context"]
        self._call("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def _call(self, method, **params):
        self._connection.send(json.dumps({"id": next(self._numbers), "method": method, "params": params}))
        answer = json.loads(self._connection.recv(_START_S))
        assert answer["type"] == "success", answer
        return answer["result"]

    def _evaluate(self, script):
        outcome = self._call("script.evaluate", expression=script, target={"context": self._context}, awaitPromise=True)
        assert outcome["type"] == "success", outcome
        return outcome["result"]["value"]

    def _act(self, actions):
        self._call("input.performActions", context=self._context, actions=actions)


class _WebKit(_Driven):
    def __init__(self, port, url):
        super().__init__()
        self._address = f"http://127.0.0.1:{port}/session"
        wishes = {"timeouts": {"script": _START_S * 1000}}
        self._address += "/" + self._call("", capabilities={"alwaysMatch": wishes})["sessionId"]
        self._call("/url", url=url)

    def _call(self, path, **body):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(self._address + path, json.dumps(body).encode(), _START_S) as reply:
            return json.load(reply)["value"]

    def _evaluate(self, script):
        return self._call("/execute/sync", script=f"return {script}", args=[])

    def _act(self, actions):
        self._call("/actions", actions=actions)


@contextmanager
def firefox(url):
    program = _installed("firefox-esr", "firefox", package="firefox-esr")
    command = [program, "--headless", "--no-remote", "--profile", "{home}", "--remote-debugging-port", "{port}"]
    with _listening(command) as port, connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as link:
        yield _Firefox(link, url)


@contextmanager
def webkit(url):
    screen, driver = _installed("xvfb-run", package="xvfb"), _installed("WebKitWebDriver", package="webkit2gtk-driver")
    with _listening([screen, "--auto-servernum", driver, "--host=127.0.0.1", "--port={port}"]) as port:
        yield _WebKit(port, url)


def _installed(*names, package):
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, f"this test needs {names[0]}: `apt-get install {package}`"
    return program


@contextmanager
def _listening(command):
    """Runs a command in a home of its own, and yields once it listens on its port."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        command = [part.format(home=home, port=port) for part in command]
        # Firefox then refuses to reach anything but loopback.
        environment = os.environ | {"HOME": home, "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
        with subprocess.Popen(command, env=environment, start_new_session=True) as process:
            try:
                deadline = time.monotonic() + _START_S
                while not _answers(port):
                    assert process.poll() is None, f"{command[0]} has stopped"
                    assert time.monotonic() < deadline, f"{command[0]} did not start"
                    time.sleep(0.2)
                yield port
            finally:
                os.killpg(process.pid, signal.SIGTERM)


def _answers(port):
    with socket.socket() as knock:
        return knock.connect_ex(("127.0.0.1", port)) == 0
