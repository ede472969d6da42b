"""The side of the virtual board that runs inside MicroPython, on the unix port and on WebAssembly.

A "transport" connects it to its host: `headless` on the unix port, and `browser` on WebAssembly.

This code shares the firmware's heap, so whatever the firmware calls on each step must not allocate. That includes
keeping integers below 2**30, since a 32-bit interpreter allocates larger ones.
"""
