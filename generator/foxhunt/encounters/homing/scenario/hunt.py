"""A Homing scenario as the GM writes it."""

from collections.abc import Callable
from typing import Any

from pydantic import model_validator

from foxhunt import limits
from foxhunt.encounters.homing.scenario.beacons import Beacon, ListedBeacon
from foxhunt.encounters.homing.scenario.play import Clue, Events, OptionalRival, Taken
from foxhunt.encounters.homing.scenario.rule import GameSystem, RuleSettings, Units, UnitSettings
from foxhunt.encounters.homing.scenario.values import (
    Passage,
    Where,
)
from foxhunt.encounters.homing.scenario.zone import PlaceChange, Zone
from foxhunt.encounters.scenario import Paper, Scenario
from foxhunt.geometry.units import Unit, own_unit
from foxhunt.settings import (
    Several,
    Span,
    about,
)

TURNS_PER_FURTHER_BEACON = 6
TURNS_PER_FALSE_BEACON = 3


class Homing(Scenario):
    secrets = (*Scenario.secrets, "found", "lost", "places")
    switches = ("rival", "events")
    zone: Zone = about("Where the beacon may be: a region's name, a list of names, or the settings below.")
    start: Where | None = about("Where the party starts. Without it they choose a dot.", None)
    beacon: Beacon = about("`random`, a place, coordinates, or the settings below.", Beacon.model_construct())
    beacons: Several[ListedBeacon] = about(
        "Several beacons, each written as `beacon` is.", [], max_length=limits.BEACONS
    )
    units: Units = about(
        "The unit on every page, and of distances written without one; km if not set.",
        UnitSettings.model_construct(name="km"),
    )
    system: GameSystem = about("The game system.", GameSystem.model_construct())
    turns: int = about(
        "Turns before the hunt is lost. A further beacon adds 6 to the default, and a false one 3 (house default).",
        12,
        ge=1,
        le=limits.TURNS,
    )
    move: Span | None = about("The party's move in a turn; 6 dots if not set (house default).", None)
    find_radius: Span | None = about("How close finds the beacon; 0.8 of the spacing if not set (house default).", None)
    readings_per_turn: int = about("Readings in one turn (house default).", 1, ge=1, le=4)
    spacing: Span | None = about("The distance between dots; about 40 to a side if not set.", None)
    rounding: Span | None = about("What bands are rounded to; 1, 0.1 or 0.01 units by the spacing if not set.", None)
    tables: int = about("How many ranging tables to print.", 4, ge=1, le=26)
    rule: RuleSettings = about("The rule's constants.", RuleSettings.model_construct())
    stations: Several[Where] = about("More places to draw range rings around.", [], max_length=limits.STATIONS)
    rings: Span | None = about("The distance between range rings; about 4 dots if not set.", None)
    readings: Several[Taken] = about(
        "Readings already taken, drawn on the map to resume a game.", [], max_length=limits.READINGS
    )
    clues: Several[Clue] = about("Opening readings from ground stations, pre-rolled.", [], max_length=limits.STATIONS)
    places: Several[PlaceChange] = about("Places to add, rename, hide or keep secret.", [])
    poster: Paper | None = about("Also print the map at this size, tiled over ordinary sheets.", None)
    rival: OptionalRival = about("`yes`, a name, or the settings below: someone who races the party.", None)
    events: Events = about("`yes` to draw some, or a list of the settings below.", [], max_length=limits.EVENTS)
    jobs: bool = about("Give the other characters something to roll for each turn (house rule).", False)
    linger: bool = about("Let the party trade half its move for an extra roll (house rule).", False)
    found: Passage = about("Text to read when the hunt is won.", "")
    lost: Passage = about("Text to read when it is lost.", "")

    @model_validator(mode="wrap")
    @classmethod
    def _knowing_own_unit(cls, given: Any, validate: Callable[[Any], "Homing"]) -> "Homing":
        """Let the other settings be written in a unit that `units` makes up."""
        units = given.get("units") if isinstance(given, dict) else None
        is_own = isinstance(units, dict) and "length" in units
        with own_unit([str(units[key]) for key in ("name", "one") if key in units] if units and is_own else []):
            return validate(given)

    @property
    def unit(self) -> Unit:
        return self.units.resolved()

    @property
    def all_beacons(self) -> list[Beacon]:
        return self.beacons or [self.beacon]

    def beacon_key(self, index: int) -> tuple[str | int, ...]:
        """Where in the file one of `all_beacons` is written."""
        return ("beacons", index) if self.beacons else ("beacon",)

    @property
    def turn_limit(self) -> int:
        if "turns" in self.model_fields_set:
            return self.turns
        false = sum(beacon.decoy for beacon in self.all_beacons)
        further = max(0, len(self.all_beacons) - false - 1)
        return self.turns + TURNS_PER_FURTHER_BEACON * further + TURNS_PER_FALSE_BEACON * false
