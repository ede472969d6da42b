"""The [case] section of a board file. Each key corrects one dimension of a bought part."""

from typing import Annotated, Any

from pydantic import Field

from zvonek_tools.tomlfile import OneOf, Section, number

SIDES = ("right", "top", "left", "bottom")  # The sides are listed anticlockwise, a quarter turn apart.


def _length(low: float, high: float) -> Any:
    return number(low, high, "it in millimetres,")


def _lengths(example: list[float], low: float, high: float) -> Any:
    return Field(description=f"Write {len(example)} lengths in millimetres, each from {low} to {high}, like {example}.")


_Size = Annotated[float, Field(strict=True, ge=5, le=120)]
_Offset = Annotated[float, Field(strict=True, ge=-40, le=40)]
_OptionalSize = Annotated[tuple[_Size, _Size] | None, _lengths([86, 50], 5, 120)]
_OptionalOffset = Annotated[tuple[_Offset, _Offset] | None, _lengths([-2, 0], -40, 40)]


class CaseKeys(Section):
    """A key that is None takes the usual value for that kind of part, from case/sizes.py."""

    button: Annotated[int, OneOf((24, 30), "Write 24 or 30. For any other size, write button_hole instead.")] = 30
    button_hole: Annotated[float | None, _length(12, 32)] = None
    button_depth: Annotated[float, _length(15, 60)] = 32
    menu_hole: Annotated[float, _length(6, 17)] = 16.3
    piezo: Annotated[float | None, _length(8, 18)] = None
    esp32: Annotated[tuple[_Size, _Size] | None, _lengths([54.4, 28], 5, 120)] = None
    battery_box: Annotated[tuple[_Size, _Size, _Size], _lengths([69, 65, 19], 5, 120)] = (69, 65, 19)
    battery_switch: Annotated[tuple[_Size, _Size], _lengths([11, 13], 5, 120)] = (11, 13)
    panel: _OptionalSize = None
    panel_pins: Annotated[str | None, OneOf(SIDES)] = None
    glass: Annotated[float | None, _length(1, 10)] = None
    window: _OptionalSize = None
    window_offset: _OptionalOffset = None
    holes: _OptionalSize = None
    holes_offset: _OptionalOffset = None
    hole: Annotated[float | None, _length(1.8, 4)] = None
