"""The settings for the game system, the rule and the units."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, WithJsonSchema

from foxhunt.encounters.homing.scenario.values import (
    Roll,
)
from foxhunt.errors import closest, mistake, quoted
from foxhunt.geometry.units import UNIT_NAMES, Length, Unit
from foxhunt.rules.dice import Dice
from foxhunt.rules.systems import PUBLISHED
from foxhunt.settings import (
    SCALAR,
    AnyCase,
    Name,
    Settings,
    Span,
    about,
    choice_key,
    gathered,
    parsed_by,
    span,
)

FIT = "fit"
MAP_UNITS = ("km", "mi", "nmi", "leagues")
SYSTEM_NAMES = {"atow": PUBLISHED, "battletech": PUBLISHED, "traveler": "traveller", "d100": "percentile"}


def _step(value: Any) -> Length | str:
    return FIT if choice_key(value) == FIT else span(value)


Step = Annotated[Length | str, parsed_by(_step), WithJsonSchema(SCALAR)]


class RuleSettings(Settings):
    base_target: int = about("The target at no distance.", 7, ge=-20, le=200)
    step: Step | None = about("The distance that adds 1 to the target: 50 km if not set, or `fit` for 2 dots.", None)
    check_dice: Roll = about("The dice of the check.", Dice(2, 6))
    width_base: int = about("A band's width, in percent of the distance, before its dice.", 20, ge=0, le=100)
    width_dice: Roll = about("The dice added to that width.", Dice(2, 6))
    position_faces: int = about("The faces of the die that places the distance in the band.", 10, ge=2, le=100)
    error_dice: Roll = about("The dice for how long a failed reading runs.", Dice(1, 6))
    error_percent: int = about("The percent added for each pip of those dice.", 10, ge=1, le=100)


class GameSystem(Settings):
    shorthand = "name"
    name: Annotated[Literal["a-time-of-war", "traveller", "d20", "percentile"], AnyCase(SYSTEM_NAMES)] = about(
        "Whose check the players roll. `system: NAME` is short for this.", PUBLISHED
    )
    skill: Name | None = about("What the pages call the skill.", None)


class UnitSettings(Settings):
    shorthand = "name"
    name: Name = about("`km`, `mi`, `nmi`, `leagues`, or your own, in the plural. `units: NAME` is short for this.")
    length: Span | None = about("How long one of your own is, such as `40 km`.", None)
    one: Name | None = about("What just one of your own is called.", None)

    def resolved(self) -> Unit:
        if self.length:
            if not self.length.unit:
                raise mistake("this length needs a unit that Foxhunt knows", "write it like 40 km or 25 mi.", "length")
            return Unit(self.name, self.length.km(), self.one or self.name, is_own=True)
        known = UNIT_NAMES.get(re.sub(r"[\s_-]", "", self.name.lower()))
        if known not in MAP_UNITS:
            meant = closest(self.name.lower(), [word for word, unit in UNIT_NAMES.items() if unit in MAP_UNITS])
            fix = f"did you mean {quoted(meant)}?" if meant else f"use one of: {', '.join(MAP_UNITS)}."
            own = f"{{name: {quoted(self.name)}, length: 40 km}}"
            raise mistake(f"{quoted(self.name)} is not a known unit", f"{fix} For one of your own, write {own}.")
        return Unit.called(str(known))


def _with_a_known_length(units: UnitSettings) -> UnitSettings:
    units.resolved()
    return units


Units = Annotated[UnitSettings, AfterValidator(gathered(_with_a_known_length))]
