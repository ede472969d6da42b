"""The one error that the command shows without a traceback."""


class ZvonekError(Exception):
    """Something the user can mend. The message names the cause and the cure."""
