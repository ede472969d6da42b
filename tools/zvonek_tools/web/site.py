"""All the files of the page, by their path in the site.

Nothing from a board file goes into HTML, CSS or a script: it is data in `site.json`, which the page shows as text.
"""

import hashlib
import json
import re
import string
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from zvonek_tools import boards
from zvonek_tools.boards import Board
from zvonek_tools.build import device_files, drawings
from zvonek_tools.errors import ZvonekError
from zvonek_tools.seats import CSS_COLOURS
from zvonek_tools.virtual.hardware import describe
from zvonek_tools.virtual.sources import browser_sources
from zvonek_tools.web import font
from zvonek_tools.web.bundles import bundle

Site = dict[str, bytes]

PAGE = Path(__file__).resolve().parent / "page"
_RUNTIME = PAGE.parent / "runtime"


def with_stock_boards(board: Board) -> list[Board]:
    return [board, *(boards.load(name) for name in boards.names() if name != board.name)]


def assemble(choice: Sequence[Board]) -> Site:
    """The page opens with the first of these boards."""
    runtime = _runtime()
    page = {path.name: path.read_bytes() for path in sorted(PAGE.glob("[!.]*")) if path.suffix != ".ts"}
    text = b"".join(page.values()).decode()
    pictures = sorted(set(re.findall(r"art/(\w+\.svg)", text)))
    return {
        **page,
        **runtime,
        **{f"art/{name}": drawings.colour_files()[Path(name).stem].read_bytes() for name in pictures},
        "nunito.woff": font.woff(frozenset(text + string.ascii_uppercase + "\N{NO-BREAK SPACE}")),
        "nunito-licence.txt": font.licence(),
        **_firmware(choice),
    }


def for_offline_use(site: Site) -> Site:
    """Adds the service worker. A served site has none, or it would hide the next run's changes."""
    site = with_script(site, "install.js")
    version = hashlib.sha256(b"".join(site.values())).hexdigest()[:16]
    edition = json.dumps({"version": version, "files": sorted(site)})
    return {**site, "worker.js": f"const EDITION = {edition};\n".encode() + _extra("worker.js")}


def with_script(site: Site, name: str) -> Site:
    tag = f'<script type="module" src="{name}"></script>\n</head>'
    return {**site, name: _extra(name), "index.html": site["index.html"].replace(b"</head>", tag.encode())}


def _extra(name: str) -> bytes:
    return (PAGE.parent / "extras" / name).read_bytes()


def _runtime() -> Site:
    try:
        return {
            "micropython.js": (_RUNTIME / "micropython.mjs").read_bytes(),  # not every host knows the type of .mjs
            "micropython.wasm": (_RUNTIME / "micropython.wasm").read_bytes(),
        }
    except FileNotFoundError:
        raise ZvonekError(
            "MicroPython's WebAssembly files are missing; installing zvonek fetches them: `pip install -e .`"
        ) from None


def _firmware(choice: Sequence[Board]) -> Site:
    virtual_board = {f"/lib/{name}": path.read_bytes() for name, path in browser_sources().items()}
    bundles = bundle(
        {
            board.name: virtual_board | {f"/device/{name}": content for name, content in device_files(board).items()}
            for board in choice
        }
    )
    index = {
        "colours": CSS_COLOURS,
        "boards": [_describe(board) for board in choice],
        "bundles": [
            {"url": each.url, "boards": each.boards, "files": [(path, len(data)) for path, data in each.files.items()]}
            for each in bundles
        ],
    }
    return {"site.json": json.dumps(index).encode(), **{each.url: each.content for each in bundles}}


def _describe(board: Board) -> dict[str, Any]:
    return {"name": board.name, "title": board.title, "hardware": describe(board), **board.device_config()["buttons"]}
