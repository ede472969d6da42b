"""Whatever happens at the pins, the firmware goes on, keeps races undisturbed and stores a legal game."""

import pytest

from support import routes
from support.monkey import BUTTONS, Monkey
from support.stores import assert_sound, replayed
from zvonek.stored_game import ENDED_FILE
from zvonek_dev import screen_hashes
from zvonek_dev.hands import Hands
from zvonek_tools import boards
from zvonek_tools.film.family import Family
from zvonek_tools.virtual.handheld import Handheld

_ANYWHERE = sorted(routes.SCENES - {"winner", "standings"})
_MENUS = [scene for scene in _ANYWHERE if scene not in routes.GAMES]
_OTHER_BOARDS = [name for name in screen_hashes.BOARDS if name != boards.DEFAULT]


class Playroom:
    """A handheld, a monkey, and a parent who carries it to where it has not been yet."""

    def __init__(self, files, board, storage, seed):
        self._files, self._board, self._storage = files, board, storage
        self.monkey = Monkey(f"{board.name} {seed}")
        self._switch_on(BUTTONS)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.hands.device.close()

    def _switch_on(self, held):
        chance = self.monkey.chance
        device = Handheld(
            self._files,
            self._board,
            seed=chance.getrandbits(16),
            start_ms=2**30 - chance.randrange(30_000),
            storage=self._storage,
            pictures=False,
            held=held,
        )
        self.hands = Hands(device)
        for button in held:
            device.up(button, chance.uniform(100, 4000))
        device.run(4000 if held else 1000)
        self.hands.settle()

    def cut_power(self):
        self.hands.device.close()
        self._switch_on(self.monkey.chance.sample(BUTTONS, self.monkey.chance.choice((0, 1, len(BUTTONS)))))

    def let_loose(self, antics):
        for _ in range(antics):
            self.monkey.act(self.hands.device)
            if self.monkey.filled_the_flash:
                # A game that ends on a full flash is rightly left under this name, which assert_sound would reject.
                (self._storage / "zvonek-data" / ENDED_FILE).unlink(missing_ok=True)
            assert_sound(self._storage)

    def visit(self, scenes, antics):
        for scene in scenes:
            if scene in routes.GAMES or scene not in self.monkey.scenes:
                routes.go_to(self.hands, scene)
                self.let_loose(antics * (6 if scene in routes.GAMES else 1))
                if scene in routes.GAMES:
                    self.cut_power()
                    self.let_loose(antics)

    def family_plays(self, game):
        routes.to_menu(self.hands)
        self.hands.use_preset("bell", "usual")  # The monkey may have left the cards to the menu button.
        self.hands.start(game, [0, 2, 3, 5])
        Family(self.hands).play_to_the_winner()
        assert replayed(self._storage)["scores"] == self.hands.probe.result.scores


def test_a_monkey_in_every_scene(built, tmp_path):
    with Playroom(built(), boards.load(boards.DEFAULT), tmp_path, 0) as room:
        room.let_loose(2)
        room.visit(_ANYWHERE, 1)
        room.family_plays("cottage")
        room.visit(["winner", "standings"], 1)
    assert room.monkey.scenes >= routes.SCENES
    assert room.monkey.racing_ms > 2000


@pytest.mark.parametrize("board", _OTHER_BOARDS)
def test_a_monkey_on_every_other_board(built, tmp_path, board):
    """These share out the scenes, to be quick. In the long run each board gets them all."""
    turn = _OTHER_BOARDS.index(board)
    scenes = {routes.GAMES[turn % 2], *_MENUS[turn :: len(_OTHER_BOARDS)]}
    with Playroom(built(board), boards.load(board), tmp_path, 0) as room:
        room.let_loose(2)
        room.visit(sorted(scenes), 1)
        routes.to_menu(room.hands)
        assert room.hands.scene == "menu"
    assert room.monkey.scenes >= scenes


@pytest.mark.long
@pytest.mark.parametrize(("seed", "board"), list(enumerate([*screen_hashes.BOARDS, boards.DEFAULT], 1)))
def test_a_monkey_left_alone(built, tmp_path, board, seed):
    with Playroom(built(board), boards.load(board), tmp_path, seed) as room:
        room.let_loose(3)
        room.visit(room.monkey.chance.sample(_ANYWHERE, len(_ANYWHERE)), 4)
        for _ in range(8):
            room.let_loose(room.monkey.chance.randint(5, 50))
            room.cut_power()
        room.family_plays(routes.GAMES[seed % 2])
        room.visit(["winner", "standings"], 1)
    assert room.monkey.scenes >= routes.SCENES
    assert room.monkey.racing_ms > 10_000
