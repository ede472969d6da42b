"""Has the firmware write a sample of each file that it stores: `python -m support.make_samples NEW_FOLDER`."""

import json
import sys
import tempfile
from pathlib import Path

from support import routes
from support.stores import files_in, replayed, stored_record
from zvonek_tools import boards
from zvonek_tools.build import build
from zvonek_tools.film.family import Family
from zvonek_tools.film.hands import Hands
from zvonek_tools.virtual.handheld import Handheld


def _keep_game(hands, game, folder, finished):
    hands.start(game, [0, 2, 4], {2: 2, 4: 4})
    family = Family(hands, 2)
    for _ in range(45):
        family.act()
    routes.pause(hands)
    storage = hands.device.storage
    (folder / f"{game}.game").write_bytes(files_in(storage)["game"])
    (folder / f"{game}.state.json").write_text(json.dumps(replayed(storage)) + "\n", encoding="utf-8")
    (folder / f"{game}.record.json").write_text(json.dumps(stored_record(storage)) + "\n", encoding="utf-8")
    if finished:
        hands.choose("play")
        family.play_to_the_winner()
        hands.wait_for("standings")  # which stores the best reaction
    routes.to_menu(hands)


def main(folder):
    folder.mkdir()  # a release's samples are never replaced
    board = boards.load(boards.DEFAULT)
    with tempfile.TemporaryDirectory() as files:
        build(board, Path(files))
        with Handheld(Path(files), board, pictures=False) as device:
            hands = Hands(device)
            hands.switch_on("cs")
            hands.set_options(
                tempo="tempo_1500",
                even="on",
                sound="off",
                strikes="strikes_off",
                lone_animal="lone_on",
                ending="all_cards",
                rounds="rounds_25",
                dove_moves="dove_on",
            )
            _keep_game(hands, "bell", folder, False)
            _keep_game(hands, "cottage", folder, True)
            (folder / "settings").write_bytes(files_in(device.storage)["settings"])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
