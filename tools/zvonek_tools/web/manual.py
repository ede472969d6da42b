"""The manual as pages of the site, so that a visitor needs no checkout to read it. `guide` makes the building guide."""

import html
from functools import partial
from pathlib import Path

from zvonek_tools import paths
from zvonek_tools.web import guide_steps, markdown
from zvonek_tools.web.parts import OnDemand, extra
from zvonek_tools.words import Language, Words

# The pages follow one another in this order. A page that is not listed comes last.
_ORDER = (
    *("playing", "building", "family", "rules", "referee", "browser", "boards", "flashing", "self-test", "commands"),
    *("board-files", "decks", "records", "storage", "fairness", "proofs", "virtual-board"),
    *("architecture", "extending", "library"),
)


def parts() -> OnDemand:
    pictures = (path for path in sorted(paths.DOCS.rglob("*")) if path.suffix in markdown.PICTURES)
    return {
        **{f"manual/{path.stem}.html": partial(_page, path) for path in _sources() if _topic(path) != "building"},
        **{f"manual/{path.relative_to(paths.DOCS).as_posix()}": path.read_bytes for path in pictures},
    }


def head(text: str, script: str) -> str:
    """The HTML head of a page in the manual's folder, with the title of its Markdown `text`."""
    return extra("head.html").format(title=html.escape(markdown.title_of(text)), script=script)


def _sources() -> list[Path]:
    return sorted(paths.DOCS.glob("*.md"), key=lambda path: ((*_ORDER, _topic(path)).index(_topic(path)), path.name))


def _topic(source: Path) -> str:
    return source.name.partition(".")[0]


def _language(source: Path) -> Language:
    return "cs" if source.name.endswith(".cs.md") else "en"


def _page(source: Path) -> bytes:
    text, language = source.read_text("utf-8"), _language(source)
    sources = _sources()
    own = [each for each in sources if _language(each) == language]
    untranslated = [each for each in sources if _topic(each) not in map(_topic, own)]
    at = own.index(source)
    neighbours = [_link(each, 'class="action plain" rel="prev"', "‹ {}") for each in own[max(0, at - 1) : at]]
    neighbours += [_link(each, 'class="action" rel="next"', "{} ›") for each in own[at + 1 : at + 2]]
    contents = [_link(each) for each in own] + [_link(each, words="{} (anglicky)") for each in untranslated]
    page = extra("manual.html").format(
        language=language,
        is_translated=str(sum(_topic(each) == _topic(source) for each in sources) > 1).lower(),
        head=head(text, "manual.js"),
        body=markdown.html_of(text, source.name),
        neighbours="".join(neighbours),
        contents_title=Words("All the manual's pages", "Všechny stránky příručky")[language],
        contents="".join(f"<li>{link}</li>" for link in contents),
    )
    return page.encode()


def _link(source: Path, attributes: str = "", words: str = "{}") -> str:
    address = guide_steps.address(_language(source), "") if _topic(source) == "building" else f"{source.stem}.html"
    title = html.escape(markdown.title_of(source.read_text("utf-8")))
    return f'<a href="{address}" {attributes}>{words.format(title)}</a>'
