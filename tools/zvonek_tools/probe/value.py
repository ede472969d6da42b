"""A value inside the firmware, as the expression that the board evaluates to get it."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Value(Generic[T]):
    """`Probe.read` gets the value, and `Probe.wait_until` waits until it is true. Combine with `&`, `|` and `~`."""

    source: str  # This expression is evaluated in main.py's globals.

    def __str__(self) -> str:
        return self.source

    def __bool__(self) -> bool:
        raise TypeError("this value is still in the firmware: get it with `Probe.read`")

    def __and__(self, other: "Value[Any]") -> "Value[bool]":
        return Value(f"({self} and {other})")

    def __or__(self, other: "Value[Any]") -> "Value[bool]":
        return Value(f"({self} or {other})")

    def __invert__(self) -> "Value[bool]":
        return Value(f"(not {self})")

    def item(self, index: int) -> "Value[Any]":
        return Value(f"{self}[{index}]")

    def length(self) -> "Value[int]":
        return Value(f"len({self})")

    def equals(self, other: T) -> "Value[bool]":
        return Value(f"({self} == {other!r})")

    def between(self, low: int, high: int) -> "Value[bool]":
        """Test that the value lies strictly between the two limits."""
        return Value(f"({low} < {self} < {high})")

    def contains(self, item: object) -> "Value[bool]":
        return Value(f"({item!r} in {self})")

    def all(self) -> "Value[bool]":
        return Value(f"all({self})")

    def any(self) -> "Value[bool]":
        return Value(f"any({self})")
