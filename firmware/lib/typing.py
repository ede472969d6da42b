"""Stands in for `typing`, which MicroPython lacks. MicroPython never evaluates an annotation, so any value will do."""

TYPE_CHECKING = False


class _Anything:
    def __getitem__(self, parameters: object) -> object:
        return self

    def __call__(self, name: str) -> object:
        return self


_ANYTHING = _Anything()


def __getattr__(name: str) -> object:
    return _ANYTHING
