"""Zvonek: builds the board and runs the app."""

from zvonek.app import App
from zvonek.hw.board import Board

try:
    board = Board()
except OSError as error:  # no screen to say it on
    print("Zvonek cannot start:", error)
else:
    app = App(board)
    app.run()
