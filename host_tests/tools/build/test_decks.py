from collections import Counter

import pytest

from zvonek_tools import boards, cli
from zvonek_tools.build import decks
from zvonek_tools.errors import ZvonekError
from zvonek_tools.film.hands import Hands
from zvonek_tools.virtual.handheld import Handheld
from zvonek_tools.web import site

CARDS = {"B": 14, "BPS": 10, "LLLL": 8, "elephant": 3}
TYPED = "B = 14\nBPS = 10\nLLLL = 8\nelephant = 3\n"


@pytest.fixture
def deck_file(tmp_path):
    def write(cards=TYPED, head='game = "bell"\n[cards]\n'):
        path = tmp_path / "naše karty.toml"
        path.write_text(head + cards, "utf-8")
        return path

    return write


def test_order_case_and_spaces_make_no_difference(deck_file):
    path = deck_file('Elephant = 3\nllll = 8\n"s p B" = 10\nb = 14\npig = 0\n', '\ufeffGame = "Bell"\r\n[Cards]\r\n')
    assert decks.chosen(path).cards == CARDS


@pytest.mark.parametrize(
    ("cards", "complaint"),
    [
        ("BBBBBB = 9", 'cannot be "BBBBBB"'),
        ("slon = 9", 'cannot be "slon"; a card is elephant'),
        ("BP = 5\npb = 5", '"BP" and "pb" are the same face'),
        ("B = -1", 'count of "B" cannot be -1'),
        ('B = "9"', "no quotes"),
        ("B = 5\nB = 5", "not valid TOML.*\n.*B = 5\n.*like game = .bell. or BPS = 10"),
        ("B = true", "whole number"),
        ("B = 9.5", "whole number"),
        ("B = 60\nP = 40", "has 100 cards"),
        ("", "cannot be dealt to 6"),
        ("B = 5", "cannot be dealt to 6"),
        ("elephant = 3\nmonkey = 3", "ever ring"),
        ("elephant = 5\nS = 1\nBS = 1", "ever ring"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused(deck_file, cards, complaint):
    with pytest.raises(ZvonekError, match=f"naše karty.toml: .*{complaint}"):
        decks.chosen(deck_file(cards))


@pytest.mark.parametrize(
    ("head", "complaint"),
    [
        ("[cards]\n", "game is missing"),
        ('game = "cottage"\n[cards]\n', "no other game takes a deck"),
        ('game = "bell"\n', r"then a \[cards\] line"),
    ],
)
def test_a_misshapen_file_is_refused(deck_file, head, complaint):
    with pytest.raises(ZvonekError, match=complaint):
        decks.chosen(deck_file(head=head))


@pytest.mark.parametrize("command", ["build --out", "flash --port", "play --export", "film --out"])
def test_each_command_refuses_what_the_panel_cannot_show(deck_file, tmp_path, capsys, command):
    out = tmp_path / "out"
    assert cli.main([*command.split(), str(out), "--board", "devkit-ssd1306", "--deck", str(deck_file())]) == 1
    error = capsys.readouterr().err
    assert "128x64 panel cannot show more than 3 fruits" in error
    assert "LLLL" in error
    assert not out.exists()


def test_the_page_offers_the_boards_that_can_show_the_deck(deck_file, tmp_path, capsys, monkeypatch):
    def stop_at(choice, deck):
        raise ZvonekError(" ".join([*(board.name for board in choice), *deck.cards]))

    monkeypatch.setattr(site, "assemble", stop_at)
    cli.main(["play", "--export", str(tmp_path / "site"), "--deck", str(deck_file())])
    said, assembled = capsys.readouterr()
    assert {boards.DEFAULT, "t-display", *CARDS} <= set(assembled.split())
    assert "devkit-ssd1306" not in assembled
    assert "devkit-ssd1306" in said


def test_the_handheld_deals_the_deck_and_its_game_outlives_it(built, deck_file, tmp_path):
    assert cli.main(["build", "--out", str(tmp_path / "own"), "--deck", str(deck_file())]) == 0
    (storage := tmp_path / "storage").mkdir()
    for files in (tmp_path / "own", built()):
        with Handheld(files, boards.load(boards.DEFAULT), storage=storage, pictures=False) as device:
            hands = Hands(device)
            hands.switch_on()
            if files == built():
                hands.go_on()
            else:
                hands.start("bell", [0, 1])
            hands.wait(8000)
            rules = hands.probe.rules
            assert all(rules.tops)
            assert Counter(card for cards in rules.stacks + rules.piles for card in cards) == CARDS
