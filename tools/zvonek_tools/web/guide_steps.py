"""The building guide's six steps, and the page of the site that each one becomes."""

import re

from zvonek_tools import paths
from zvonek_tools.words import Language

STEPS = ("play", "buy", "print", "wire", "install", "close")
# For these steps the site has a working page, which it shows in place of the guide's words.
OWN_PAGES = {"play": "../", "install": "../install/"}


def page_name(stem: str, language: Language, suffix: str) -> str:
    return f"{stem}{suffix}" if language == "en" else f"{stem}.{language}{suffix}"


def sections(language: Language) -> dict[str, str]:
    """Each step's Markdown, with its headings a level higher, as a page of its own needs them."""
    guide = (paths.DOCS / page_name("building", language, ".md")).read_text("utf-8")
    _, *texts = re.split(r"^(?=## )", guide, flags=re.MULTILINE)
    return {step: re.sub(r"^#(?=#)", "", text, flags=re.MULTILINE) for step, text in zip(STEPS, texts, strict=True)}


def anchor(heading: str) -> str:
    """A heading's id, made as GitHub makes it, which is what the manual's links expect."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def address(language: Language, fragment: str) -> str:
    """Where a link to the guide leads on the site, from the manual's folder. Building begins with buying."""
    for step, text in sections(language).items():
        if fragment in map(anchor, re.findall(r"^#+ (.*)", text, re.MULTILINE)):
            return OWN_PAGES.get(step) or f"{page_name(step, language, '.html')}#{fragment}"
    return page_name("buy", language, ".html")
