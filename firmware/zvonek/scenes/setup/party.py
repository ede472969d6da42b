"""The players of the next game. The settings remember each button's face, and each face's age."""

from zvonek.context import Context
from zvonek.engine.setup import AGES, BOT_LEVELS, PEOPLE, ROBOTS, Setup, read_party

EMPTY = -1
FIRST_BOT = AGES  # A role below this is a person's age, and a role from here on is a computer player's level.
ROLES = AGES + BOT_LEVELS - 1


class Party:
    """The players, while the set-up screens are still choosing them. Its lists are indexed by button."""

    def __init__(self, context: Context, game: str) -> None:
        self.game = game
        self._settings = context.settings
        self._places = context.board.places
        self.roles = [EMPTY] * len(self._places)
        self._remembered = context.settings.faces()
        self._faces = list(self._remembered)
        last = last_party(context)
        ages = context.settings.data.get("ages")
        if not isinstance(ages, dict):  # The first release stored only the last party's ages.
            ages = {self._faces[button]: age for button, age in zip(last.buttons, last.ages)} if last else {}
        self._ages = {face: ages[face] for face in PEOPLE if type(ages.get(face)) is int and 0 <= ages[face] < AGES}

    def buttons(self) -> list[int]:
        return [button for button, role in enumerate(self.roles) if role != EMPTY]

    def can_play(self) -> bool:
        return len(self.buttons()) > 1 and any(EMPTY < role < FIRST_BOT for role in self.roles)

    def face(self, button: int) -> str:
        role = self.roles[button]
        return self._faces[button] if role < FIRST_BOT else ROBOTS[role - FIRST_BOT]

    def join(self, button: int) -> None:
        self.roles[button] = self._ages.get(self._faces[button], 0)

    def change_face(self, button: int) -> None:
        """Give the button the next face that no other player has."""
        taken = [self._faces[other] for other in self.buttons() if other != button]
        free = [face for face in PEOPLE if face not in taken]
        self._faces[button] = free[(free.index(self._faces[button]) + 1) % len(free)]
        self.join(button)
        self._give_faces_to_the_rest()

    def _give_faces_to_the_rest(self) -> None:
        """Give each button that has not joined its remembered face, or a free one if a player has taken that."""
        faces = self._faces
        taken = [faces[button] for button in self.buttons()]
        for button, role in enumerate(self.roles):
            if role == EMPTY:
                faces[button] = "" if self._remembered[button] in taken else self._remembered[button]
        while "" in faces:
            faces[faces.index("")] = next(face for face in self._remembered + list(PEOPLE) if face not in faces)

    def seat_opponent(self, role: int) -> None:
        """Seat a computer player as nearly opposite the only person as the board's buttons allow."""
        across = self._places[self.buttons()[0]] + 3
        free = [button for button, taken in enumerate(self.roles) if taken == EMPTY]
        self.roles[min(free, key=lambda button: abs((self._places[button] - across + 3) % 6 - 3))] = role

    def starting_with(self, button: int) -> Setup:
        """Return the `Setup` in which `button` starts, and put the players' faces and ages into the settings."""
        buttons = self.buttons()
        roles = [self.roles[each] for each in buttons]
        bots = [max(0, role - FIRST_BOT + 1) for role in roles]
        setup = Setup(
            self.game, buttons, bots, [role if role < FIRST_BOT else 0 for role in roles], buttons.index(button)
        )
        setup.faces = [self.face(each) for each in buttons]
        self._ages.update({face: age for face, age in zip(setup.faces, setup.ages) if face in PEOPLE})
        self._settings.data.update({"faces": self._faces, "ages": self._ages})
        return setup


def last_party(context: Context) -> Setup | None:
    """Return the last game's players, or None if none are stored or this board lacks their buttons."""
    try:
        party = read_party(context.settings.data.get("party"))
    except ValueError:
        return None
    return party if party.buttons[-1] < len(context.board.places) else None
