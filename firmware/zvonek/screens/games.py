"""The games on the menu."""

# The name of its modules, picture and title; its options; whether it has a `<name>_lesson` screen.
GAMES = (
    ("bell", ("strikes", "lone_animal", "ending", "rounds"), True),
    ("cottage", ("rescue", "dove_moves"), True),
)
