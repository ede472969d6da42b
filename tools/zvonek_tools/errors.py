"""The one error that the command shows without a traceback."""


class ZvonekError(Exception):
    """An error that the user can fix. The message names the cause and the remedy."""
