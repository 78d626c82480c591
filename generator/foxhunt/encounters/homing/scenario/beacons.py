"""The settings for what is hidden."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, model_validator

from foxhunt import limits
from foxhunt.encounters.homing.scenario.values import AXES, Passage, Where
from foxhunt.settings import (
    AnyCase,
    Distance,
    Line,
    Settings,
    Several,
    Span,
    about,
    choice_key,
)

LIMITS = {"where", "away_from_start", "away_from_towns", "near_towns", "among"}
FALSE_ONE = ("decoy", "false")


class Beacon(Settings):
    shorthand = "at"
    secrets = ("at", "among", "found")
    also_takes = tuple(AXES)
    at: Where | None = about("A place, coordinates or a dot. `beacon: PLACE` is short for this.", None)
    where: Annotated[
        Literal["land", "sea", "anywhere"], AnyCase({"on-land": "land", "at-sea": "sea", "any": "anywhere"})
    ] = about("The ground that a random beacon lies on; `sea` if the zone is a sea or a lake.", "land")
    away_from_start: Distance | None = about(
        "Its least distance from the start; a quarter of the zone if not set.", None
    )
    away_from_towns: Span | None = about("Its least distance from any town of 5,000 people.", None)
    near_towns: Span | None = about("Its greatest distance from the nearest such town.", None)
    among: Several[Line] = about("The dots that it may lie at, such as `[C4:H12, K3]`.", [])
    moves: Span | None = about("How far it moves each time. The players are told.", None)
    every: int = about("The turns between its moves.", 3, ge=1, le=limits.TURNS)
    decoy: bool = about("It is a false beacon. In `beacons`, the word `decoy` is short for this.", False)
    found: Passage = about("Text to read when this one is found, in a hunt for several.", "")

    @model_validator(mode="before")
    @classmethod
    def _position_or_random(cls, given: Any) -> Any:
        """Let `beacon` itself be a place, a mapping of axes or the word "random"."""
        if not isinstance(given, dict):
            given = {"at": given}
        position = {key: value for key, value in given.items() if key in AXES}
        if position and "at" not in given:
            others = {key: value for key, value in given.items() if key not in AXES}
            return others | {"at": position}
        if str(given.get("at")).strip().lower() == "random":
            return given | {"at": None}
        return given

    def limits_given(self) -> list[str]:
        """The names of the settings for a random beacon that the GM wrote, in alphabetical order."""
        return sorted(self.model_fields_set & LIMITS)

    def first_turns(self, turns: int) -> range:
        """The first turn that it spends at each of its positions."""
        return range(1, turns + 1, self.every if self.moves else turns)


def _false_or_as_given(value: Any) -> Any:
    return {"decoy": "yes"} if choice_key(value) in FALSE_ONE else value


ListedBeacon = Annotated[Beacon, BeforeValidator(_false_or_as_given)]
