"""The manual as pages of the site, so that a visitor needs no checkout to read the rules or the building guide."""

import html
import re
from functools import partial
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from zvonek_tools import paths
from zvonek_tools.web.parts import OnDemand

_TEMPLATE = Path(__file__).resolve().parent / "extras" / "manual.html"
_PICTURES = {".png", ".svg", ".gif"}
_MARKDOWN = MarkdownIt("commonmark").enable("table")


def parts() -> OnDemand:
    pictures = (path for path in sorted(paths.DOCS.rglob("*")) if path.suffix in _PICTURES)
    return {
        **{f"manual/{path.stem}.html": partial(_page, path) for path in sorted(paths.DOCS.glob("*.md"))},
        **{f"manual/{path.relative_to(paths.DOCS).as_posix()}": path.read_bytes for path in pictures},
    }


def _page(source: Path) -> bytes:
    tokens = _MARKDOWN.parse(source.read_text("utf-8"))
    headings = [(token, tokens[at + 1].content) for at, token in enumerate(tokens) if token.type == "heading_open"]
    for token, text in headings:
        # The ids are made as GitHub makes them, which is what the manual's links expect.
        token.attrSet("id", re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-"))
    for token in tokens:
        for child in token.children or ():
            if child.type == "link_open":
                _relink(child)
    page = _TEMPLATE.read_text("utf-8").format(
        language=Path(source.stem).suffix.removeprefix(".") or "en",
        title=html.escape(headings[0][1]),
        body=_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}),
    )
    return page.encode()


def _relink(link: Token) -> None:
    """Point a link at the site's HTML page. A link to a source file is disabled, because the site has no such files."""
    target = str(link.attrs["href"])
    path, mark, fragment = target.partition("#")
    if "://" in target or not path or (Path(path).suffix in _PICTURES and not path.startswith("..")):
        return
    if path.endswith(".md") and "/" not in path:
        link.attrSet("href", f"{path.removesuffix('.md')}.html{mark}{fragment}")
    else:
        del link.attrs["href"]
