"""Turns the cards of a bell game with every seat taken, and measures what each flip costs.

The same script runs on a real device and on the virtual board, and writes nothing to flash. The host appends a call of
one of the last two functions.
"""

import gc
import json
import time
from typing import Any, Callable

from framebuf import GS4_HMSB, MONO_VLSB, RGB565, FrameBuffer

from zvonek.context import Context
from zvonek.engine.game_loop import GameLoop
from zvonek.engine.setup import Setup
from zvonek.games.bell.play import BellPlay
from zvonek.games.bell.view import BellView
from zvonek.hw.board import Board
from zvonek.rules.bell import DECK, deal
from zvonek.saves import SavedGame

_WARMING_UP = 12


def game_screen(board: Board) -> Any:
    """Return the firmware's own view of a live table. Each `tick` at the game loop's due time turns a card."""
    context: Any = Context(board, {})
    context.sound = lambda tune: None
    seats = len(board.places)
    setup = Setup("bell", list(range(seats)), [0] * seats, [0] * seats, 0)
    cards = [DECK[index * 29 % len(DECK)] for index in range(len(DECK))]
    play = BellPlay(setup, context.chance, {"stacks": deal(cards, seats)})
    screen = BellView(context, SavedGame(GameLoop(play), None))
    screen.begin()
    screen.tick(screen.loop.due)
    return screen


def flip(screen: Any) -> None:
    """Do all the firmware's work for one card, including drawing the next card off screen."""
    screen.tick(screen.loop.due)
    _draw(screen.context.display)
    buttons = screen.context.board.buttons
    while not screen.idle():
        if buttons.has_events():  # The view waits for a press to be handled, and nothing here would ever handle it.
            buttons.restart()


def _draw(display: Any) -> None:
    while display.pending:
        display.send_strip()


class FullFrame:
    """The baseline: a four-bit frame that is kept, and sent whole after each change.

    It redraws only the card and the two tags that changed, from the firmware's own sprites, and `framebuf` does all the
    work on pixels: it expands each row through a palette into a buffer that was allocated once.
    """

    def __init__(self, screen: Any) -> None:
        self._panel = panel = screen.context.board.panel
        self._buffer = bytearray(panel.width * panel.height // (8 if panel.mono else 2))
        self._frame = FrameBuffer(self._buffer, panel.width, panel.height, MONO_VLSB if panel.mono else GS4_HMSB)
        self._pixels = bytearray(2 * panel.width)
        self._row = FrameBuffer(self._pixels, panel.width, 1, RGB565)
        self._palette = FrameBuffer(bytearray(range(32)), 16, 1, RGB565)
        self._faces = [card.face for card in screen.tabletop.cards]

    def flip(self, screen: Any) -> None:
        loop, play, frame = screen.loop, screen.play, self._frame
        loop.tick(loop.due)
        loop.shown(0)
        card = screen.tabletop.cards[play.seat]
        frame.fill_rect(card.x, card.y, card.width, card.height, 1)
        for index, sprite in enumerate(self._faces[play.seat]):
            frame.blit(sprite.source, card.x, card.y + index * sprite.height, 0)
        for seat in (play.seat, play.rules.turn):
            tag = screen.tags.each[seat]
            frame.fill_rect(tag.x, tag.y, tag.width, tag.height, 2 + seat)
            frame.text(str(len(play.rules.stacks[seat])), tag.x, tag.y, 0)
        self._refresh()

    def _refresh(self) -> None:
        panel, row, frame, palette, pixels = self._panel, self._row, self._frame, self._palette, self._pixels
        panel.window(0, 0, panel.width, panel.height)
        if hasattr(panel, "aim_at_next_page"):  # An SH1106 takes its frame a page at a time.
            for start in range(0, len(self._buffer), panel.width):
                panel.aim_at_next_page()
                panel.i2c.writevto(panel.address, (b"\x40", memoryview(self._buffer)[start : start + panel.width]))
            return
        if panel.mono:  # A one-bit frame needs no palette, and is sent as it is.
            panel.i2c.writevto(panel.address, (b"\x40", self._buffer))
            return
        for y in range(panel.height):
            row.blit(frame, 0, -y, -1, palette)
            panel.write(pixels)


def _median_us(work: Callable[[Any], object], subject: Any, clock: Callable[[], Any], times: int) -> int:
    spans = []
    for _ in range(times):
        began = clock()
        work(subject)
        spans.append(time.ticks_diff(clock(), began))
    return sorted(spans)[times // 2]


def _warm(board: Any) -> Any:
    screen = game_screen(board)
    for _ in range(_WARMING_UP):
        flip(screen)
    gc.collect()
    return screen


def check_the_model() -> None:
    """Print drawing times and heap figures as JSON. Run on a device and on the virtual board, they check the model."""
    board = Board()
    screen = _warm(board)
    board.panel.light(100)
    display, clock = screen.context.display, time.ticks_us
    figures = {"heap_in_use_bytes": gc.mem_alloc(), "heap_free_bytes": gc.mem_free()}
    allocated = 0
    for _ in range(_WARMING_UP):
        gc.collect()
        before = gc.mem_alloc()
        flip(screen)
        allocated += max(0, gc.mem_alloc() - before)
    figures["heap_bytes_per_flip"] = allocated // _WARMING_UP
    figures["flip_us"] = _median_us(flip, screen, clock, _WARMING_UP)
    gc.enable()  # The view has disabled the collector for a race, which never ends here.

    def reveal(tabletop: Any) -> None:
        tabletop.reveal.show()

    def marker(tag: Any) -> None:
        tag.show_mark(screen.tags.mark("tick"), True)

    def redraw(display: Any) -> None:
        display.invalidate_all()
        _draw(display)

    def write(pixels: memoryview) -> None:
        board.panel.write(pixels)

    figures["reveal_us"] = _median_us(reveal, screen.tabletop, clock, 1)
    figures["marker_us"] = _median_us(marker, screen.tags.each[0], clock, 9)
    figures["redraw_us"] = _median_us(redraw, display, clock, 3)
    display.window(0, 0, display.width, display.height)
    figures["strip_write_us"] = _median_us(write, memoryview(display.buffer)[: board.panel.max_write], clock, 9)
    square = FrameBuffer(bytearray(2 * 40 * 40), 40, 40, RGB565)
    sprite, palette = (bytes(40 * 40 // 2), 40, 40, GS4_HMSB), (bytes(32), 16, 1, RGB565)
    figures["blit_1600_pixels_us"] = _median_us(lambda frame: frame.blit(sprite, 0, 0, -1, palette), square, clock, 9)
    figures["poll_us"] = _median_us(lambda buttons: buttons.poll(), board.buttons, clock, 9)
    figures["collection_us"] = _median_us(lambda _: gc.collect(), None, clock, 3)
    print(json.dumps(figures))


def full_frame_on_the_board() -> None:
    """Make one flip of the baseline. The sleep before it lets the host pause the board and reset its counters."""
    screen = _warm(Board())
    baseline = FullFrame(screen)
    globals()["ready"] = True
    time.sleep_ms(1)
    baseline.flip(screen)
