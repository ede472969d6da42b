"""`zvonek film`, and the game record that it writes with `--record`."""

import json

import pytest
from PIL import Image

from support.glass import share_of
from zvonek.draw.palette import SEATS
from zvonek_tools.cli import main

FILMS = [("cottage", 2), *(pytest.param(*film, marks=pytest.mark.long) for film in (("bell", 6), ("cottage", 3)))]


@pytest.mark.parametrize(("game", "players"), FILMS)
def test_the_record_replays_to_the_winner_of_the_last_frame(tmp_path, capsys, game, players):
    film, record = tmp_path / "hra č. 1.gif", tmp_path / "hra č. 1.json"
    choices = ["--game", game, "--players", str(players), "--seed", "2"]  # This seed gives no tie.
    assert main(["film", *choices, "--out", str(film), "--record", str(record)]) == 0
    said = capsys.readouterr().out
    assert main(["replay", "--json", str(record)]) == 0
    (winner,) = json.loads(capsys.readouterr().out)["winners"]
    button = json.loads(record.read_text(encoding="utf-8"))["notes"]["buttons"][winner - 1]
    assert f"seat {winner} (" in said
    assert f", button {button}) won" in said
    with Image.open(film) as frames:
        assert frames.n_frames > 100
        frames.seek(frames.n_frames - 1)
        shares = [share_of(frames, colour) for colour in SEATS]
    # The border of the winner's picture has her colour.
    assert [share > 0.03 for share in shares] == [each == button - 1 for each in range(6)]
