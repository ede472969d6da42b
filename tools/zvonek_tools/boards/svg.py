"""The few SVG elements that the wiring pictures are made of."""

from xml.sax.saxutils import escape

INK = "#222222"


def box(x: float, y: float, width: float, height: float, fill: str) -> str:
    corner = min(8, width / 4, height / 4)
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{corner:g}" fill="{fill}" '
        f'stroke="{INK}"/>'
    )


def line(path: str, colour: str, width: float, cap: str = "round") -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}" stroke-linecap="{cap}"/>'


def text(x: float, y: float, words: str, size: int, colour: str = INK, anchor: str = "middle") -> str:
    return f'<text x="{x:g}" y="{y:g}" font-size="{size}" fill="{colour}" text-anchor="{anchor}">{escape(words)}</text>'


def upwards(x: float, y: float, words: str, size: int, colour: str = INK, anchor: str = "middle") -> str:
    """A text that runs from the bottom to the top."""
    return f'<g transform="translate({x:g} {y:g}) rotate(-90)">{text(0, 0, words, size, colour, anchor)}</g>'


def lines(x: float, last_y: float, rows: list[str], size: int, colour: str = INK) -> str:
    return "".join(
        text(x, last_y - (size + 1) * (len(rows) - 1 - at), row, size, colour) for at, row in enumerate(rows)
    )


def document(width: float, height: float, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" font-family="Helvetica, Arial, sans-serif" font-weight="bold">'
        f'<rect width="100%" height="100%" fill="white"/>{body}</svg>\n'
    )
