"""The ladybird's two sizes. They hold the same parts, and differ only in their outline and in what follows it."""

from dataclasses import dataclass

from zvonek_tools.case.sizes import Pair


@dataclass(frozen=True)
class Oval:
    radii: Pair
    x: float
    squareness: float  # An ellipse has 2, and more makes it boxier.


@dataclass(frozen=True)
class Outline:
    bed: int  # Each printed part fits a square print bed with sides of this length.
    turn_on_the_bed: int  # The halves lie turned by this many degrees as they are printed.
    body: Oval
    head: Oval
    top_radius: float  # This rounds the edge of the lid.
    corner_button: Pair  # This is the top right button. The other corners mirror it.
    corner_number_x: float
    nose_x: float  # The menu button is the ladybird's nose, and the rest of the face is drawn round it.
    cheek: Pair  # The piezo is under this cheek.
    left_legs: tuple[Pair, ...]
    left_feet: tuple[Pair, ...]
    head_foot_x: float
    connectors: tuple[Pair, ...]  # The five-way lever connectors stand here, clear of the buttons' plugs.

    @property
    def tail_x(self) -> float:
        return -self.body.radii[0]

    @property
    def places(self) -> tuple[Pair, ...]:
        """The buttons' centres, in the order of seats.PLACE_NAMES."""
        return _six_places(self.corner_button, 62)

    @property
    def numbers(self) -> tuple[Pair, ...]:
        """The centres of the buttons' engraved numbers, in the same order."""
        return _six_places((self.corner_number_x, 35), 35)

    @property
    def nose(self) -> Pair:
        return self.nose_x, 0

    @property
    def legs(self) -> tuple[Pair, ...]:
        return _on_both_sides(self.left_legs)

    @property
    def feet(self) -> tuple[Pair, ...]:
        return *_on_both_sides(self.left_feet), (self.head_foot_x, 0)


def _six_places(corner: Pair, middle_y: float) -> tuple[Pair, ...]:
    x, y = corner
    return (-x, y), (0, middle_y), (x, y), (x, -y), (0, -middle_y), (-x, -y)


def _on_both_sides(points: tuple[Pair, ...]) -> tuple[Pair, ...]:
    return *points, *((x, -y) for x, y in points)


_LEGS = ((-71, 68), (0, 92), (66, 73))
FULL = Outline(
    bed=215,
    turn_on_the_bed=0,
    body=Oval((91, 91), 0, 2.4),
    head=Oval((45, 50), 73, 2.2),
    top_radius=12,
    corner_button=(50, 45),
    corner_number_x=25,
    nose_x=88,
    cheek=(90, 25),
    left_legs=_LEGS,
    left_feet=_LEGS,
    head_foot_x=102,
    connectors=((-26, 29), (-26, -35), (-26, 50), (-26, -56)),
)
# The round body fills the bed, so the head and the legs must point into the bed's corners.
COMPACT = Outline(
    bed=180,
    turn_on_the_bed=45,
    body=Oval((87, 87), 0, 2),
    head=Oval((41, 46), 62.5, 2),
    top_radius=6,
    corner_button=(46, 43.5),
    corner_number_x=19.5,
    nose_x=81,
    cheek=(82, 24),
    left_legs=((-31, 78), (0, 86), (31, 78)),
    left_feet=((-55, 54), (0, 86), (55, 54)),
    head_foot_x=94,
    connectors=((-21.8, 28), (-21.8, -38), (-21.8, 48), (-23.5, -57.1)),
)
BY_BED = {outline.bed: outline for outline in (FULL, COMPACT)}
