"""The wiring, step by step: every wire once, on the real board's pins, in both languages."""

from collections import Counter
from xml.etree import ElementTree

import pytest

from support.board_files import board_file, board_text
from zvonek_tools import boards
from zvonek_tools.boards import czech, diagram, notes, wiring
from zvonek_tools.boards.headers import LEFT, RIGHT, Pin
from zvonek_tools.boards.wiring_steps import Connector, plan
from zvonek_tools.case import files, shopping

# This is Espressif's table of the DevKitC's headers, in which J2 is on the left while the chip faces up.
J2 = "3V3 EN 36 39 34 35 32 33 25 26 27 14 12 GND 13 D2 D3 CMD 5V"
J3 = "GND 23 22 TX RX 21 GND 19 18 5 17 16 4 0 2 15 D1 D0 CLK"
CROWDED = board_text("c3-st7789", light=None) + "[lights]\npin = 2"


def wires_of(board):
    return [wire for step in plan(board).steps for wire in step.wires]


@pytest.mark.parametrize("name", [*boards.names(), "crowded", "two players"])
def test_the_steps_hold_each_wire_once_and_no_pin_or_connector_gets_too_many(name, tmp_path):
    own = {"crowded": CROWDED, "two players": board_text(seats=[4, 13], menu=None)}
    board = boards.load(board_file(tmp_path, own[name]) if name in own else name)
    wires = wires_of(board)
    from_parts = [wire for wire in wires if not isinstance(wire.start, Pin | Connector)]
    drawn = [(wire.end.name if isinstance(wire.end, Pin) else "GND", wire.start.name.en) for wire in from_parts]
    assert Counter(drawn) == Counter((pin, part) for pin, part, _ in wiring.wires(board))
    assert all(len(step.wires) <= 5 for step in plan(board).steps)
    uses = Counter(end for wire in wires for end in (wire.start, wire.end))
    assert all(count <= 5 for end, count in uses.items() if isinstance(end, Connector))
    assert all(count == 1 for end, count in uses.items() if isinstance(end, Pin) and end.name == "GND")
    assert [wire.end for wire in wires if wire not in from_parts] == plan(board).connectors, "each gets its GND"
    assert sum(wire.has_resistor for wire in wires) == bool(board.speaker and not board.speaker.built_in)


def test_the_ladybirds_board_is_drawn_pins_up_with_both_connectors_and_czech_labels():
    wires = plan(boards.load(boards.DEFAULT))
    for step in wires.steps:
        texts = ElementTree.fromstring(diagram.picture(wires, step, "cs")).findall(".//{*}text")
        in_order = sorted((text for text in texts if text.get("x") != "0"), key=lambda text: float(text.get("y")))
        columns = {
            anchor: " ".join(text.text for text in in_order if text.get("text-anchor") == anchor)
            for anchor in ("start", "end")
        }
        assert columns == {"start": J3, "end": J2}
        assert {"Svorka 1", "Svorka 2", "ESP32 piny nahoru", "38 pinů"} <= {text.text for text in texts}
    assert [connector.side for connector in wires.connectors] == [LEFT, RIGHT]
    assert wires.describe(wires.steps[0].wires[2]).cs == "Displej, CS – GPIO 5 (vlevo, 10. shora)"


def test_a_board_whose_headers_we_do_not_know_says_so():
    wires = plan(boards.load("t-display"))
    assert "ne jejich pořadím" in diagram.picture(wires, wires.steps[0], "cs")
    assert "shora" not in wires.describe(wires.steps[0].wires[0]).cs


def test_all_that_our_boards_tell_a_builder_is_in_czech_too():
    every = [boards.load(name) for name in boards.names()]
    texts = {text for board in every for text in (board.title, board.module, *board.notes)}
    names_only = {"LilyGO T-Display", "M5Stack Basic", "ESP32-C3 SuperMini", "ESP32-S3 DevKitC-1"}
    assert texts - names_only == set(czech.TRANSLATIONS)
    for board in every:
        items = shopping.electronics(board) + shopping.for_the_case(board)
        words = [*notes.notes(board), *notes.advice(board), *files.notes(board), *(item.name for item in items)]
        assert [each.en for each in words if each.cs == each.en] == []
