"""What a builder should know about a board, beyond its list of wires."""

from zvonek_tools.boards import wiring
from zvonek_tools.boards.czech import translated
from zvonek_tools.boards.model import Board
from zvonek_tools.seats import CZECH_PLACE_NAMES, PLACE_NAMES
from zvonek_tools.words import Words


def notes(board: Board) -> list[Words]:
    """What is on the board already, and where each player sits."""
    buttons, found = board.buttons, []
    built_in = sum(pin in buttons.built_in for pin in buttons.seats)
    if built_in >= 2 and board.display.built_in:
        found.append(
            Words(
                f"Its {built_in} built-in buttons play with no wiring: every wire here is optional.",
                "S tlačítky přímo na desce se dá hrát bez zapojování. Vodiče jsou potřeba jen pro další hráče.",
            )
        )
    found.append(
        Words(
            f"The buttons sit round the screen: {_seating(board, PLACE_NAMES, 'built in')}.",
            f"Tlačítka jsou kolem displeje takto: {_seating(board, CZECH_PLACE_NAMES, 'na desce')}.",
        )
    )
    if buttons.menu == board.boot_pin:
        found.append(_about_the_menu_button(board))
    return [*found, *map(translated, board.notes)]


def advice(board: Board) -> list[Words]:
    """Wiring advice that does not fit in the list of wires."""
    found = []
    if any(part.is_button for part in wiring.grounded(board)):
        found.append(
            Words(
                "A long lead picks up spikes. Give each button a ground wire of its own, twisted with its lead, and "
                "for a lead over about 30 cm add a pull-up: 4.7 kOhm from its pin to 3V3.",
                "Dlouhý kablík chytá rušení. Každé tlačítko proto má vlastní zemnicí vodič, stočený s tím druhým. "
                "Je-li kablík delší než asi 30 cm, přidejte mezi jeho pin a 3V3 rezistor 4,7 kΩ.",
            )
        )
    if wiring.has_piezo(board):
        ohms = wiring.PIEZO_RESISTOR_OHMS
        found.append(
            Words(
                f"The {ohms} Ohm resistor protects the pin if your piezo turns out to be a magnetic buzzer.",
                f"Rezistor {ohms} Ω chrání pin pro případ, že místo piezoměniče dostanete magnetický bzučák.",
            )
        )
    if board.lights and not board.lights.built_in:
        found.append(
            Words(
                "Chain one WS2812 for each button, in their order: DOUT of each to DIN of the next, and + and GND to "
                "all. If blue is dim, take + from 5V in place of 3V3.",
                "Diody WS2812 zapojte za sebe v pořadí tlačítek: DOUT každé na DIN další, + a GND ke všem. "
                "Svítí-li modrá slabě, zapojte + na 5V místo 3V3.",
            )
        )
    return found


def _seating(board: Board, place_names: tuple[str, ...], built_in: str) -> str:
    buttons = board.buttons
    return ", ".join(
        f"{seat + 1} {place_names[place]}" + (f" ({built_in})" if pin in buttons.built_in else "")
        for seat, (pin, place) in enumerate(zip(buttons.seats, buttons.places, strict=True))
    )


def _about_the_menu_button(board: Board) -> Words:
    if board.display.built_in:
        return Words("The board's BOOT button is the menu button.", "Jako tlačítko menu slouží tlačítko BOOT na desce.")
    return Words(
        "The menu button is the nose, and shares its pin with the board's BOOT button. "
        "Do not hold either while you switch on.",
        "Tlačítko menu je nos a má společný pin s tlačítkem BOOT na desce. Při zapínání ani jedno nedržte.",
    )
