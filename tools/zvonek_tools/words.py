"""A text that a builder reads, in both languages of the building guide."""

from dataclasses import dataclass
from typing import Literal, get_args

Language = Literal["cs", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


@dataclass(frozen=True)
class Words:
    en: str
    cs: str

    @classmethod
    def same(cls, text: str) -> "Words":
        return cls(text, text)

    def __getitem__(self, language: Language) -> str:
        return self.cs if language == "cs" else self.en


def decimal_comma(number: float) -> str:
    """The number as Czech writes it."""
    return f"{number:g}".replace(".", ",")
