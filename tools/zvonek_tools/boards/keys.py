"""The kinds of value that the sections of a board file share."""

from typing import Annotated

from pydantic import Field, StrictInt

Pin = Annotated[StrictInt, Field(description="Write the GPIO number alone, like {key} = 21.")]
OptionalPin = Annotated[
    StrictInt | None,
    Field(ge=0, description="Write the GPIO number alone, or delete the line if there is no such pin."),
]
Pins = Annotated[tuple[StrictInt, ...], Field(description="Write a list of whole numbers, like {key} = [4, 13].")]
