"""The keys of a board file, section by section. docs/board-files.md describes them for users."""

import json
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, field_validator, model_validator

from zvonek.rules.common import MIN_PLAYERS
from zvonek_tools.boards.case_keys import CaseKeys
from zvonek_tools.boards.chips import CHIPS
from zvonek_tools.boards.displays import Display, I2cDisplay, SpiDisplay
from zvonek_tools.boards.keys import OptionalPin, Pin, Pins
from zvonek_tools.seats import PLACE_NAMES
from zvonek_tools.tomlfile import MAX_TEXT, Fault, Flag, OneOf, Section, number

__all__ = ["Battery", "Board", "BoardFile", "Buttons", "I2cDisplay", "Lights", "Speaker", "SpiDisplay"]

# The default places for each number of buttons. They are spread round the table, so two players face each other.
_USUAL_PLACES = {2: (1, 4), 3: (0, 2, 4), 4: (0, 2, 3, 5), 5: (0, 1, 2, 3, 5), 6: (0, 1, 2, 3, 4, 5)}

_Place = Annotated[int, BeforeValidator(lambda name: PLACE_NAMES.index(OneOf(PLACE_NAMES).match(name)))]
_Text = Annotated[
    str,
    StringConstraints(strict=True, strip_whitespace=True, min_length=1, max_length=MAX_TEXT),
    AfterValidator(lambda text: " ".join(text.split())),
    Field(description=f"Write 1 to {MAX_TEXT} characters in quotes."),
]


class Buttons(Section):
    seats: Pins
    places: tuple[_Place, ...] = Field(  # indices into PLACE_NAMES
        default_factory=lambda keys: _USUAL_PLACES[len(keys["seats"])],
        description='Write a list, like ["top", "bottom"].',
    )
    menu: OptionalPin = None
    built_in: Pins = ()
    pulled_up: Pins = ()
    optional: Pins = ()

    @field_validator("seats")
    @classmethod
    def _two_to_six(cls, seats: tuple[int, ...]) -> tuple[int, ...]:
        if len(seats) not in _USUAL_PLACES:
            raise ValueError("List two to six pins, one for each player's button.")
        return seats

    @model_validator(mode="after")
    def _places_go_round(self) -> Self:
        places, seats = self.places, len(self.seats)
        if len(places) != seats:
            raise Fault(
                "places", f"has {len(places)} entries for {seats} seats. Give one for each, or delete the line."
            )
        lowest = places.index(min(places))
        if list(places[lowest:] + places[:lowest]) != sorted(set(places)):
            order = ", ".join(PLACE_NAMES)
            raise Fault("places", f"must go once round clockwise. Follow this order, from any start: {order}.")
        return self

    @model_validator(mode="after")
    def _optional_ones_are_buttons(self) -> Self:
        if strays := [pin for pin in self.optional if pin not in (*self.seats, self.menu)]:
            raise Fault("optional", f"names GPIO {strays[0]}, which is neither a seat nor the menu button.")
        if sum(pin not in self.optional for pin in self.seats) < MIN_PLAYERS:
            raise Fault("optional", "must leave two seats that are always there.")
        return self

    def optional_buttons(self) -> list[int]:
        """Number the buttons that may be left unwired, with the menu button last.

        Where the built-in buttons are enough to play, that is all the others, unless `optional` names some.
        """
        pins = [*self.seats, *([] if self.menu is None else [self.menu])]
        if not self.optional and len(set(self.seats) & set(self.built_in)) >= MIN_PLAYERS:
            return [button for button, pin in enumerate(pins) if pin not in self.built_in]
        return [button for button, pin in enumerate(pins) if pin in self.optional]


class Speaker(Section):
    pin: Pin
    volume: Annotated[int, number(1, 3, "the volume that it starts with")] = 3
    built_in: Flag = False


class Battery(Section):
    adc: Pin
    enable: OptionalPin = None
    divider: Annotated[float, number(1.5, 10, "the battery's voltage over the pin's")]
    built_in: Flag = False


class Lights(Section):
    """A chain of WS2812s, one for each seat."""

    pin: Pin
    colour_order: Annotated[str, OneOf(("grb", "rgb"))] = "grb"
    brightness: Annotated[float, number(5, 100, "the brightness in percent")] = 25
    built_in: Flag = False


class BoardFile(Section):
    chip: Annotated[str, OneOf(tuple(CHIPS))]
    title: _Text = ""  # The file's name is used if the title is left out.
    # `module` names the ESP32 board in the parts list.
    module: _Text = Field(default_factory=lambda keys: f"{CHIPS[keys['chip']].title} board")
    notes: Annotated[
        tuple[_Text, ...], Field(description=f"Write a list of texts, each up to {MAX_TEXT} characters.")
    ] = ()
    display: Display
    buttons: Buttons
    speaker: Speaker | None = None
    battery: Battery | None = None
    lights: Lights | None = None
    case: CaseKeys = CaseKeys()


class Board(BoardFile):
    """A board once its file has been read and its pins checked."""

    name: str
    warnings: tuple[str, ...] = ()

    @property
    def glass(self) -> dict[str, Any]:
        """The physical panel that the file describes, for the virtual board's model of it."""
        return self.display.glass()

    @property
    def boot_pin(self) -> int:
        return CHIPS[self.chip].boot_pin

    @property
    def external_pullups(self) -> tuple[int, ...]:
        return self.buttons.pulled_up

    def device_config(self) -> dict[str, Any]:
        """The configuration that the firmware reads.

        It holds numbers and fixed names, never free text from the file.
        """
        chip, display = CHIPS[self.chip], self.display.config()
        if isinstance(self.display, SpiDisplay):
            display["spi"] = chip.spi_bus(self.display.sck, self.display.mosi)
        return {
            "chip": self.chip,
            "cpu_mhz": chip.cpu_mhz,
            "usb_frame_register": chip.usb_frame_register,
            "display": display,
            "buttons": {
                **self.buttons.model_dump(mode="json", include={"seats", "places", "menu"}),
                "optional": self.buttons.optional_buttons(),
                "no_pull_up": sorted(chip.input_only & {*self.buttons.seats, self.buttons.menu}),
            },
            "speaker": self.speaker and self.speaker.model_dump(exclude={"built_in"}),
            "battery": self.battery and self.battery.model_dump(exclude={"built_in"}),
            "lights": self.lights and self.lights.model_dump(exclude={"built_in"}),
        }

    def config_json(self) -> bytes:
        """`device_config` as the JSON that is stored on a device."""
        return json.dumps(self.device_config()).encode()
