"""Games that begin from a chosen position, with a player's eyes and ears."""

import contextlib
import itertools
import math
from types import SimpleNamespace

from support.glass import stale_strips
from zvonek_tools import boards
from zvonek_tools.device_game import to_record
from zvonek_tools.film.hands import Hands
from zvonek_tools.film.rigged import game_setup, rigged, stored
from zvonek_tools.virtual.handheld import Handheld

# Cards to lie under those that matter. No two seats share one, so they never call for a ring.
_FILLERS = ("BP", "BS", "BL", "PS", "PL", "SL")
_NO_MOVES = b"\x01"  # a journal of nothing but its version
_MARKS = ("tick", "cross", "barred", "photo", "stopwatch", "card_back", "out", "hand", "basket", "crown")
_FACES = ("child", "small_child", "snail", "hedgehog", "fox")


class Game:
    """Seat and button numbers are the same, unless the game was given `buttons`."""

    def __init__(self, hands):
        self.hands, self.device = hands, hands.device
        self.see, self.run, self.press = hands.see, self.device.run, self.device.press

    def until(self, condition, timeout_ms=20_000):
        self.device.run_until(f"app.scene.play.{condition}", timeout_ms)

    def until_verdict(self):
        self.device.run_until("not app.scene.play.live")

    def until_live(self):
        self.until("live")

    def deal(self, cards=1):
        """Stops in the step that shows the last of these bell cards."""
        for _ in range(cards):
            self.until(f"game.turn != {self.see('play.game.turn')}")

    def turn(self, button, cards=1):
        """Taps, and stops in the step that shows the last of these cottage cards."""
        for _ in range(cards):
            left = len(self.see("play.game.pile"))
            self.press(button, after_ms=750)
            self.device.run_until(f"len(app.scene.play.game.pile) < {left}")

    def record(self):
        """The game so far: what is in the store, and what has happened since."""
        return stored_record(self.device.storage, bytes(self.see("play.journal()")))

    def moves(self):
        return self.record()["moves"]

    def presses(self):
        """The rings and grabs that counted, without the place where a forfeit went into the pile."""
        return [move.split(" at ")[0] for move in self.moves() if move.startswith(("ring", "grab"))]

    def tags(self):
        return tags_on(self.device)


def tags_on(device):
    """What each seat's strip shows. The glass is checked against it, so this is what a player reads."""
    assert stale_strips(device) == []
    name = f"lambda sprite: ([n for n in {_MARKS + _FACES} if sprite and app.scene.tags.mark(n) is sprite] + [None])[0]"
    fields = f"[({name})(t.mark), ({name})(t.face), t.count, t.style, t.head_start, t.x, t.y, t.width, t.height]"
    return [
        SimpleNamespace(mark=mark, face=face, number=number, style=style, head_start=head_start, rect=tuple(rect))
        for mark, face, number, style, head_start, *rect in device.peek(f"[{fields} for t in app.scene.tags.each]")
    ]


@contextlib.contextmanager
def _game(built, name, players, start, board=boards.DEFAULT, buttons=None, settings=None, handheld=None, **setup):
    setup = game_setup(name, buttons or range(players), **setup)
    with rigged(built(board), boards.load(board), setup, start, settings, _NO_MOVES, **handheld or {}) as hands:
        yield Game(hands)


def bell_game(built, *stacks, fillers=8, **options):
    """Each stack is its top cards, as in "B pig"."""
    cards = [stack.split() + [_FILLERS[seat]] * fillers for seat, stack in enumerate(stacks)]
    return _game(built, "bell", len(stacks), {"stacks": cards}, **options)


def cottage_game(built, pile, players=3, fillers=12, **options):
    """The dove guards the hearts, and each player holds one almond."""
    start = {"pile": pile.split() + ["star"] * fillers, "hands": [["almond"]] * players, "dove": "heart"}
    return _game(built, "cottage", players, start, **options)


@contextlib.contextmanager
def switched_on(built, board=boards.DEFAULT, language="en", **options):
    with Handheld(built(board), boards.load(board), **options) as device:
        hands = Hands(device)
        hands.switch_on(language)
        yield hands


def stored_record(storage, unsaved=b""):
    data, journal = stored(storage, "game")
    return to_record(data["setup"], data["start"], journal + unsaved)


def notes_heard(device, since_ms=0):
    return [round(69 + 12 * math.log2(hz / 440)) for at, hz in device.tones if hz and at >= since_ms * 1000]


def heard(device, tune, since_ms=0):
    """Whether the speaker has played all notes of the tune, in a row."""
    wanted = [note for note, _ in itertools.groupby(note for note in tune[::2] if note)]
    notes = [note for note, _ in itertools.groupby(notes_heard(device, since_ms))]
    return any(notes[at : at + len(wanted)] == wanted for at in range(len(notes)))
