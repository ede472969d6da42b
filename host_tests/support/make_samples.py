"""Has the firmware write a sample of each file that it stores: `python -m support.make_samples NEW_FOLDER`."""

import contextlib
import json
import sys
import tempfile
from pathlib import Path

from support import routes
from support.stores import files_in, replayed, stored_record
from zvonek_dev.hands import Hands
from zvonek_tools import boards
from zvonek_tools.build import build
from zvonek_tools.film.family import Family
from zvonek_tools.virtual.handheld import Handheld


@contextlib.contextmanager
def _switched_on(files, storage):
    with Handheld(files, boards.load(boards.DEFAULT), storage=storage, pictures=False) as device:
        hands = Hands(device)
        hands.switch_on("cs")
        yield hands


def _play(hands, acts):
    family = Family(hands, 2)
    for _ in range(acts):
        family.act()
    hands.pause()


def _keep_game(files, storage, game, folder, finished):
    """Write the samples of one game. The power is cut half-way, so that the journal has a shuffle in it."""
    with _switched_on(files, storage) as hands:
        hands.start(game, [0, 2, 4], {2: 2, 4: 4})
        _play(hands, 20)
    with _switched_on(files, storage) as hands:
        hands.go_on()
        _play(hands, 25)
        (folder / f"{game}.game").write_bytes(files_in(storage)["game"])
        (folder / f"{game}.state.json").write_text(json.dumps(replayed(storage)) + "\n", encoding="utf-8")
        (folder / f"{game}.record.json").write_text(json.dumps(stored_record(storage)) + "\n", encoding="utf-8")
        if finished:
            hands.go_on()
            Family(hands, 2).play_to_the_winner()
            hands.wait_for("standings")
        routes.to_menu(hands)


def main(folder):
    folder.mkdir()  # This fails if the folder exists, because a release's samples must never be replaced.
    with tempfile.TemporaryDirectory() as scratch:
        files, storage = Path(scratch, "files"), Path(scratch, "storage")
        storage.mkdir()
        build(boards.load(boards.DEFAULT), files)
        with _switched_on(files, storage) as hands:
            hands.set_options(
                tempo="tempo_1500",
                even="even_on",
                volume="volume_1",
                sound="off",
                strikes="strikes_off",
                lone_animal="lone_on",
                ending="all_cards",
                rounds="rounds_25",
                game_of_two="all_cards",
                times="times_on",
            )
        _keep_game(files, storage, "bell", folder, False)
        _keep_game(files, storage, "cottage", folder, True)
        for name in ("settings", "shelves"):
            (folder / name).write_bytes(files_in(storage)[name])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
