"""The colours of the colour panels, as 0xRRGGBB."""

TABLE = 0x143C4A
SHADE = 0x235565
CARD = 0xFFF6E0
INK = 0x3B2416
MUTED = 0x8FB4BD
GOLD = 0xFFC233
RIGHT = 0xA8F0C0
WRONG = 0xF08A78

# By button: red, blue, yellow, green, white, purple.
SEATS = (0xF0563C, 0x56B8F5, 0xFFDD3C, 0x1FAE84, 0xF4F4F4, 0xA46BE0)
