"""A board once its file has been read: plain values, and the forms in which other code needs them."""

from dataclasses import dataclass
from typing import Any, Literal

from zvonek_tools.boards.chips import CHIPS
from zvonek_tools.boards.controllers import CONTROLLERS


@dataclass(frozen=True)
class _Display:
    controller: str
    width: int
    height: int
    diagonal: float
    built_in: bool
    hz: int


@dataclass(frozen=True)
class SpiDisplay(_Display):
    spi: int
    sck: int
    mosi: int
    dc: int
    cs: int | None
    rst: int | None
    light: int | None
    deselect: tuple[int, ...]
    offset: tuple[int, int]
    madctl: int
    invert: bool | Literal["auto"]

    def config(self) -> dict[str, Any]:
        return {
            "driver": CONTROLLERS[self.controller].module,
            **_fields(self, "width height diagonal spi hz sck mosi dc cs rst light madctl invert"),
            "polarity": int(self.cs is None),  # with no CS, the panel needs a clock that rests high
            "offset": list(self.offset),
            "deselect": list(self.deselect),
        }

    def glass(self) -> dict[str, Any]:
        inverted = bool(self.invert)  # "auto" stands for the newer revision, which is inverted
        return {**_fields(self, "controller width height madctl"), "offset": list(self.offset), "inverted": inverted}


@dataclass(frozen=True)
class I2cDisplay(_Display):
    sda: int
    scl: int
    rst: int | None
    address: int
    rotation: int

    def config(self) -> dict[str, Any]:
        fields = _fields(self, "width height diagonal hz sda scl rst address rotation")
        return {"driver": self.controller, "i2c": 0, **fields}

    def glass(self) -> dict[str, Any]:
        return {**_fields(self, "controller width height rotation"), "offset": [0, 0], "madctl": 0, "inverted": False}


@dataclass(frozen=True)
class Buttons:
    seats: tuple[int, ...]
    places: tuple[int, ...]  # indices into seats.PLACE_NAMES
    menu: int | None
    built_in: tuple[int, ...]
    pulled_up: tuple[int, ...]


@dataclass(frozen=True)
class Speaker:
    pin: int
    built_in: bool


@dataclass(frozen=True)
class Battery:
    adc: int
    enable: int | None
    divider: float
    built_in: bool


@dataclass(frozen=True)
class Board:
    name: str
    title: str
    module: str  # the thing to buy
    chip: str
    display: SpiDisplay | I2cDisplay
    buttons: Buttons
    speaker: Speaker | None
    battery: Battery | None
    warnings: tuple[str, ...] = ()

    @property
    def glass(self) -> dict[str, Any]:
        """The physical panel that the file describes, for the virtual board's model of it."""
        return self.display.glass()

    @property
    def external_pullups(self) -> tuple[int, ...]:
        return self.buttons.pulled_up

    @property
    def waking_seat(self) -> int | None:
        """The first seat whose button can end a sleep."""
        waking = CHIPS[self.chip].waking
        return next((seat for seat, pin in enumerate(self.buttons.seats) if pin in waking), None)

    def device_config(self) -> dict[str, Any]:
        """What the firmware reads. It holds numbers and our own words, never text from the file."""
        return {
            "chip": self.chip,
            "display": self.display.config(),
            "buttons": {
                "seats": list(self.buttons.seats),
                "places": list(self.buttons.places),
                "menu": self.buttons.menu,
                "wake": self.waking_seat,
            },
            "speaker": {"pin": self.speaker.pin} if self.speaker else None,
            "battery": _fields(self.battery, "adc enable divider") if self.battery else None,
        }


def _fields(part: object, names: str) -> dict[str, Any]:
    return {name: getattr(part, name) for name in names.split()}
