"""What to buy for a board and its case. Prices are rough guesses in euros for the whole line, without postage."""

import math
from dataclasses import dataclass

from zvonek_tools.boards import wiring
from zvonek_tools.boards.czech import translated
from zvonek_tools.boards.model import Board, SpiDisplay
from zvonek_tools.case import sizes
from zvonek_tools.case.layout import POSTS, Layout, lay_out
from zvonek_tools.seats import COLOUR_NAMES, CZECH_COLOUR_NAMES
from zvonek_tools.words import Words, decimal_comma

_CHIP_BOARDS = {
    "esp32": (Words("ESP32 DevKitC 38 pin", "vývojová deska ESP32 DevKitC 38 pinů"), 7),
    "esp32s3": (Words("ESP32-S3 DevKitC-1", "vývojová deska ESP32-S3 DevKitC-1"), 10),
    "esp32c3": (Words("ESP32-C3 SuperMini soldered", "ESP32-C3 SuperMini s piny"), 4),
}
_CARD_SLOT_PINS = {5, 18, 19, 23}  # The cheap yellow board has these pins only in its microSD slot.


@dataclass(frozen=True)
class Item:
    count: int
    name: Words
    search: Words  # what to type into a shop's search box
    euros: int


def electronics(board: Board) -> list[Item]:
    layout = lay_out(board)
    items = [_processor(board), _display(board), *_buttons(layout), *_sound(layout), *_extras(layout), *_wires(layout)]
    return [item for item in items if item.count]


def for_the_case(board: Board) -> list[Item]:
    layout = lay_out(board)
    screw = "{} x {}".format(*sizes.SCREW)
    return [
        Item(
            1,
            Words(
                "3D-printer filament, about 250 g, ideally red and black; or a shoe box",
                "filament, asi 250 g, nejlépe červený a černý; anebo krabice od bot",
            ),
            Words("PETG filament", "filament PETG"),
            8,
        ),
        Item(
            1,
            Words(
                "black acrylic paint that is safe for toys (EN 71-3), and a thin brush",
                "černá akrylová barva vhodná na hračky (EN 71-3) a tenký štětec",
            ),
            Words("black acrylic paint EN 71-3", "černá akrylová barva na hračky"),
            3,
        ),
        Item(
            len(POSTS) + (len(layout.bay.screws) if layout.bay else 0),
            Words(f"countersunk screw for the case, {screw} mm", f"vrut se zápustnou hlavou na krabičku, {screw} mm"),
            Words(f"self-tapping countersunk {screw}", f"vrut zápustná hlava {screw}"),
            1,
        ),
        Item(
            len(layout.outline.feet),
            Words(f"stick-on rubber foot, {sizes.FOOT} mm", f"samolepicí gumová nožička, {sizes.FOOT} mm"),
            Words("rubber feet 10x3", "samolepicí nožičky 10 mm"),
            1,
        ),
        Item(
            1,
            Words("double-sided foam tape", "oboustranná pěnová páska"),
            Words("foam mounting tape", "oboustranná montážní páska"),
            2,
        ),
        *_round_the_display(layout),
        *_battery(layout),
    ]


def _round_the_display(layout: Layout) -> list[Item]:
    if not layout.panel:
        return []
    screw = "{} x {}".format(*layout.panel.screw)
    sheet = "{} x {}".format(*map(math.floor, layout.panel.glass_size))
    return [
        Item(
            4,
            Words(f"pan-head screw for the display, {screw} mm", f"šroubek s půlkulatou hlavou na displej, {screw} mm"),
            Words(f"self-tapping pan head {screw}", f"samořezný šroub do plastu {screw}"),
            1,
        ),
        Item(
            1,
            Words(
                f"clear sheet up to 1 mm thick, cut to {sheet} mm; stiff packaging will do",
                f"čirá fólie {sheet} mm, silná nejvýš 1 mm; stačí kus tuhého obalu",
            ),
            Words("clear PETG sheet 1mm", "čirá deska PET 1 mm"),
            2,
        ),
    ]


def _battery(layout: Layout) -> list[Item]:
    if not layout.bay:
        return []
    box = "{:g} x {:g} x {:g} mm".format(*layout.bay.box)
    name = Words(
        f"box for 4 AA cells, about {box}, with a switch and a USB lead that gives a regulated 5 V; many give 6 V",
        f"pouzdro na 4 tužkové baterie, asi {box}, s vypínačem a kabelem USB, který dává stabilizovaných 5 V; "
        "mnohá dávají 6 V",
    )
    return [
        Item(1, name, Words("4 AA battery box USB 5V regulated", "bateriový box 4x AA USB 5 V"), 5),
        Item(
            4,
            Words("AA cell, alkaline or NiMH", "tužková baterie, alkalická nebo NiMH"),
            Words("AA battery", "baterie AA"),
            3,
        ),
    ]


def _processor(board: Board) -> Item:
    module = translated(board.module)
    if board.display.built_in:
        return Item(1, module, Words.same(board.module.partition(" (")[0]), 45 if "M5Stack" in board.module else 15)
    size = "{0.length:.0f} x {0.width:.0f} mm".format(sizes.module(board))
    name = Words(
        f"{module.en}: the small computer that runs the games, about {size}, with its pins soldered on",
        f"{module.cs}: malý počítač, na kterém hry běží, asi {size}, s připájenými piny",
    )
    return Item(1, name, *_CHIP_BOARDS[board.chip])


def _display(board: Board) -> Item:
    display = board.display
    is_colour = isinstance(display, SpiDisplay)
    kind = f"{display.driver.upper()} {'SPI' if is_colour else 'I2C'}"
    pixels, inches = f"{display.width}x{display.height}", decimal_comma(display.diagonal)
    name = Words(
        f"{display.diagonal:g}-inch {pixels} {kind} display, with its pins soldered on",
        f"displej {inches}″, {pixels}, {kind}, s připájenými piny",
    )
    search = Words(f"{display.diagonal:g} inch {kind}", f"displej {inches} {kind}")
    if is_colour:
        name = Words(
            f"{name.en}. One marked IPS keeps its colours from the side, where the players sit; others fade",
            f"{name.cs}. Displej označený IPS drží barvy i ze strany, odkud se hráči dívají; ostatní blednou",
        )
        search = Words(f"{search.en} IPS", f"{search.cs} IPS")
    return Item(int(not display.built_in), name, search, 9 if display.diagonal > 2 else 4)


def _buttons(layout: Layout) -> list[Item]:
    size, menu = (math.floor(hole) for hole in (layout.button.hole, layout.board.case.menu_hole))
    english, czech = (
        ", ".join(names[seat.index] for seat in layout.seats) for names in (COLOUR_NAMES, CZECH_COLOUR_NAMES)
    )
    optional = Words(" (optional)", " (nepovinné)") if layout.device else Words.same("")
    return [
        Item(
            len(layout.seats),
            Words(
                f"{size} mm arcade button with a nut{optional.en}: {english}",
                f"arkádové tlačítko {size} mm s maticí{optional.cs}: {czech}",
            ),
            Words(f"{size}mm arcade button screw 2.8mm", f"arkádové tlačítko {size} mm"),
            len(layout.seats),
        ),
        Item(
            int(bool(layout.menu)),
            Words(
                f"{menu} mm menu button, with terminals that take 2.8 mm spades{optional.en}",
                f"tlačítko menu {menu} mm, s vývody pro faston 2,8 mm{optional.cs}",
            ),
            Words(f"{menu}mm momentary push button", f"tlačítko do panelu {menu} mm bez aretace"),
            1,
        ),
    ]


def _sound(layout: Layout) -> list[Item]:
    piezos, ohms = int(layout.has_piezo_resistor), wiring.PIEZO_RESISTOR_OHMS
    return [
        Item(
            piezos,
            Words(
                'passive piezo, which is the speaker; an "active" buzzer plays only one note',
                "pasivní piezoměnič, který slouží jako reproduktor; „aktivní“ bzučák umí jen jeden tón",
            ),
            Words("passive piezo 12mm", "pasivní bzučák 12 mm"),
            1,
        ),
        Item(
            piezos,
            Words(
                f"{ohms} Ohm resistor of 0.5 W or more, whose legs are thick enough for a lever connector",
                f"rezistor {ohms} Ω, aspoň 0,5 W, aby jeho nožičky ve svorce držely",
            ),
            Words(f"{ohms} Ohm resistor 0.5W", f"rezistor {ohms}R 0,6 W"),
            1,
        ),
        Item(
            piezos,
            Words("two-way lever connector, for the resistor", "dvojitá páčková svorka k rezistoru"),
            Words("Wago 221-412", "svorka Wago 221-412"),
            1,
        ),
        Item(
            bool(layout.piezo) - piezos,
            Words(
                "8 Ohm loudspeaker with a 1.25 mm plug (optional)", "reproduktor 8 Ω s konektorem 1,25 mm (nepovinné)"
            ),
            Words("8 ohm speaker 15mm 1.25", "reproduktor 8 ohm 15 mm"),
            2,
        ),
    ]


def _extras(layout: Layout) -> list[Item]:
    board, beside = layout.board, sizes.BESIDE_SOCKETS
    pull_ups = sum(part.needs_pull_up for part in wiring.grounded(board))
    items = [Item(pull_ups, Words("10 kOhm resistor", "rezistor 10 kΩ"), Words("10k resistor", "rezistor 10k"), 1)]
    if layout.panel and not layout.module and _CARD_SLOT_PINS & set(board.buttons.seats):
        name = Words(
            f"microSD breakout with pins, on a ribbon: the case leaves {beside} mm beside the slot",
            f"redukce z microSD na piny, s plochým kabelem: vedle slotu je v krabičce {beside} mm místa",
        )
        items.append(
            Item(1, name, Words("microSD sniffer, microSD extension ribbon", "microSD sniffer prodloužení"), 5)
        )
    if board.battery and board.battery.built_in:
        name = Words(
            "3.7 V lithium cell with the board's plug (optional; not for a child); check its polarity",
            "lithiový akumulátor 3,7 V s konektorem k desce (nepovinné, ne pro dítě); zkontrolujte polaritu",
        )
        items.append(Item(1, name, Words("LiPo 3.7V protected", "akumulátor LiPol 3,7 V s ochranou"), 6))
    elif board.battery:
        upper = 100 * (board.battery.divider - 1)
        name = Words(
            f"battery divider: {upper:g} kOhm from the cell's + to the middle, 100 kOhm on to the bottom",
            f"dělič u baterie: {decimal_comma(upper)} kΩ mezi + článku a střed, 100 kΩ mezi střed a spodek",
        )
        items.append(Item(1, name, Words("resistor kit", "sada rezistorů"), 2))
    if board.lights and not board.lights.built_in:
        name = Words(
            f"{sizes.LIGHT[0]} mm WS2812 on a ready-wired string, to tape to a button; buy translucent buttons",
            f"dioda WS2812 {sizes.LIGHT[0]} mm na hotovém řetězu, k přilepení na tlačítko; tlačítka kupte průsvitná",
        )
        items.append(Item(len(board.buttons.seats), name, Words("WS2812B prewired 10mm", "řetěz WS2812B 10 mm"), 4))
        name = Words("three-way lever connector, to share 3V3", "páčková svorka pro tři vodiče, k rozvedení 3V3")
        items.append(Item(1, name, Words("Wago 221-413", "svorka Wago 221-413"), 1))
    return items


def _wires(layout: Layout) -> list[Item]:
    leads = 2 * (len(layout.seats) + bool(layout.menu))
    connectors = len(layout.connectors)  # Each of them needs one more jumper, to GND.
    return [
        Item(
            leads,
            Words(
                "button lead, 20 to 30 cm, with a flat 2.8 mm spade at one end and a socket for a pin at the other",
                "kablík k tlačítku, 20 až 30 cm, s fastonem 2,8 mm na jednom konci a dutinkou na druhém",
            ),
            Words("2.8mm spade to Dupont wire", "kabel faston 2,8 mm Dupont"),
            4,
        ),
        Item(
            len(wiring.wires(layout.board)) - leads + connectors,
            Words(
                "jumper wire, 20 cm, with a socket at each end; the thicker kind (24 AWG) holds best",
                "propojovací vodič, 20 cm, s dutinkou na obou koncích; nejlépe drží ten silnější (24 AWG)",
            ),
            Words("Dupont female female 20cm 24AWG", "Dupont vodiče samice–samice 20 cm"),
            3,
        ),
        Item(
            connectors,
            Words("five-way lever connector, for the ground wires", "páčková svorka pro pět zemnicích vodičů"),
            Words("Wago 221-415", "svorka Wago 221-415"),
            2,
        ),
        Item(
            1,
            Words("USB cable that carries data; some only charge", "datový kabel USB; některé kabely jen nabíjejí"),
            Words("USB data cable", "datový kabel USB"),
            3,
        ),
    ]
