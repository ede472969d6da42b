"""The players of the next game. The settings remember each button's face, and each face's age."""

from zvonek.context import Context
from zvonek.engine.setup import AGES, PEOPLE, Setup, free_robot_face, read_party
from zvonek.family import Family


class Party:
    """The players, while the set-up screens are still choosing them."""

    def __init__(self, context: Context, family: Family) -> None:
        self.family = family
        self._settings = context.settings
        self._places = context.board.places
        self.people: dict[int, str] = {}  # This maps each person's button to their face.
        self._robots: list[tuple[int, int, str]] = []  # Each has a button, a level and a face. The newest is last.
        self._usual_faces = context.settings.faces()
        self._ages = known_ages(context)

    def buttons(self) -> list[int]:
        return sorted(list(self.people) + [button for button, _, _ in self._robots])

    def free_buttons(self) -> list[int]:
        return [button for button in range(len(self._places)) if button not in self.buttons()]

    def has_robots(self) -> bool:
        return bool(self._robots)

    def can_play(self) -> bool:
        return bool(self.people) and len(self.buttons()) > 1

    def face(self, button: int) -> str:
        return self.people.get(button) or next(face for each, _, face in self._robots if each == button)

    def age(self, button: int) -> int:
        return int(self._ages.get(self.people.get(button, ""), 0))

    def next_age(self, button: int) -> None:
        self._ages[self.people[button]] = (self.age(button) + 1) % AGES

    def next_face(self, button: int) -> None:
        """Seat a person here, or give the person the next face. After the last face, the person leaves again."""
        self._robots = [robot for robot in self._robots if robot[0] != button]
        current = self.people.pop(button, "")
        faces = [""] + self._faces_for(button) + [""]
        if face := faces[faces.index(current) + 1]:
            self.people[button] = face

    def add_robot(self, level: int) -> None:
        """Seat a robot as nearly opposite the first person as it can be. At a full table it replaces the last robot."""
        if not self.free_buttons():
            self.remove_robot()
        across = self._places[min(self.people)] + 3
        button = min(self.free_buttons(), key=lambda free: abs((self._places[free] - across + 3) % 6 - 3))
        self._robots.append((button, level, free_robot_face(level, [face for _, _, face in self._robots])))

    def remove_robot(self) -> None:
        self._robots.pop()

    def starting_with(self, game: str, button: int) -> Setup:
        """Return the `Setup` in which `button` starts, and put the players' faces and ages into the settings."""
        faces = ["" if face in self.people.values() else face for face in self._usual_faces]
        for each, face in self.people.items():
            faces[each] = face
            self._ages[face] = self.age(each)
        while "" in faces:  # These buttons' faces have moved, and each needs another.
            spare = self.family.faces + self._spare_first(list(PEOPLE))
            faces[faces.index("")] = next(face for face in spare if face not in faces)
        self._settings.data.update({"faces": faces, "ages": dict(self._ages)})
        buttons, levels = self.buttons(), {each: level for each, level, _ in self._robots}
        bots, ages = [levels.get(each, 0) for each in buttons], [self.age(each) for each in buttons]
        setup = Setup(game, buttons, bots, ages, buttons.index(button))
        setup.faces = [self.face(each) for each in buttons]
        return setup

    def _faces_for(self, button: int) -> list[str]:
        """Return the faces that nobody at the table has, with the family's first.

        The button's usual face comes first among the family's, or else first among the others.
        """
        usual = self._usual_faces[button]
        own = [face for face in self.family.faces if face != usual]
        others = self._spare_first([face for face in PEOPLE if face != usual and face not in own])
        faces = [usual] + own + others if usual in self.family.faces else own + [usual] + others
        return [face for face in faces if face not in self.people.values()]

    def _spare_first(self, faces: list[str]) -> list[str]:
        """Sort faces so that those of absent players come last, and last of all those with a head start."""
        return sorted(faces, key=lambda face: (self._ages.get(face, -1), PEOPLE.index(face)))


def known_ages(context: Context) -> dict[str, int]:
    """Return the age of each face that somebody has played with, or that belongs to the family."""
    ages = context.settings.data.get("ages")
    if not isinstance(ages, dict):  # The first release stored only the last party's ages.
        last, faces = last_party(context), context.settings.faces()
        ages = {faces[button]: age for button, age in zip(last.buttons, last.ages)} if last else {}
    return {face: ages[face] for face in PEOPLE if type(ages.get(face)) is int and 0 <= ages[face] < AGES}


def last_party(context: Context) -> Setup | None:
    """Return the last game's players, or None if none are stored or this board lacks their buttons."""
    try:
        party = read_party(context.settings.data.get("party"))
    except ValueError:
        return None
    return party if party.buttons[-1] < len(context.board.places) else None
