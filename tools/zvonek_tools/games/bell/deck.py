"""What an owner's deck must be like for the bell game."""

from itertools import combinations

from zvonek.rules import bell
from zvonek.rules.common import MAX_PLAYERS
from zvonek_tools.build.layouts import Layout
from zvonek_tools.games.bell.record import read_card

LEGIBLE_PIXELS = 12  # A fruit must be at least this wide.


def face(spelling: str) -> str:
    try:
        return read_card(spelling)
    except ValueError as error:
        raise ValueError(f"a face {error}.") from None


def check(cards: dict[str, int]) -> None:
    deck = [card for card, count in cards.items() for _ in range(count)]
    if len(deck) < MAX_PLAYERS:
        raise ValueError(f"the deck cannot be dealt to {MAX_PLAYERS} players: its counts add up to {len(deck)}.")
    if not any(bell.judge(two) in (bell.PIG, bell.ANIMAL, bell.PAIR) for two in combinations(deck, 2)):
        raise ValueError(
            "nobody could ever ring with this deck. It needs two fruit cards that are the same, "
            "a pig, or an elephant or a monkey and a card that it likes."
        )


def check_panel(cards: dict[str, int], layout: Layout) -> None:
    crowded = layout.sections["bell_3x2"]  # Six players have the smallest cards.
    most = max(count for count in range(2, bell.MAX_FRUITS + 1) if crowded.get(f"fruit_{count}", 0) >= LEGIBLE_PIXELS)
    if too_full := [card for card in cards if card not in bell.ANIMALS and len(card) > most]:
        raise ValueError(
            f"the {layout.name} panel cannot show more than {most} fruits on a card legibly. "
            f"Leave out {', '.join(too_full)}, or choose a board with a larger panel."
        )
