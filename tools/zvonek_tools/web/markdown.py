"""Turns the manual's Markdown into HTML for the site."""

import re
from itertools import pairwise
from pathlib import PurePosixPath
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from zvonek_tools.web import guide_steps
from zvonek_tools.words import LANGUAGES

PICTURES = {".png", ".svg", ".gif"}

_MARKDOWN = MarkdownIt("commonmark").enable("table")
# No line may end with one of Czech's one-letter prepositions, or between a number and its unit.
_UNBREAKABLE = re.compile(r"(?<=\b[ksvzouKSVZOU]) |(?<=\d) (?=(?:[cm]m|V|Kč|€|Ω|kΩ|\d{3})(?!\w))")
_GUIDES = {guide_steps.page_name("building", language, ".md"): language for language in LANGUAGES}


def title_of(text: str) -> str:
    return next(line[2:] for line in text.splitlines() if line.startswith("# "))


def html_of(text: str, file_name: str) -> str:
    """`file_name` is the manual's file that the text comes from."""
    tokens = _MARKDOWN.parse(text)
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            token.attrSet("id", guide_steps.anchor(tokens[at + 1].content))
        elif token.type == "table_open":
            first_cell = next(each for each in tokens[at:] if each.type == "inline")
            token.attrSet("class", "captioned-pictures" if first_cell.content.startswith("![") else "words")
            token.attrSet("tabindex", "0")  # A wide table scrolls sideways, and the keyboard must be able to do that.
        for before, child in pairwise([token, *(token.children or ())]):
            if child.type == "link_open":
                _relink(child, file_name)
            elif child.type == "text" and before.type != "em_open":  # A search term is copied with plain spaces.
                child.content = _UNBREAKABLE.sub("\N{NO-BREAK SPACE}", child.content)
            elif child.type == "image" and str(child.attrs["src"]).startswith("wiring/"):
                child.attrSet("loading", "lazy")  # The guide holds every board's wiring, and shows one board's.
    return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _relink(link: Token, file_name: str) -> None:
    """Point a link at the site's HTML page. A link to a source file is disabled, because the site has no such files."""
    target = str(link.attrs["href"])
    path, mark, fragment = target.partition("#")
    path = path or file_name
    if path in _GUIDES:
        link.attrSet("href", guide_steps.address(_GUIDES[path], unquote(fragment)))
    elif path.endswith(".md") and "/" not in path:
        link.attrSet("href", f"{path.removesuffix('.md')}.html{mark}{fragment}")
    elif "://" not in target and (PurePosixPath(path).suffix not in PICTURES or path.startswith("..")):
        del link.attrs["href"]
