"""Serves a site from memory, so no request can name a file on the disk."""

import errno
import hashlib
import os
import socket
import socketserver
import sys
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote, unquote

from zvonek_tools.errors import ZvonekError
from zvonek_tools.web.parts import OnDemand, Site

LOOPBACK = "127.0.0.1"
PORT = 8432

_PORTS_TO_TRY = 20
_TYPES = {  # `mimetypes` is not used, because it trusts the Windows registry, which can be wrong.
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".gif": "image/gif",
    ".pdf": "application/pdf",
    ".wasm": "application/wasm",
    ".woff": "font/woff",
}


class _Handler(BaseHTTPRequestHandler):
    server: "Server"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        content = self._answer()
        self.server.sent[self.path] += len(content)
        self.wfile.write(content)

    def do_HEAD(self) -> None:
        self._answer()

    def _answer(self) -> bytes:
        path, mark, query = self.path.partition("?")
        name = unquote(path).removeprefix("/")
        if f"{name}/index.html" in self.server.site:
            # A folder's page needs the slash, since its relative links would otherwise start from the folder above.
            self.send_response(HTTPStatus.MOVED_PERMANENTLY)
            self.send_header("Location", f"/{quote(name)}/{mark}{query}")
            self.send_header("Content-Length", "0")
            self.end_headers()
            return b""
        if not name or name.endswith("/"):
            name += "index.html"
        try:
            content = self.server.file(name)
        except ZvonekError as error:
            self.send_error(HTTPStatus.NOT_FOUND, explain=str(error))
            return b""
        tag = f'"{hashlib.sha256(content).hexdigest()[:16]}"'
        is_known = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if is_known else HTTPStatus.OK)
        self.send_header("ETag", tag)
        self.send_header("Content-Type", _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        return b"" if is_known else content

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, because a player has no use for a list of requests."""


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # On Windows, SO_REUSEADDR would let us bind a port that is in use.
    request_queue_size = 64

    def __init__(self, site: Site, host: str, port: int) -> None:
        self.site = site  # The caller may replace the site while the server runs.
        self.on_demand: OnDemand = {}
        self.sent: Counter[str] = Counter()  # bytes, by path
        self._made: Site = {}
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), _Handler)

    def file(self, name: str) -> bytes:
        if (content := self.site.get(name)) is not None:
            return content
        if name not in self.on_demand:
            raise ZvonekError("The site has no such file")
        if name not in self._made:
            self._made[name] = self.on_demand[name]()
        return self._made[name]

    @contextmanager
    def running(self) -> Iterator[None]:
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield
        finally:
            self.shutdown()

    @property
    def url(self) -> str:
        """The address for a browser on this computer."""
        host, port = self.socket.getsockname()[:2]
        host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
        return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A ConnectionError only means that a tab was closed.
            super().handle_error(request, client_address)


def listen(site: Site, host: str = LOOPBACK, port: int = PORT) -> Server:
    """Listen on `port` or the next free one. A random port is the last resort: browsers keep saved games by port."""
    for candidate in [*range(port, min(port + _PORTS_TO_TRY, 65536)), 0]:
        try:
            return Server(site, host, candidate)
        except (OSError, TypeError) as error:  # A host name that cannot be encoded raises TypeError.
            if getattr(error, "errno", None) not in (errno.EADDRINUSE, errno.EACCES):
                raise ZvonekError(
                    f'cannot listen on "{host}" ({error}); give an address of this computer, or 0.0.0.0 for all of them'
                ) from None
    raise ZvonekError(f'no port is free on "{host}"')
