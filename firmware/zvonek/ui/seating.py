"""Puts each seat's things on the side of the screen where its button is.

Places run clockwise: 0, 1 and 2 along the top from the left, 3, 4 and 5 along the bottom from the right.
"""


def grid(places: list[int]) -> tuple[int, int]:
    """The fewest columns and rows that keep these places on their sides."""
    top = len([place for place in places if place < 3])
    bottom = len(places) - top
    return max(top, bottom), 2 if top and bottom else 1


def _column(place: int) -> int:
    return place if place < 3 else 5 - place


def centres(places: list[int], columns: int, width: int) -> list[int]:
    """The middle of each place, from the left edge."""
    middles = []
    for place in places:
        row = sorted(_column(other) for other in places if other // 3 == place // 3)
        half_columns = 2 * row.index(_column(place)) if len(row) == columns else _column(place) * (columns - 1)
        middles.append((half_columns + 1) * width // (2 * columns))
    return middles
