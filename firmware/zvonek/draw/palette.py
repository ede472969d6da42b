"""The colours, as 0xRRGGBB, with flags that say how the one-bit panel shows them."""

from zvonek.draw import DARK, LIT, OUTLINED

BACKGROUND = 0x143C4A | DARK
EMPTY = 0x1A4757 | DARK  # A place with no card on it.
SHADE = 0x235565 | DARK
BLACK = DARK
CARD = 0xFFF6E0 | OUTLINED
DECIDING = 0xFFF6E0 | LIT  # A card that made a ring right.
FADED = 0x7490A4 | OUTLINED
SKY = 0x8FD0EA
LAWN = 0x7CC46A
ROOF = 0x8A4A22 | DARK
WALL = 0xE8A95C | OUTLINED
GOLD = 0xFFC233 | LIT
HEARD = 0xB4BCC8 | LIT  # This grey shows both on the dark background and on every button's colour.
RIGHT = 0x8CF890 | LIT
WRONG = 0xE87874 | LIT

# The buttons are red, blue, yellow, green, white and purple. The shades differ in lightness too, for colour-blind
# players.
SEATS = (0xFA5037, 0x70D0FE, 0xFFCE10, 0x3CA070, 0xF4F4F4, 0xAD59EA)
