"""Simulates a family that plays, pauses, takes lessons and changes options, all after one power-on."""

from collections import Counter
from random import Random

from support import routes
from support.stores import assert_sound, files_in, replayed
from zvonek_dev.hands import Hands
from zvonek_tools.film.family import Family

_OPTIONS = {
    "tempo": ("tempo_1500", "tempo_2000", "tempo_3000"),
    "strikes": ("strikes_on", "strikes_off"),
    "rounds": ("rounds_0", "rounds_25"),
    "volume": ("volume_1", "volume_3"),
    "even": ("even_on", "even_off"),
    "sound": ("on", "off"),
    "ending": ("last_round", "all_cards"),
    "rescue": ("rescue_on", "rescue_off"),
}
_PASTIMES = ("bell_lesson", "cottage_lesson", "just_bell", "selftest", "robots", "head_starts", "asleep")


class Evening:
    def __init__(self, device):
        self.device = device
        self.hands = Hands(device)
        self.chance = Random(1)
        self.done = Counter()
        self.hands.switch_on()

    def heap_in_use(self):
        """Return the live bytes at the menu without the settings, which grow by a rating for each face that plays."""
        routes.to_menu(self.hands)
        # A peek runs in a fork, so the firmware keeps its settings.
        drop = "app.context.settings.data.clear(), app.context.settings._stored.clear()"
        return self.device.peek(f"{drop}, __import__('gc').collect(), __import__('gc').mem_alloc()")[-1]

    def carried_over(self):
        """Return what the running program got from those before it: the handover, and the files but the last game's."""
        files = files_in(self.device.storage)
        del files["game"]
        return self.device.peek("handover"), files

    def start(self, game, buttons):
        """Start a game. In half of the games, the seats after the first get random ages or computer players."""
        roles = {button: self.chance.randrange(6) for button in buttons[1:]} if self.chance.random() < 0.5 else None
        routes.to_menu(self.hands)
        self.hands.start(game, buttons, roles)
        return Family(self.hands, self.chance.getrandbits(16))

    def pause(self, ms):
        """Pause the game for `ms`, and check that it goes on from where it was."""
        game = self.hands.scene
        self.hands.pause()
        before = replayed(self.device.storage)
        self.device.run(ms)
        assert self.device.asleep == (ms > 125_000)
        routes.wake(self.hands)
        self.hands.go_on()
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
        for _ in range(5):  # No game ends within five actions, so the pause below comes in mid-game.
            family.act()
        if pause_ms:
            self.pause(pause_ms)
        self.finish(family)

    def pass_time(self, number):
        """Spend a while in one of the scenes outside a game. `number` picks the scene, and wraps round."""
        scene = self.latest_pastime = _PASTIMES[number % len(_PASTIMES)]
        routes.go_to(self.hands, scene)
        for _ in range(60 if scene.endswith("_lesson") else 2):
            if self.hands.scene == scene:
                self.hands.wait(900)
                self.hands.tap(0, self.chance.uniform(50, 2500))
        self.done[scene] += 1

    def change_an_option(self):
        option = self.chance.choice(list(_OPTIONS))
        routes.to_menu(self.hands)
        self.hands.set_options(**{option: self.chance.choice(_OPTIONS[option])})
