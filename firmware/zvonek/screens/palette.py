"""The colours, as 0xRRGGBB, with flags that say how the one-bit panel shows them."""

from zvonek.draw import DARK, LIT, OUTLINED

TABLE = 0x143C4A | DARK
SHADE = 0x235565 | DARK
CHIP = 0x3B2416 | DARK | LIT
BLACK = DARK
CARD = 0xFFF6E0 | OUTLINED
FADED = 0x7C9AA0 | OUTLINED
SKY = 0x8FD0EA
LAWN = 0x7CC46A
ICING = 0xFFF6E0
GOLD = 0xFFC233 | LIT
RIGHT = 0xB4F5CC | LIT
WRONG = 0xF08A78 | LIT

# By button: red, blue, yellow, green, white, purple.
SEATS = (0xF0563C, 0x56B8F5, 0xFFDD3C, 0x1FAE84, 0xF4F4F4, 0xA46BE0)
