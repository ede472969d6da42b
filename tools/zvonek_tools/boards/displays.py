"""The [display] section of a board file, on either bus."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, PlainValidator, StrictInt, ValidationInfo, field_validator, model_validator

from zvonek_tools.boards.chips import spi_hz
from zvonek_tools.boards.controllers import CONTROLLERS, OLEDS, ST7735_TABS, Controller, Pair
from zvonek_tools.boards.keys import OptionalPin, Pin, Pins
from zvonek_tools.boards.unsupported import refuse_known_panels
from zvonek_tools.tomlfile import Fault, Flag, OneOf, Section, either, folded, number

_SIZES = {name: list(controller.glasses) for name, controller in CONTROLLERS.items()} | {
    name: [(128, 64)] for name in OLEDS
}


class _Display(Section):
    # This maps each key to the other names that modules and drivers use for it, so that an error can suggest the key.
    OTHER_NAMES: ClassVar[Mapping[str, tuple[str, ...]]]

    driver: Annotated[str, OneOf(tuple(_SIZES))]
    width: Annotated[int, Field(description="Write the picture's long side in pixels, like width = 240.")]
    height: Annotated[int, Field(description="Write the picture's short side in pixels, like height = 240.")]
    diagonal: Annotated[float, number(0.5, 10, "the display's size in inches")]
    built_in: Flag = False
    rotation: int = 0
    rst: OptionalPin = None

    @property
    def controller(self) -> str:
        return self.driver

    @classmethod
    def hint(cls, key: str) -> str | None:
        return next((f"Did you mean {ours}?" for ours, others in cls.OTHER_NAMES.items() if key in others), None)

    @field_validator("width", "height", mode="before")
    @classmethod
    def _a_size_of_the_driver(cls, value: object, info: ValidationInfo) -> object:
        if "driver" not in info.data:
            return value  # The error about the driver is reported instead.
        driver = info.data["driver"]
        sizes = _SIZES[driver]
        widths, heights = [w for w, _ in sizes], [h for w, h in sizes if w == info.data.get("width")]
        cure = f"The {driver} driver takes {either(f'{w}x{h}' for w, h in sizes)}, with the long side as width."
        return OneOf(tuple(widths if info.field_name == "width" else heights), cure).match(value)

    @field_validator("rotation", mode="before")
    @classmethod
    def _keeps_the_long_side_across(cls, value: object, info: ValidationInfo) -> object:
        return OneOf(rotations(info.data.get("width"), info.data.get("height"))).match(value)


def rotations(width: int | None, height: int | None) -> tuple[int, ...]:
    """The rotations that keep a display's long side across."""
    return (0, 90, 180, 270) if width == height else (0, 180)


def _controller(keys: Mapping[str, Any]) -> Controller:
    return ST7735_TABS[keys["tab"]] if keys["driver"] == "st7735" else CONTROLLERS[keys["driver"]]


def _madctl(keys: Mapping[str, Any]) -> int:
    size = keys["width"], keys["height"]
    return _controller(keys).madctl(size, keys["rotation"], keys["mirror"], keys["colour_order"])


def _usual_offset(keys: Mapping[str, Any]) -> Pair:
    return _controller(keys).usual_offset((keys["width"], keys["height"]), _madctl(keys))


class SpiDisplay(_Display):
    OTHER_NAMES: ClassVar = {
        "sck": ("scl", "clk", "sclk"),
        "mosi": ("sda", "din", "sdi"),
        "dc": ("rs", "a0"),
        "rst": ("res", "reset"),
        "light": ("bl", "blk", "led", "backlight"),
        "miso": ("sdo", "dout"),
        "light_on_low": ("active_low", "light_active_low", "backlight_on", "light_on", "invert_light", "light_invert"),
        "mhz": ("hz", "khz", "speed", "freq", "baudrate"),
    }

    mhz: Annotated[float, number(8, 40, "the bus speed in MHz")]
    sck: Pin
    mosi: Pin
    dc: Pin
    cs: OptionalPin = None
    light: OptionalPin = None
    light_on_low: Flag = False
    # `miso` is accepted, but nothing is read from the display.
    miso: Annotated[Pin | None, Field(description="Write the GPIO number alone, or delete the line.")] = None
    tab: Annotated[str, OneOf(tuple(ST7735_TABS))] = "black"
    deselect: Pins = ()
    mirror: Flag = False
    invert: Annotated[bool | Literal["auto"], OneOf((True, False, "auto"))] = Field(
        default_factory=lambda keys: _controller(keys).inverted
    )
    colour_order: Annotated[str, OneOf(("rgb", "bgr"))] = Field(
        default_factory=lambda keys: _controller(keys).colour_order
    )
    offset: tuple[StrictInt, StrictInt] = Field(
        default_factory=_usual_offset, description="Write [x, y] in whole numbers, or delete the line."
    )

    @property
    def hz(self) -> int:
        return spi_hz(self.mhz)

    @property
    def geometry(self) -> Controller:
        return _controller(dict(self))

    @property
    def madctl(self) -> int:
        return _madctl(dict(self))

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        controller = self.geometry
        if "tab" in self.model_fields_set and self.driver != "st7735":
            raise Fault("tab", "is for the st7735 only: delete it.")
        if self.hz > spi_hz(controller.fastest_mhz):
            raise Fault("mhz", f"is too fast for the {self.driver}. Write mhz = {controller.fastest_mhz} or less.")
        if self.light_on_low and self.light is None:
            raise Fault("light_on_low", "needs the backlight's pin: add light, or delete this line.")
        largest = controller.spare((self.width, self.height), self.madctl)
        if not all(0 <= value <= limit for value, limit in zip(self.offset, largest, strict=True)):
            raise Fault(
                "offset",
                f"cannot be {list(self.offset)}. At this size and rotation it is [x, y] from [0, 0] to "
                f"{list(largest)}. Delete the line to get the usual {list(_usual_offset(dict(self)))}.",
            )
        if self.rst is None and self.invert == "auto":
            raise Fault("invert", 'cannot be "auto". That reads the reset pin: add rst, or write true or false.')
        if self.rst is None and self.cs is None:
            raise Fault(
                "rst", "is missing. A display with no cs needs it to get in step with the bus: add one of them."
            )
        return self

    def config(self) -> dict[str, Any]:
        host_only = {"driver", "built_in", "mhz", "rotation", "mirror", "colour_order", "miso", "tab"}
        return {
            "driver": CONTROLLERS[self.driver].module,
            **self.model_dump(mode="json", exclude=host_only),
            "hz": self.hz,
            "madctl": self.madctl,
            "polarity": int(self.cs is None),  # Without CS, the panel needs a clock that idles high.
        }

    def glass(self) -> dict[str, Any]:
        return {
            "controller": self.driver,
            **self.model_dump(mode="json", include={"width", "height", "offset", "light_on_low", "tab"}),
            "madctl": self.madctl,
            "inverted": bool(self.invert),  # "auto" is modelled as the newer M5Stack, whose glass is inverted.
        }


class I2cDisplay(_Display):
    OTHER_NAMES: ClassVar = {"scl": ("sck",), "khz": ("hz", "mhz", "speed", "freq")}

    khz: Annotated[float, number(100, 400, "the bus speed in kHz")]
    sda: Pin
    scl: Pin
    address: Annotated[int, OneOf((0x3C, 0x3D), "Write 0x3C (for a module marked 0x78) or 0x3D (marked 0x7A).")] = 0x3C

    @property
    def hz(self) -> int:
        return round(1000 * self.khz)

    @classmethod
    def hint(cls, key: str) -> str | None:
        for_spi = "It is for SPI displays, and this driver is for I2C: delete it."
        return super().hint(key) or (for_spi if key in SpiDisplay.model_fields else None)

    def config(self) -> dict[str, Any]:
        return {**self.model_dump(exclude={"built_in", "khz"}), "i2c": 0, "hz": self.hz}

    def glass(self) -> dict[str, Any]:
        size = self.model_dump(include={"width", "height", "rotation"})
        return {"controller": self.driver, **size, "offset": [0, 0], "madctl": 0, "inverted": False}


def _on_its_bus(section: object, info: ValidationInfo) -> SpiDisplay | I2cDisplay:
    keys = {key.strip().lower(): value for key, value in section.items()} if isinstance(section, dict) else {}
    refuse_known_panels(keys)
    driver = folded(keys.get("driver"))
    # If the driver is unknown, infer the bus from the keys, so that the error names the driver and not a valid key.
    on_i2c = driver in OLEDS if driver in tuple(_SIZES) else "khz" in keys
    return (I2cDisplay if on_i2c else SpiDisplay).model_validate(section, context=info.context)


Display = Annotated[SpiDisplay | I2cDisplay, PlainValidator(_on_its_bus)]
