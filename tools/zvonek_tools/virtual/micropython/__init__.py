"""The side of the virtual board that runs inside MicroPython, on the unix port and on WebAssembly.

Whatever the firmware calls on each step allocates nothing here, and keeps its integers below 2**30.
"""
