"""Patches `Reveal` so that each card is composed and sent with the heap locked. It runs in main.py's globals."""

from micropython import heap_lock, heap_unlock

from zvonek.draw.reveal import Reveal

locked_calls = 0


def locked(method):
    def call(reveal):
        global locked_calls
        locked_calls += 1
        heap_lock()
        try:
            method(reveal)
        finally:
            heap_unlock()

    return call


Reveal.show, Reveal.compose_band = locked(Reveal.show), locked(Reveal.compose_band)
