"""What both games share: verdicts, the error for an illegal move, and checks on a caller's arguments."""

VOID, RIGHT, WRONG = 0, 1, 2
MIN_PLAYERS, MAX_PLAYERS = 2, 6


class IllegalMove(ValueError):
    """The rules do not allow this move now. The game's state is unchanged."""


def require(allowed: object, otherwise: str) -> None:
    if not allowed:
        raise IllegalMove(otherwise)


def whole(name: str, value: int, low: int, high: int) -> int:
    # `isinstance` would accept True and False, which are ints too.
    if type(value) is not int or not low <= value <= high:
        raise ValueError("%s must be a whole number from %d to %d, not %r" % (name, low, high, value))
    return value


def player_count(players: int) -> int:
    return whole("players", players, MIN_PLAYERS, MAX_PLAYERS)


def flag(name: str, value: bool) -> bool:
    if type(value) is not bool:
        raise ValueError("%s must be True or False, not %r" % (name, value))
    return value


def one_of(name: str, value: str, choices: tuple[str, ...]) -> str:
    if value not in choices:
        raise ValueError("%s must be one of %s, not %r" % (name, ", ".join(choices), value))
    return choices[choices.index(value)]  # Return our own string, so that the caller's copy can be collected.


def listed(name: str, value: object) -> None:
    """Raise unless the value is a list or a tuple. A string would otherwise pass for a list of its letters."""
    if not isinstance(value, (list, tuple)):
        raise ValueError("%s must be a list, not %r" % (name, value))


def leaders(scores: list[int]) -> list[int]:
    """Return the seats with the highest score. A tie is a shared win."""
    return [seat for seat, score in enumerate(scores) if score == max(scores)]
