"""Puts each seat's things on the side of the screen where its button is.

Places run clockwise: 0, 1 and 2 along the top from the left, 3, 4 and 5 along the bottom from the right.
"""


def grid(places: list[int]) -> tuple[int, int]:
    """Return the fewest columns and rows in which each of these places stays on its own side of the screen."""
    top = len([place for place in places if place < 3])
    bottom = len(places) - top
    return max(top, bottom), 2 if top and bottom else 1


def _column(place: int) -> int:
    return place if place < 3 else 5 - place


def centres(places: list[int], columns: int, width: int) -> list[int]:
    """Return the x coordinate of each place's centre."""
    middles = []
    for place in places:
        row = sorted(_column(other) for other in places if other // 3 == place // 3)
        half_columns = 2 * row.index(_column(place)) if len(row) == columns else _column(place) * (columns - 1)
        middles.append((half_columns + 1) * width // (2 * columns))
    return middles
