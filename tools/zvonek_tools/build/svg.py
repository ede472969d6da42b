"""Reads an SVG file and renders it. Whatever the renderer would drop without a word is refused first."""

import io
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from zvonek_tools.errors import ZvonekError
from zvonek_tools.userfile import read_text

_DPI = 96  # CSS defines millimetres, points and inches by this resolution, and so does Inkscape.
_LARGE_PAGE = 10_000  # This is a length in pixels.
_MOST_BYTES = 5_000_000
# Lettering would depend on the fonts of the computer that builds, so the renderer is given none.
_TEXT_ELEMENTS = ("text", "flowRoot", "foreignObject")


def read(path: Path) -> str:
    """Return the file's source as `render` takes it, once it is known that all of it can be drawn."""
    return _prepared(path, read_text(path, _MOST_BYTES))


@lru_cache(maxsize=256)
def _prepared(path: Path, source: str) -> str:
    try:
        root = ElementTree.fromstring(source)
    except ElementTree.ParseError as error:
        raise ZvonekError(f"{path} is not an SVG file: {error}") from None
    for element in root.iter():
        if fault := _fault(element):
            raise ZvonekError(f"{path} {fault}")
    if root.get("width") and root.get("height"):
        _enlarge_page(root)
    return ElementTree.tostring(root, encoding="unicode")


def render(source: str, size: int) -> Image.Image:
    """Draw the page so that its longer side is `size` pixels. Raises ValueError if the source cannot be drawn."""
    png = resvg_py.svg_to_bytes(svg_string=source, width=size, height=size, dpi=_DPI, skip_system_fonts=True)
    image = Image.open(io.BytesIO(bytes(png))).convert("RGBA")
    if not image.getbbox():
        raise ValueError("nothing is visible on its page")
    return image


def _enlarge_page(root: ElementTree.Element) -> None:
    """The renderer rounds the page to whole pixels before scaling it, which would crop a page of a few millimetres."""
    with suppress(ValueError, ZeroDivisionError):  # Without a usable viewBox, the page's size must stay as it is.
        _, _, width, height = map(float, root.get("viewBox", "").replace(",", " ").split())
        root.set("width", str(round(_LARGE_PAGE * width / max(width, height))))
        root.set("height", str(round(_LARGE_PAGE * height / max(width, height))))


def _fault(element: ElementTree.Element) -> str | None:
    tag = _without_namespace(element.tag)
    if tag in _TEXT_ELEMENTS and (words := " ".join(" ".join(element.itertext()).split())):
        return (
            f"has the words {words!r} in a <{tag}>, which the build cannot draw. "
            "Turn them into outlines (in Inkscape, Path > Object to Path), or delete them."
        )
    if tag == "image":
        link = next((value for name, value in element.items() if _without_namespace(name) == "href"), "")
        if not link.startswith("data:"):
            return f"links to the image {link!r}, which the build does not open. Embed the image in the file."
    if tag == "meshgradient":
        return "has a mesh gradient, which the build cannot draw. Use a flat colour, or a linear or radial gradient."
    return None


def _without_namespace(name: str) -> str:
    return name.rpartition("}")[2]
