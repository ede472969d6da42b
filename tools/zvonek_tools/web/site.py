"""All the files of the page, by their path in the site.

Nothing from a board file goes into this HTML, CSS or script: it is data in `site.json`, which the page shows as text.
"""

import hashlib
import json
import re
import string
import zlib
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any
from urllib.parse import quote

from zvonek.hw import storage
from zvonek_tools import boards, paths
from zvonek_tools.boards import Board, wiring
from zvonek_tools.boards.czech import translated
from zvonek_tools.boards.fingerprints import fingerprints_of
from zvonek_tools.build import VERSION_FILE, device_files, drawings, layout_of, texts
from zvonek_tools.build.decks import Deck
from zvonek_tools.seats import CSS_COLOURS
from zvonek_tools.virtual.hardware import describe
from zvonek_tools.virtual.sources import browser_sources
from zvonek_tools.web import family, font, portraits
from zvonek_tools.web.bundles import bundle
from zvonek_tools.web.parts import Site, extra, library

__all__ = ["PAGE", "Site", "assemble", "for_offline_use", "with_script", "with_stock_boards"]

PAGE = Path(__file__).resolve().parent / "page"
# The font needs these letters for the manual and the boards' titles.
_LETTERS = string.printable + "\N{NO-BREAK SPACE}áčďéěíňóřšťúůýžÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ„“–·×″€Ω‹›"


def with_stock_boards(board: Board) -> list[Board]:
    return [board, *(boards.load(name) for name in boards.names() if name != board.name)]


def assemble(choice: Sequence[Board], deck: Deck | None = None) -> Site:
    """Build the site for these boards. The page opens with the first of them."""
    sources = (path for path in sorted(PAGE.rglob("[!.]*.*")) if path.suffix != ".ts")
    page = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in sources}
    text = b"".join(page.values()).decode()
    pictures = sorted(set(re.findall(r"art/(\w+\.svg)", text)))
    return {
        **page,
        "micropython.js": library("micropython.mjs"),  # Not every web server knows the MIME type of .mjs.
        "micropython.wasm": library("micropython.wasm"),
        **{f"art/{name}": drawings.colour_files()[Path(name).stem].read_bytes() for name in pictures},
        **{f"portraits/{board.name}.svg": portraits.draw(board) for board in choice},
        "ladybird.png": (paths.DOCS / "building" / "ladybird.png").read_bytes(),
        "nunito.woff": font.woff(frozenset(text + _LETTERS + family.LETTERS)),
        "nunito-licence.txt": font.licence(),
        **family.parts(map(layout_of, choice)),
        **_firmware(choice, deck),
    }


def for_offline_use(site: Site) -> Site:
    """Add the service worker. Only an export has one, because its cache would hide changes to a served site."""
    site = with_script(site, "offline.js")
    index = json.loads(site["site.json"])
    bundles = {
        board["name"]: [each["url"] for each in index["bundles"] if board["name"] in each["boards"]]
        for board in index["boards"]
    }
    always = [name for name in sorted(site) if not name.startswith(("bundles/", "install/", "manual/"))]
    edition = {
        "version": hashlib.sha256(b"".join(site.values())).hexdigest()[:16],
        "files": [quote(name, safe="/!'()*") for name in always],
        "bundlesByBoard": list(bundles.items()),
    }
    return {**site, "worker.js": f"const EDITION = {json.dumps(edition)};\n{extra('worker.js')}".encode()}


def with_script(site: Site, name: str) -> Site:
    tag = f'<script type="module" src="{name}"></script>\n</head>'
    return {**site, name: extra(name).encode(), "index.html": site["index.html"].replace(b"</head>", tag.encode())}


def _firmware(choice: Sequence[Board], deck: Deck | None) -> Site:
    virtual_board = {f"/lib/{name}": path.read_bytes() for name, path in browser_sources().items()}
    builds = {board.name: device_files(board, deck) for board in choice}
    bundles = bundle(
        {
            board: virtual_board | {f"/device/{name}": content for name, content in files.items()}
            for board, files in builds.items()
        }
    )
    index = {
        "colours": CSS_COLOURS,
        "boards": [_describe(board, builds[board.name][VERSION_FILE].decode()) for board in choice],
        "firstSettings": {language: _first_settings(language) for language in texts.languages()},
        "bundles": [
            {"url": each.url, "boards": each.boards, "files": [(path, len(data)) for path, data in each.files.items()]}
            for each in bundles
        ],
    }
    return {"site.json": json.dumps(index).encode(), **{each.url: each.content for each in bundles}}


def _describe(board: Board, version: str) -> dict[str, Any]:
    buttons = board.buttons
    wired = {part.pin for part in wiring.grounded(board)}
    built_in = {pin for pin in (*buttons.seats, buttons.menu) if pin is not None and pin not in wired}
    return {
        "name": board.name,
        "title": asdict(translated(board.title)),
        "version": version,
        "chip": board.chip,
        "fingerprints": sorted(fingerprints_of(board)),
        "isDefault": board.config_json() == boards.load(boards.DEFAULT).config_json(),
        "panel": layout_of(board).name,
        "diagonal": board.display.diagonal,
        "builtIn": sorted(built_in),
        "playsUnwired": board.display.built_in and len(built_in.intersection(buttons.seats)) >= 2,
        "hardware": describe(board),
        **board.device_config()["buttons"],
    }


def _first_settings(language: str) -> str:
    line = json.dumps({"language": language}).encode() + b"\n"
    return (storage.header(zlib.crc32(line)) + line).decode()
