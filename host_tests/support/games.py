"""Starts games on the virtual board from a chosen position, and reads what a player would see and hear."""

import contextlib
import itertools
import math
import tempfile
from pathlib import Path

from support.glass import stale_strips
from zvonek_dev.games.bell import deals as bell
from zvonek_dev.games.cottage import deals as cottage
from zvonek_dev.hands import Hands
from zvonek_dev.rigging import rigged, short_deal
from zvonek_tools import boards
from zvonek_tools.device_game import to_record
from zvonek_tools.film.rigged import game_setup, store, stored
from zvonek_tools.probe import Probe, when
from zvonek_tools.virtual.handheld import Handheld

_NO_MOVES = b"\x01"  # This journal has only its version byte.


class Game:
    """Seat and button numbers are the same, unless the game was given `buttons`."""

    def __init__(self, hands):
        self.hands, self.device = hands, hands.device
        self.probe, self.run, self.press = hands.probe, self.device.run, self.device.press

    def until(self, condition, timeout_ms=20_000):
        self.probe.wait_until(condition, timeout_ms)

    def until_verdict(self):
        self.probe.wait_until(~when.LIVE)

    def until_live(self):
        self.until(when.LIVE)

    def press_and_wait_out_the_verdict(self, button, after_ms):
        self.press(button, after_ms=after_ms)
        self.until_verdict()
        self.until_live()

    def deal(self, cards=1):
        """Run until this many more bell cards have been turned, and stop in the step that shows the last."""
        for _ in range(cards):
            self.until(~when.rules("turn").equals(self.probe.rules.turn))

    def turn(self, button, cards=1):
        """Press to turn this many cards of the cottage game, and stop in the step that shows the last."""
        for _ in range(cards):
            left = len(self.probe.rules.pile)
            self.press(button, after_ms=750)
            self.probe.wait_until(when.rules("pile").length().between(-1, left))

    def record(self):
        """Return the game record so far, made from the stored journal and the entries that are not saved yet."""
        return stored_record(self.device.storage, self.probe.unsaved_journal)

    def moves(self):
        return self.record()["moves"]

    def presses(self):
        """Return the rings and grabs that counted, without the depth at which a forfeited card went into the pile."""
        return [move.split(" at ")[0] for move in self.moves() if move.startswith(("ring", "grab"))]

    def tags(self):
        return tags_on(self.device)


def tags_on(device):
    """Return what each seat's tag shows, after checking that the panel really shows it."""
    assert stale_strips(device) == []
    return Probe(device).tags


@contextlib.contextmanager
def _game(built, name, players, start, board=boards.DEFAULT, buttons=None, settings=None, handheld=None, **setup):
    setup = game_setup(name, buttons or range(players), **setup)
    with rigged(built(board), boards.load(board), setup, start, settings, _NO_MOVES, **handheld or {}) as hands:
        yield Game(hands)


def bell_game(built, *stacks, fillers=8, **options):
    return _game(built, "bell", len(stacks), bell.deal(*stacks, fillers=fillers), **options)


def cottage_game(built, pile, players=3, fillers=12, **options):
    return _game(built, "cottage", players, cottage.deal(pile, players, fillers), **options)


def short_game(built, name, players, **setup):
    start, options = short_deal(name, players)
    return _game(built, name, players, start, options=options, **setup)


@contextlib.contextmanager
def switched_on(built, board=boards.DEFAULT, language="en", **options):
    with Handheld(built(board), boards.load(board), **options) as device:
        hands = Hands(device)
        hands.switch_on(language)
        yield hands


@contextlib.contextmanager
def with_settings(built, settings, board=boards.DEFAULT, **options):
    """Yield the `Hands` at the home menu of a handheld that already has these settings stored."""
    with tempfile.TemporaryDirectory() as scratch:
        store(Path(scratch), "settings", {"language": "en", **settings})
        with switched_on(built, board, storage=Path(scratch), **options) as hands:
            yield hands


def stored_record(storage, unsaved=b""):
    data, journal = stored(storage, "game")
    return to_record(data["setup"], data["start"], journal + unsaved)


def complaints(device):
    """Return the console's lines, apart from the one that MicroPython prints at each soft reset."""
    return [line for line in device.console.splitlines() if line != "MPY: soft reboot"]


def notes_heard(device, since_ms=0):
    return [round(69 + 12 * math.log2(hz / 440)) for at, hz in device.tones if hz and at >= since_ms * 1000]


def heard(device, tune, since_ms=0):
    """Return whether the speaker has played all the notes of the tune in a row."""
    wanted = [note for note, _ in itertools.groupby(note for note in tune[::2] if note)]
    notes = [note for note, _ in itertools.groupby(notes_heard(device, since_ms))]
    return any(notes[at : at + len(wanted)] == wanted for at in range(len(notes)))
