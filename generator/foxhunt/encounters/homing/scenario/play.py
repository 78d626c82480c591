"""The settings for what happens during a hunt."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from foxhunt import limits
from foxhunt.encounters.homing.scenario.values import (
    BandEnds,
    Passage,
    Where,
)
from foxhunt.encounters.party import USUAL_SKILL, Skill
from foxhunt.errors import mistake, quoted
from foxhunt.rules.turns import Effect
from foxhunt.settings import (
    EMPTY,
    AnyCase,
    Name,
    Settings,
    Several,
    Span,
    about,
    choice_key,
    gathered,
)

YES = ("yes", "true", "on", "random")
NO = ("no", "false", "off", "none")


def _signal(of: str) -> Any:
    return about(f"The signal that {of}, in a hunt for several.", 1, ge=1, le=limits.BEACONS)


class Taken(Settings):
    at: Where = about("The dot or place that the reading was taken from.")
    band: BandEnds = about("What the GM said, such as `193-239`.")
    signal: int = _signal("it was taken on")


class Clue(Settings):
    shorthand = "station"
    station: Where = about("The place that took the reading.")
    skill: Skill = about("The station's skill; as for `party.skill`.", USUAL_SKILL)
    reliable: bool = about("Treat the check as a success, and tell the players so.", False)
    signal: int = _signal("it heard")


class Rival(Settings):
    secrets = ("start", "arrives")
    shorthand = "name"
    name: Name | None = about("What the pages call them. `rival: NAME` is short for this.", None)
    start: Where | None = about("Where they set out from; some way from the beacon if not set.", None)
    arrives: int | None = about(
        "The turn at whose end they reach the beacon; one of the last few if not set.", None, ge=1, le=limits.TURNS
    )


def _refuse_empty(value: Any, key: str) -> None:
    if value is EMPTY:
        raise mistake("a yes-or-no setting needs its value", f"write `{key}: yes` or `{key}: no`.")


def _rival(value: Any) -> Any:
    _refuse_empty(value, "rival")
    if choice_key(value) in NO:
        return None
    return {} if choice_key(value) in YES else value


class Event(Settings):
    secrets = ("turn", "at", "text", "effect")
    shorthand = "random"
    random: bool = about("Draw a whole set, by turn and at places. `events: yes` is short for this.", False)
    turn: int | None = about("The turn at whose start it happens.", None, ge=1, le=limits.TURNS)
    at: Where | None = about("The place where it happens, when the party first stops there.", None)
    within: Span | None = about("How near that place counts; 1.5 dots if it is shown, or else 2.5.", None)
    shown: bool = about("Mark the place on the players' chart.", False)
    text: Passage = about("What to read out; drawn from the bundled list if not set.", "")
    effect: Annotated[Effect, AnyCase()] | None = about("What it does; nothing, if you wrote the text.", None)


def _event(value: Any) -> Any:
    if isinstance(value, dict):
        return value
    if choice_key(value) not in YES:
        fix = "write `events: yes` to draw some, or each like {turn: 3, text: A storm., effect: no-reading}."
        raise mistake(f"{quoted(value)} does not say when or where it happens", fix)
    return {"random": "yes"}


def _events(value: Any) -> Any:
    _refuse_empty(value, "events")
    return [] if choice_key(value) in NO else value


OptionalRival = Annotated[Rival | None, BeforeValidator(gathered(_rival))]
Events = Annotated[Several[Annotated[Event, BeforeValidator(gathered(_event))]], BeforeValidator(gathered(_events))]
