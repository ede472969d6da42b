"""One power-on, and a family that never stops: no exception, no hang, and no growth of the heap."""

from collections import Counter
from random import Random

import pytest

from support import routes
from support.stores import assert_sound, replayed
from zvonek_dev.hands import Hands
from zvonek_tools import boards
from zvonek_tools.film.family import Family
from zvonek_tools.virtual.handheld import Handheld

WRAP = 2**30  # of both tick counts
US_WRAP_MS = WRAP // 1000 + 1
DAY_MS = 24 * 3_600_000

_SLACK_BYTES = 512  # the settings hold more or fewer options, and a larger or smaller party
_LINGERING_BYTES = 16_000  # what a stale pointer can keep of the scene before, for a while
_OPTIONS = {
    "tempo": ("tempo_1500", "tempo_2000", "tempo_3000"),
    "strikes": ("strikes_on", "strikes_off"),
    "rounds": ("rounds_0", "rounds_25"),
    "volume": ("volume_1", "volume_3"),
    "even": ("on", "off"),
    "sound": ("on", "off"),
    "ending": ("last_round", "all_cards"),
    "rescue": ("rescue_on", "rescue_off"),
}
_PASTIMES = ("bell_lesson", "cottage_lesson", "selftest", "opponent", "players", "asleep")


class Home:
    def __init__(self, device):
        self.device = device
        self.hands = Hands(device)
        self.chance = Random(1)
        self.done = Counter()
        self.hands.switch_on()

    def heap_in_use(self):
        routes.to_menu(self.hands)
        return self.hands.probe.heap_in_use()

    def start(self, game, buttons):
        """Children and computer players take some of the seats, as often as not."""
        roles = {button: self.chance.randrange(6) for button in buttons[1:]} if self.chance.random() < 0.5 else None
        routes.to_menu(self.hands)
        self.hands.start(game, buttons, roles)
        return Family(self.hands, self.chance.getrandbits(16))

    def pause(self, ms):
        """The game must go on from where it was."""
        game = self.hands.scene
        routes.pause(self.hands)
        before = replayed(self.device.storage)
        self.device.run(ms)
        assert self.device.asleep == (ms > 200_000)
        routes.wake(self.hands)
        self.hands.choose("play")
        assert self.hands.scene == game
        assert self.hands.probe.rules.scores() == before["scores"]
        self.done["pauses"] += 1

    def finish(self, family):
        game = self.hands.scene
        family.play_to_the_winner()
        assert replayed(self.device.storage)["scores"] == self.hands.probe.result.scores
        assert_sound(self.device.storage)
        self.hands.wait_for("standings")
        self.done[game] += 1

    def play(self, game, buttons, pause_ms):
        family = self.start(game, buttons)
        for _ in range(5):  # no game is this short
            family.act()
        if pause_ms:
            self.pause(pause_ms)
        self.finish(family)

    def pass_time(self, scene):
        routes.go_to(self.hands, scene)
        for _ in range(60 if scene.endswith("_lesson") else 2):
            if self.hands.scene == scene:
                self.hands.wait(900)
                self.chance.choice((self.hands.tap, self.hands.hold))()
        self.done[scene] += 1

    def change_an_option(self):
        option = self.chance.choice(list(_OPTIONS))
        routes.to_menu(self.hands)
        self.hands.set_options(**{option: self.chance.choice(_OPTIONS[option])})


@pytest.fixture
def home(built):
    """Both tick counts wrap in its first game."""
    with Handheld(built(), boards.load(boards.DEFAULT), start_ms=WRAP - 45_000, pictures=False) as device:
        yield Home(device)


def test_an_evening(home):
    home.hands.use_preset("bell", "quick")
    family = home.start("bell", [0, 2, 4])
    assert home.device.now_ms < 45_000
    while home.device.now_ms < 50_000:
        assert family.act()
    home.pause(US_WRAP_MS + 200_000)
    home.finish(family)
    in_use = []
    for _ in range(8):
        for scene in ("bell_lesson", "paused", "asleep"):
            routes.go_to(home.hands, scene)
        in_use.append(home.heap_in_use())
    # The collector is conservative, so a stale pointer may keep a few blocks for a lap. A leak would add up.
    assert min(in_use[4:]) <= min(in_use[:4]) + _SLACK_BYTES


@pytest.mark.long
@pytest.mark.parametrize("ms", [WRAP // 2 + 200_000, WRAP + 200_000], ids=["six days", "twelve days"])
def test_a_pause_outlasts_the_millisecond_ticks(home, ms):
    home.play("cottage", [1, 4], ms)


@pytest.mark.long
def test_a_day_and_a_night(home):
    """One game at each seating, each kind in turn. The handheld sleeps away what is left of each one's time."""
    seatings = home.chance.sample(routes.SEATINGS, len(routes.SEATINGS))
    in_use = []
    for number, buttons in enumerate(seatings):
        home.change_an_option()
        home.play(
            routes.GAMES[number % len(routes.GAMES)],
            buttons,
            home.chance.choice((0, 0, 5000, 40_000, US_WRAP_MS + 200_000)),
        )
        home.pass_time(_PASTIMES[number % len(_PASTIMES)])
        in_use.append(home.heap_in_use())
        home.device.run(max(0, (number + 1) * DAY_MS / len(seatings) - home.device.now_ms))
        print(f"{home.device.now_ms // 60_000} min: {in_use[-1]} bytes in use", flush=True)
    print(dict(home.done), home.device.counters())

    early, late = in_use[10:25], in_use[-15:]  # each scene's names are interned at its first visit, and stay
    assert min(late) <= min(early) + _SLACK_BYTES
    assert max(in_use) <= min(early) + _LINGERING_BYTES
