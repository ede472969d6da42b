"""Models of the panels' controllers. They run on CPython, and on MicroPython in the browser."""
