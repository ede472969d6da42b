"""What to buy for a board and its case. Prices are rough guesses in euros for the whole line, without postage."""

import math
from dataclasses import dataclass

from zvonek_tools.boards import wiring
from zvonek_tools.boards.model import Board, SpiDisplay
from zvonek_tools.case import sizes
from zvonek_tools.case.layout import FEET, POSTS, Layout, lay_out
from zvonek_tools.seats import COLOUR_NAMES

_CHIP_BOARDS = {
    "esp32": ("ESP32 DevKitC 38 pin", 7),
    "esp32s3": ("ESP32-S3 DevKitC-1", 10),
    "esp32c3": ("ESP32-C3 SuperMini soldered", 4),
}
_CARD_SLOT_PINS = {5, 18, 19, 23}  # The cheap yellow board has these pins only in its microSD slot.


@dataclass(frozen=True)
class Item:
    count: int
    name: str
    search: str  # what to type into a shop's search box
    euros: int


def electronics(board: Board) -> list[Item]:
    layout = lay_out(board)
    return _wanted(
        [_processor(board), *_display(board), *_buttons(layout), *_extras(layout), *_lights(board), *_wires(layout)]
    )


def for_the_case(board: Board) -> list[Item]:
    layout = lay_out(board)
    screws = len(POSTS) + (len(layout.bay.screws) if layout.bay else 0)
    items = [
        Item(1, "the printed parts, about 250 g; or a shoe box", "PETG filament", 8),
        Item(screws, "countersunk screw, {} x {} mm".format(*sizes.SCREW), "self-tapping countersunk 3x12", 1),
        Item(len(FEET), f"stick-on rubber foot, {sizes.FOOT} mm", "rubber feet 10x3", 1),
        Item(1, "double-sided foam tape", "foam mounting tape", 2),
    ]
    if layout.panel and layout.bay:
        diameter, length = layout.panel.screw
        box = "{:g} x {:g} x {:g} mm".format(*layout.bay.box)
        items += [
            Item(4, f"pan-head screw, {diameter} x {length} mm", f"self-tapping pan head {diameter}x{length}", 1),
            Item(
                1,
                "clear sheet up to 1 mm thick, cut to {:.0f} x {:.0f} mm".format(
                    *map(math.floor, layout.panel.glass_size)
                ),
                "clear PETG sheet 1mm",
                2,
            ),
            Item(
                1,
                f"box for 4 AA cells, {box}, with a switch and a regulated 5 V USB lead",
                "4 AA battery box USB 5V regulated",
                5,
            ),
            Item(4, "AA cell, alkaline or NiMH", "AA battery", 3),
        ]
    return items


def _wanted(items: list[Item]) -> list[Item]:
    return [item for item in items if item.count]


def _processor(board: Board) -> Item:
    if board.display.built_in:
        return Item(1, board.module, board.module.partition(" (")[0], 45 if "M5Stack" in board.module else 15)
    return Item(1, board.module, *_CHIP_BOARDS[board.chip])


def _display(board: Board) -> list[Item]:
    display = board.display
    bus = "SPI" if isinstance(display, SpiDisplay) else "I2C"
    driver = display.driver.upper()
    name = (
        f"{display.diagonal:g}-inch {display.width}x{display.height} {driver} display module, {bus}, pins soldered on"
    )
    search = f"{display.diagonal:g} inch {driver} {bus}"
    return [Item(int(not display.built_in), name, search, 9 if display.diagonal > 2 else 4)]


def _buttons(layout: Layout) -> list[Item]:
    colours = [COLOUR_NAMES[seat.index] for seat in layout.seats]
    size, menu = (math.floor(hole) for hole in (layout.button.hole, layout.board.case.menu_hole))
    optional = " (optional)" if layout.device else ""
    return [
        Item(
            len(colours),
            f"{size} mm arcade button with a nut{optional}: {', '.join(colours)}",
            f"{size}mm arcade button screw 2.8mm",
            len(colours),
        ),
        Item(
            int(bool(layout.menu)),
            f"{menu} mm push button for the menu (optional)",
            f"{menu}mm momentary push button",
            1,
        ),
    ]


def _piezos(board: Board) -> int:
    return sum(not part.is_button for part in wiring.grounded(board))


def _extras(layout: Layout) -> list[Item]:
    board, piezos = layout.board, _piezos(layout.board)
    loudspeakers = bool(layout.piezo) - piezos
    pull_ups = sum(part.resistor for part in wiring.grounded(board))
    items = [
        Item(piezos, "passive piezo (optional); not an active buzzer", "passive piezo 12mm", 1),
        Item(piezos, f"{wiring.PIEZO_RESISTOR} resistor, for the piezo", f"{wiring.PIEZO_RESISTOR} resistor", 1),
        Item(loudspeakers, "8 Ohm loudspeaker with a 1.25 mm plug (optional)", "8 ohm speaker 15mm 1.25", 2),
        Item(pull_ups, "10 kOhm resistor", "10k resistor", 1),
    ]
    if layout.panel and not layout.module and _CARD_SLOT_PINS & set(board.buttons.seats):
        breakout = f"microSD breakout with pins, on a ribbon: the case leaves {sizes.BESIDE_SOCKETS} mm beside the slot"
        items.append(Item(1, breakout, "microSD sniffer, microSD extension ribbon", 5))
    if board.battery and board.battery.built_in:
        cell = "3.7 V lithium cell with the board's plug (optional; not for a child); check its polarity"
        items.append(Item(1, cell, "LiPo 3.7V protected", 6))
    elif board.battery:
        upper = f"{100 * (board.battery.divider - 1):g} kOhm"
        divider = f"battery divider: {upper} from the cell's + to the middle, 100 kOhm on to the bottom"
        items.append(Item(1, divider, "resistor kit", 2))
    return items


def _lights(board: Board) -> list[Item]:
    if not board.lights or board.lights.built_in:
        return []
    name = f"{sizes.LIGHT[0]} mm WS2812 on a ready-wired string, to tape to a button; buy translucent buttons"
    return [
        Item(len(board.buttons.seats), name, "WS2812B prewired 10mm", 4),
        Item(1, "three-way lever connector, to share 3V3", "Wago 221-413", 1),
    ]


def _wires(layout: Layout) -> list[Item]:
    leads = 2 * (len(layout.seats) + bool(layout.menu))
    # The piezo's resistor needs one more jumper, and each lever connector needs one to GND.
    jumpers = len(wiring.wires(layout.board)) - leads + _piezos(layout.board) + len(layout.connectors)
    return [
        Item(leads, "button lead, 20 to 30 cm: a 2.8 mm spade to a jumper's socket", "2.8mm spade to Dupont wire", 4),
        Item(jumpers, "jumper wire, 20 cm, with a socket at each end", "Dupont female female 20cm", 2),
        Item(len(layout.connectors), "five-way lever connector, to share GND", "Wago 221-415", 2),
        Item(1, "USB cable that carries data", "USB data cable", 3),
    ]
