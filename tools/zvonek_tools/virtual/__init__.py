"""The virtual board: the built firmware on a real MicroPython interpreter, with modelled hardware."""
