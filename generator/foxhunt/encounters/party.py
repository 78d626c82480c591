"""The player characters."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema

from foxhunt import limits
from foxhunt.errors import mistake, quoted
from foxhunt.rules.sizes import SIZES
from foxhunt.settings import Name, Settings, Several, about, parsed_by

USUAL_SKILL = 3
USUAL_SENSORS = 10
USUAL_SPEED = 4
HALVES = ("1/2", "½", "0.5", ".5", "half")


def _size(value: Any) -> float:
    written = str(value).strip().replace(",", ".")
    for size in SIZES:
        if written in ((f"{size:g}", f"{size:.1f}") if size >= 1 else HALVES):
            return size
    raise mistake(f"{quoted(str(value))} is not a size", "write 1/2, 1, 2 or 3.")


def _without_percent_sign(value: Any) -> Any:
    return value.removesuffix("%").strip() if isinstance(value, str) else value


Size = Annotated[float, parsed_by(_size), WithJsonSchema({"enum": [*SIZES, "1/2", "½"]})]
Skill = Annotated[int, Field(ge=-10, le=150), BeforeValidator(_without_percent_sign)]


class Member(Settings):
    shorthand = "name"
    name: Name = about("The character's name.")
    skill: Skill = about(
        "Homing: the bonus on the check, or the percentage; each `system` has its default.", USUAL_SKILL
    )
    sensors: int = about("Triangulate: the mech's Sensors.", USUAL_SENSORS, ge=1, le=60)
    speed: int = about("Triangulate: its Speed, for `playtest` and the house clock.", USUAL_SPEED, ge=1, le=20)
    size: Size = about("Triangulate: its Size: 1/2, 1, 2 or 3.", 1)


USUAL_PARTY = tuple(Member.model_construct(name=str(number)) for number in range(1, 4))  # where none is given


class Party(Settings):
    party: Several[Member] = about("The player characters.", [], max_length=limits.PARTY_MEMBERS)
