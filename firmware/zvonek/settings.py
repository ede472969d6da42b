"""What the family has chosen, and the options that belong to no game."""

from typing import Sequence

from zvonek.engine.setup import Setup, Value
from zvonek.hw import storage
from zvonek.spec import GameSpec, Option

_BY_HAND = 0  # the tempo at which the menu button turns the cards

TEMPO = Option(
    "tempo",
    ((2000, "tempo_2000"), (1500, "tempo_1500"), (3000, "tempo_3000"), (_BY_HAND, "tempo_manual")),
    presets={"gentle": 3000, "quick": 1500},
)
EVEN = Option("even", ((False, "off"), (True, "on")))
SOUND = Option("sound", ((True, "on"), (False, "off")))
COMMON_OPTIONS = (TEMPO, EVEN, SOUND)

PRESETS = ("book", "gentle", "quick")


class Settings:
    """The file holds only what was changed. A value that is not offered counts as the default, and is kept."""

    def __init__(self, seats: int, has_menu_button: bool, languages: list[str]) -> None:
        self._seats = seats
        self._has_menu_button = has_menu_button
        stored = storage.load("settings")
        self._data = stored[0] if stored else {}
        language, record = self._data.get("language"), self._data.get("record")
        self.language = str(language) if language in languages else ""  # none has been chosen
        self.record = record if type(record) is int and record > 0 else 0  # the quickest reaction so far, in ms

    def save(self) -> None:
        if self.language:
            self._data["language"] = self.language
        if self.record or "record" in self._data:
            self._data["record"] = self.record
        storage.save("settings", self._data)

    def offered(self, option: Option) -> tuple[tuple[Value, str], ...]:
        return option.values[:-1] if option is TEMPO and not self._has_menu_button else option.values

    def value(self, option: Option) -> Value:
        return self._chosen(option)[0]

    def note(self, option: Option) -> str:
        return self._chosen(option)[1]

    def advance(self, option: Option) -> None:
        values = self.offered(option)
        self._data[option.key] = values[(values.index(self._chosen(option)) + 1) % len(values)][0]

    def preset(self, options: Sequence[Option]) -> str:
        """The preset that these options stand at, or "custom"."""
        for name in PRESETS:
            if all(self.value(option) == option.presets.get(name, option.default) for option in options):
                return name
        return "custom"

    def advance_preset(self, options: Sequence[Option]) -> None:
        now = self.preset(options)
        name = PRESETS[(PRESETS.index(now) + 1) % len(PRESETS) if now in PRESETS else 0]
        for option in options:
            self._data.pop(option.key, None)
            if name in option.presets:
                self._data[option.key] = option.presets[name]

    def last_party(self) -> Setup | None:
        """Who played last, if this board has their buttons."""
        try:
            party = Setup.from_party(self._data.get("party"))
        except ValueError:
            return None
        return party if party.buttons[-1] < self._seats else None

    def remember(self, setup: Setup) -> None:
        if setup.party() != self._data.get("party"):
            self._data["party"] = setup.party()
            self.save()

    def complete(self, setup: Setup, spec: GameSpec) -> None:
        """Give a party the options as they stand, and remember it for next time."""
        self.remember(setup)
        setup.tempo = int(self.value(TEMPO) or _BY_HAND)
        setup.even = bool(self.value(EVEN))
        setup.options = {option.key: self.value(option) for option in spec.options if self.value(option) is not None}

    def _chosen(self, option: Option) -> tuple[Value, str]:
        stored = self._data.get(option.key)
        for pair in self.offered(option):
            if pair[0] == stored:
                return pair
        return option.values[0]
