"""The programs, of which one runs at a time, in a fresh interpreter.

Each has a `flow(context, ...)`, which shows its scenes in their order and returns a request for the next program.
"""
