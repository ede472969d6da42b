"""Stands in for `typing`, which MicroPython lacks. It drops annotations unread, so any value will do for a name."""


class _Anything:
    def __getitem__(self, parameters: object) -> object:
        return self


_ANYTHING = _Anything()


def __getattr__(name: str) -> object:
    return _ANYTHING
